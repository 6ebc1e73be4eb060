// The script that every sandbox starts with. A student's code shares its built-ins and may replace them, so it keeps
// to the rule in originals.ts. It never learns a right answer, so there is nothing here to steal or to forge.
// Addresses in the heap affect the count of steps a little, so even moving a line can change every suite's version.
import { decode } from "../../../../core/values/decode.ts";
import { encodeText } from "../../../../core/values/encode.ts";
import { apply, bareList, keys, NativeError, parse, toText } from "../../../../core/values/originals.ts";
import type { Value } from "../../../../core/values/value.ts";
import { listenAgain, usePrinter } from "./console.ts";
import { installGlobals } from "./globals.ts";
import { lockBuiltIns } from "./lock.ts";
import { drain, forgetTasks, hasTicks, runLoop, settle, Stuck } from "./loop.ts";
import { builtInModules, type Loader, makeLoader } from "./modules.ts";
import { nodeLibrary, runProgram } from "./on-demand.ts";
import type { makePrinter } from "./printer.ts";
import type { CallRequest, AskHost, Reply, Request } from "./protocol.ts";

declare const host: AskHost;
/** The build defines this for the sandbox alone. native.ts takes what is exported here, and keeps its own globals. */
declare const IN_SANDBOX: true | undefined;

type Callable = (...args: unknown[]) => unknown;
export type Scope = Record<string, Callable>;
/** The value of a linked source. */
export type Factory = (scope: Scope, reached: (piece: number) => void, loader: Loader) => Scope;

const { assign, create } = Object;
const { slice } = String.prototype;
const [NativeFunction, nativeEval] = [Function, eval];
const MOST_ERROR_TEXT = 2000;

/** All that has been loaded, by name. */
export const scope: Scope = create(null);
const loader = makeLoader(
  (what) => host("lacks", what),
  (name) => builtInModules[name]?.() ?? nodeLibrary().modules[name],
);

if (typeof IN_SANDBOX !== "undefined") installGlobals(host);

export function serve(json: string, value: unknown): Reply<unknown> | string {
  const request: Request = parse(json);
  if (request[0] === "call") return call(request, value as string);
  if (request[0] === "program") return program(request[1]);
  if (request[0] === "library") return (nodeLibrary(), [null]);
  if (request[0] === "load") return load(value as Factory);
  if (request[0] === "drain") return (ignoringErrors(drain), forgetTimers(), [null]);
  if (request[0] === "finish") return (ignoringErrors(runLoop), [null]);
  if (request[0] === "printer") return (usePrinter((value as typeof makePrinter)(host)), [null]);
  if (request[0] === "lock") return (lockBuiltIns(), [null]);
  return request[0] === "encode" ? encodeReply(value as Reply<unknown>) : trace(request[1]);
}

function trace(samplesSoFar: number): string {
  // Ticks come at even intervals, and could find a loop at the same place each time. These turns bring the next forward.
  for (let i = 0; i < samplesSoFar; i++);
  return toText(new NativeError().stack);
}

function load(factory: Factory): Reply<unknown> {
  try {
    const exported = settle(factory(scope, (piece) => host("piece", "" + piece), loader));
    assign(scope, exported);
    forgetTimers();
    return [null, "", hasTicks()];
  } catch (error) {
    return describe(error);
  }
}

/** A timer that loading left would fire in every case. */
function forgetTimers(): void {
  if (forgetTasks()) host("lacks", "a timer that is set as the file loads");
}

function ignoringErrors(run: () => void): void {
  try {
    run();
  } catch {
    // No answer depends on it.
  }
}

function program(name: string): Reply<unknown> {
  listenAgain();
  try {
    return [null, "", runProgram(scope[name])];
  } catch (error) {
    return describe(error);
  }
}

function call(request: ["call", ...CallRequest], json: string): Reply<unknown> {
  // Not an array pattern, which would use an iterator.
  const { 1: name, 2: script, 3: tagged, 4: repeat, 5: wantReturned, 6: wantAfter } = request;
  listenAgain();
  let args: unknown[] = [];
  let reply: Reply<unknown>;
  try {
    const answers = bareList<unknown>();
    for (let i = 0; i < (repeat || 1); i++) {
      args = parse(json);
      for (let j = 0; tagged && j < args.length; j++) args[j] = decode(args[j] as Value);
      answers[i] = settle(invoke(name, script, args));
      if (repeat) host();
    }
    reply = [null, "", !wantReturned ? null : repeat ? answers : answers[0]];
  } catch (error) {
    reply = describe(error);
  }
  bareList(reply);
  for (let i = 0; wantAfter && i < args.length; i++) reply[reply.length] = args[i];
  return reply;
}

/** Calls a function of the scope, or runs a case's script in its place. */
export function invoke(name: string, script: CallRequest[1], args: unknown[]): unknown {
  if (script === null) {
    if (typeof scope[name] !== "function") throw new TypeError(name + " is not a function");
    return apply(scope[name], undefined, args);
  }
  const given = create(null);
  for (let i = 0; i < args.length; i++) given[script.names[i]] = args[i];
  // The scope is copied to variables, since a function that is found through `with` is handed that object as `this`.
  // A direct eval sees both, and gives the value of the script's last statement.
  const names = keys(scope);
  let variables = "";
  for (let i = 0; i < names.length; i++) variables += names[i] + ",";
  const run = new NativeFunction("eval", `{${variables}}`, "$given", "$script", "with ($given) return eval($script)");
  return run(nativeEval, scope, given, '"use strict"; undefined;\n' + script.text);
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

export function describe(error: unknown): Reply<null> {
  const stuck = Stuck.read(error);
  if (stuck) {
    host("stuck", stuck.kind);
    error = stuck.reason;
  }
  const clipped = (text: unknown): string => apply(slice, toText(text), [0, MOST_ERROR_TEXT]);
  try {
    if (error instanceof NativeError) return [clipped(error), clipped(error.stack), null];
    return [clipped(typeof error === "string" ? error : encodeText(error)), "", null];
  } catch {
    return ["a value that cannot be shown", "", null];
  }
}
