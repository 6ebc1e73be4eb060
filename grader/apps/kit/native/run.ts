// Runs a check on Node itself, where a debugger can stop in the student's code.
import { Console } from "node:console";
import { url as debuggerAddress } from "node:inspector";
import { Writable } from "node:stream";
import { runCheck } from "../../../core/checks/check.ts";
import { makeJudge } from "../../../core/checks/judge.ts";
import type { Program } from "../../../core/model/program.ts";
import type { Failure } from "../../../core/model/result.ts";
import type { Check, Suite } from "../../../core/model/suite.ts";
import type { Loaded } from "../../../core/ports.ts";
import { NativeEngine, type NativeOptions } from "../../../languages/typescript/runtime/native.ts";
import { runtimeOn } from "../../../languages/typescript/runtime/runtime.ts";
import { stopAfter } from "./stop-after.ts";

const TIMEOUT_SECONDS = 5;

export type StudentProgram = { program: Program } & Pick<NativeOptions, "compiled">;

export const isDebugging = (): boolean => debuggerAddress() !== undefined;

interface Found {
  failure?: Failure;
  /** What the student's code threw in that case, with a stack that leads into their file. */
  thrown?: unknown;
}

export function firstFailure(suite: Suite, name: string, check: Check, { program, compiled }: StudentProgram): Found {
  const engine = new NativeEngine({ compiled, supervise, printedKB: suite.limits.printedKB });
  const runtime = runtimeOn(engine);
  const loaded = runtime.load(program, suite);
  const thrownByCase = new Map<Failure["given"], unknown>();
  const call: Loaded["call"] = (name, testCase, options) => {
    const execution = loaded.call(name, testCase, options);
    thrownByCase.set(testCase.given, engine.thrown);
    return execution;
  };
  const subject = { loaded: { ...loaded, call }, judge: makeJudge(runtime, suite.judges), seed: 0 };
  const { failure } = runCheck(subject, name, check, [], "first failure");
  return { failure, thrown: failure && thrownByCase.get(failure.given) };
}

function supervise(work: () => void, keep: (text: string) => void): void {
  const { console } = globalThis;
  const { stdout, stderr } = Object.getOwnPropertyDescriptors(process);
  const output = new Writable({ write: (chunk, _encoding, done) => (keep(String(chunk)), done()) });
  globalThis.console = new Console({ stdout: output, colorMode: false });
  Object.defineProperties(process, { stdout: { get: () => output }, stderr: { get: () => output } });
  try {
    // Under a debugger, a case takes as long as the student likes.
    if (isDebugging()) work();
    else stopAfter(TIMEOUT_SECONDS, work);
  } finally {
    globalThis.console = console;
    Object.defineProperties(process, { stdout, stderr });
  }
}
