// The script that every sandbox starts with. A student's code shares its built-ins and may replace them, so it takes
// what it needs now. It never learns a right answer, so there is nothing here to steal or to forge.
import { decode } from "../../model/decode.ts";
import { encodeText } from "../../model/encode.ts";
import type { Value } from "../../model/value.ts";
import { installConsole } from "./console.ts";
import { installGlobals } from "./globals.ts";
import type { Call, Host, Reply, Request } from "./protocol.ts";

declare const host: Host;

type Callable = (...args: unknown[]) => unknown;
type Scope = Record<string, Callable>;
type Factory = (scope: Scope, reached: (piece: number) => void) => Scope;

const { parse } = JSON;
const { assign, create } = Object;
const { apply } = Reflect;
const { slice } = String.prototype;
const NativeError = Error;
const toText = String;
const MOST_ERROR_TEXT = 2000;

const scope: Scope = create(null);
// A direct eval sees the scope, and gives the value of the script's last statement.
const runScript = new Function("eval", "$scope", "$script", "with ($scope) return eval($script)").bind(null, eval);

installGlobals();
const listenAgain = installConsole(host);

export function serve(json: string, value: unknown): Reply<unknown> | string {
  const request: Request = parse(json);
  if (request[0] === "call") return call(request, value as string);
  if (request[0] === "load") return load(value as Factory);
  return request[0] === "encode" ? encodeReply(value as Reply<unknown>) : toText(new NativeError().stack);
}

function load(factory: Factory): Reply<unknown> {
  try {
    const exported = factory(scope, (piece) => host("piece", "" + piece));
    assign(scope, exported);
    return [null];
  } catch (error) {
    return describe(error);
  }
}

function call(request: ["call", ...Call], json: string): Reply<unknown> {
  // Not an array pattern, which would use an iterator.
  const { 1: name, 2: script, 3: tagged, 4: repeat, 5: wantReturned, 6: wantAfter } = request;
  listenAgain();
  let args: unknown[] = [];
  let reply: Reply<unknown>;
  try {
    const answers: unknown[] = [];
    for (let i = 0; i < (repeat || 1); i++) {
      args = parse(json);
      for (let j = 0; tagged && j < args.length; j++) args[j] = decode(args[j] as Value);
      answers[i] = invoke(name, script, args);
      if (repeat) host();
    }
    reply = [null, "", !wantReturned ? null : repeat ? answers : answers[0]];
  } catch (error) {
    reply = describe(error);
  }
  for (let i = 0; wantAfter && i < args.length; i++) reply[reply.length] = args[i];
  return reply;
}

function invoke(name: string, script: Call[1], args: unknown[]): unknown {
  if (script === null) {
    if (typeof scope[name] !== "function") throw new TypeError(name + " is not a function");
    return apply(scope[name], undefined, args);
  }
  const local = assign(create(null), scope);
  for (let i = 0; i < args.length; i++) local[script.names[i]] = args[i];
  return runScript(local, '"use strict"; undefined;\n' + script.text);
}

/** Encoding can run a student's getter, and so can throw. */
function encodeReply(reply: Reply<unknown>): string {
  try {
    let items = encodeText(reply[0]);
    for (let i = 1; i < reply.length; i++) items += "," + encodeText(reply[i]);
    return "[" + items + "]";
  } catch (error) {
    return encodeText(describe(error));
  }
}

function describe(error: unknown): Reply<null> {
  const clipped = (text: unknown): string => apply(slice, toText(text), [0, MOST_ERROR_TEXT]);
  try {
    if (error instanceof NativeError) return [clipped(error), clipped(error.stack), null];
    return [clipped(typeof error === "string" ? error : encodeText(error)), "", null];
  } catch {
    return ["a value that cannot be shown", "", null];
  }
}
