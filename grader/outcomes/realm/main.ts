// The script that every sandbox starts with. A student's code shares its built-ins and may replace them, so it takes
// what it needs now. It never learns a right answer, so there is nothing here to steal or to forge.
import { decode } from "../../model/decode.ts";
import { encodeText } from "../../model/encode.ts";
import type { Value } from "../../model/value.ts";
import { installConsole } from "./console.ts";
import { installGlobals } from "./globals.ts";
import type { CallRequest, Host, Request } from "./protocol.ts";

declare const host: Host;

type Callable = (...args: unknown[]) => unknown;
type Scope = Record<string, Callable>;
type Factory = (scope: Scope, reached: (piece: number) => void, swap: typeof swapped) => Scope;

const { parse, stringify } = JSON;
const { assign, create } = Object;
const { apply } = Reflect;
const { slice } = String.prototype;
const NativeError = Error;
const toText = String;
const MOST_ERROR_TEXT = 2000;

const scope: Scope = create(null);
let library: Scope;
// A direct eval sees the scope, and gives the value of the script's last statement.
const runScript = new Function("eval", "$scope", "$script", "with ($scope) return eval($script)").bind(null, eval);

installGlobals();
const listenAgain = installConsole(host);

export function serve(json: string, factory: Factory): string {
  const request: Request = parse(json);
  if (request.do === "trace") return toText(new NativeError().stack);
  if (request.do === "call") return call(request);
  try {
    const exported = factory(scope, (piece) => host("piece", "" + piece), swapped);
    if (request.as === "library") library = exported;
    else assign(scope, exported);
    return "{}";
  } catch (error) {
    return "{" + describe(error) + "}";
  }
}

/** The library's function in place of the student's, which still takes the calls that the library's cannot. */
function swapped(name: string, own: Callable | undefined): Callable {
  return (...args) => {
    try {
      return apply(library[name], undefined, args);
    } catch (error) {
      if (!own) throw error;
      return apply(own, undefined, args);
    }
  };
}

function call(request: CallRequest): string {
  listenAgain();
  let args: unknown[] = [];
  let reply: string;
  try {
    const answers: unknown[] = [];
    for (let i = 0; i < (request.repeat ?? 1); i++) {
      args = freshArguments(request);
      answers[i] = invoke(request, args);
      if (request.repeat) host();
    }
    reply = '"returned":' + (request.wantReturned ? encodeText(request.repeat ? answers : answers[0]) : "null");
  } catch (error) {
    reply = describe(error);
  }
  if (!request.wantAfter) return "{" + reply + "}";
  let after = "";
  for (let i = 0; i < args.length; i++) after += (i > 0 ? "," : "") + encodeText(args[i]);
  return "{" + reply + ',"after":[' + after + "]}";
}

function freshArguments({ args, tagged }: CallRequest): unknown[] {
  const values: unknown[] = parse(args);
  for (let i = 0; tagged && i < values.length; i++) values[i] = decode(values[i] as Value);
  return values;
}

function invoke({ name, script, names }: CallRequest, args: unknown[]): unknown {
  if (script === null) {
    if (typeof scope[name] !== "function") throw new TypeError(name + " is not a function");
    return apply(scope[name], undefined, args);
  }
  const local = assign(create(null), scope);
  for (let i = 0; i < names.length; i++) local[names[i]] = args[i];
  return runScript(local, '"use strict"; undefined;\n' + script);
}

function describe(error: unknown): string {
  const quoted = (text: unknown): string => stringify(apply(slice, toText(text), [0, MOST_ERROR_TEXT]));
  try {
    if (error instanceof NativeError) return '"error":' + quoted(error) + ',"stack":' + quoted(error.stack);
    return '"error":' + quoted(typeof error === "string" ? error : encodeText(error));
  } catch {
    return '"error":"a value that cannot be shown"';
  }
}
