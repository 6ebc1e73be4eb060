// Runs cases on Node itself, where a debugger can stop in the student's code. The comparison is the engine's.
import { Console } from "node:console";
import { url as debuggerAddress } from "node:inspector";
import { Writable } from "node:stream";
import { runInNewContext, runInThisContext } from "node:vm";
import { decode } from "../../../core/model/decode.ts";
import { encode, encodeText } from "../../../core/model/encode.ts";
import type { Program } from "../../../core/model/program.ts";
import type { Failure, Mismatch } from "../../../core/model/result.ts";
import { scriptScope } from "../../../core/model/script-scope.ts";
import type { Case, Check, Suite } from "../../../core/model/suite.ts";
import type { Value } from "../../../core/model/value.ts";
import { compare, type Observed } from "../../../core/checks/compare.ts";
import { link } from "../../../languages/typescript/runtime/link.ts";

const TIMEOUT_MS = 5000;

export type Scope = Record<string, (...args: unknown[]) => unknown>;

export interface NativeFailure {
  failure: Failure;
  /** What the student's code threw, with a stack that leads into their file. */
  thrown?: unknown;
}

type Run = Observed & { printedCut: boolean; thrown?: unknown };
type Returned = Pick<Run, "returned" | "after">;

export const isDebugging = (): boolean => debuggerAddress() !== undefined;

/** A check's first failing case. `load` gives the student's functions, in a clean state each time. */
export async function firstFailure(
  suite: Suite,
  name: string,
  check: Check,
  load: () => Promise<Scope>,
): Promise<NativeFailure | undefined> {
  let firstCrash: NativeFailure | undefined;
  let anyFinished = false;
  for (const testCase of check.cases) {
    const run = await observe(suite, name, testCase, load);
    anyFinished ||= !run.crash;
    const mismatch = compare(check, testCase, run) ?? judge(suite.judges, testCase, run.returned ?? null);
    if (!mismatch) continue;
    const { given, script, repeat } = testCase;
    const { printed, printedCut, thrown } = run;
    const found = { failure: { function: name, given, script, repeat, mismatch, printed, printedCut }, thrown };
    if (!check.only || !run.crash) return found;
    firstCrash ??= found;
    if (run.crash.kind !== "threw") break;
  }
  // A check of a side effect leaves crashes to the others, unless there was nothing else to see.
  return anyFinished ? undefined : firstCrash;
}

async function observe(suite: Suite, name: string, testCase: Case, load: () => Promise<Scope>): Promise<Run> {
  const { console } = globalThis;
  const most = suite.limits.printedKB * 1024;
  let printed = "";
  const keep = (chunk: unknown, _encoding: unknown, done: () => void): void => {
    if (printed.length < most) printed += String(chunk);
    done();
  };
  const output = new Writable({ write: keep });
  const streams = Object.getOwnPropertyDescriptors(process);
  globalThis.console = new Console({ stdout: output, colorMode: false });
  try {
    const own = await load();
    const { beside } = scriptScope(
      suite,
      Object.keys(own).filter((name) => own[name] !== undefined),
    );
    const scope = { ...own, ...evaluate(beside, own) };
    printed = "";
    Object.defineProperties(process, { stdout: { get: () => output }, stderr: { get: () => output } });
    return { ...guarded(() => call(scope, name, testCase)), printed, printedCut: printed.length >= most };
  } finally {
    globalThis.console = console;
    Object.defineProperties(process, { stdout: streams.stdout, stderr: streams.stderr });
  }
}

function call(scope: Scope, name: string, { given, script, repeat }: Case): Returned {
  let args: unknown[] = [];
  const answers = Array.from({ length: repeat ?? 1 }, () => {
    args = Object.values(given).map(decode);
    if (script === undefined) return scope[name].apply(undefined, args);
    const names = [...Object.keys(scope), ...Object.keys(given)];
    const body = `return eval(${JSON.stringify(`"use strict"; undefined;\n${script}`)})`;
    return new Function(...names, body)(...Object.values(scope), ...args);
  });
  return { returned: encode(repeat ? answers : answers[0]), after: args.map(encode) };
}

function guarded(work: () => Returned): Returned & Pick<Run, "crash" | "thrown"> {
  try {
    // Under a debugger, a case takes as long as the student likes.
    return isDebugging() ? work() : runInNewContext("work()", { work }, { timeout: TIMEOUT_MS, displayErrors: false });
  } catch (thrown) {
    const { code, message } = Object(thrown) as NodeJS.ErrnoException;
    if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return { crash: { kind: "out-of-steps" } };
    if (message === "Maximum call stack size exceeded") return { crash: { kind: "too-deep" }, thrown };
    const error = thrown instanceof Error || typeof thrown === "string" ? String(thrown) : encodeText(thrown);
    return { crash: { kind: "threw", error }, thrown };
  }
}

function judge(judges: Program, { given, expect }: Case, returned: Value): Mismatch | undefined {
  if (!expect.judge) return undefined;
  const answers = decode(returned) as unknown[];
  const args = Object.values(given).map(decode);
  const complaint = evaluate(judges)[expect.judge.name](answers, args, decode(expect.judge.data));
  if (complaint === undefined) return undefined;
  const { message, draw } = complaint as { message: string; draw?: number };
  return { kind: "judged", message, actual: draw === undefined ? undefined : encode(answers[draw]) };
}

/** Fixture code's top-level functions. */
function evaluate(program: Program, imports: Scope = {}): Scope {
  const { source } = link(program, { exports: program.flatMap(({ names }) => names), imports: Object.keys(imports) });
  return runInThisContext(source)(imports, () => {});
}
