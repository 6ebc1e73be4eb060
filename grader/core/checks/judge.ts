import { cached } from "../model/cached.ts";
import { describeCrash, STAFF_STEPS } from "../model/execution.ts";
import type { Runtime } from "../ports.ts";
import { contentsOf, revive } from "../values/revive.ts";
import type { Program } from "../model/program.ts";
import type { Mismatch } from "../model/result.ts";
import type { Case } from "../model/suite.ts";
import type { Value } from "../values/value.ts";
import { showable } from "./compare.ts";

/** What a judge returns for answers that it does not accept. */
interface Complaint {
  reason: string;
  message: string;
  draw?: number | null;
}

/** A fault in the judges, at this line if that is known. */
export class JudgeError extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** Judges the answers to a case that has a judge. Its `reason` is the same for all who make the same mistake. */
export type Judge = (testCase: Case, answers: Value) => { mismatch: Mismatch; reason: string } | undefined;

/** Each call starts from the state that loading left, so one load serves every submission. */
const loadedOn = cached((runtime: Runtime) => cached((code: Program) => runtime.loadFixture(code)));

/** Judges run from a state of their own, which no student's code has touched. */
export function makeJudge(runtime: Runtime, code: Program): Judge {
  return ({ given, expect, program, stdin = [], args = [], files = {} }, answers) => {
    const { name, data } = expect.judge!;
    const judges = loadedOn(runtime)(code);
    const call = { given: { answers, args: program ? [stdin, args, files] : Object.values(given), data } };
    const { returned = null, crash } = judges.call(name, call, { steps: STAFF_STEPS, seed: 0, wantReturned: true });
    if (crash) throw new JudgeError(`The judge ${name} ${describeCrash(crash)}`, crash.line);

    const complaint = revive(returned) as Complaint | undefined | null;
    if (complaint === undefined || complaint === null) return undefined;
    if (typeof complaint.reason !== "string" || typeof complaint.message !== "string") {
      throw new JudgeError(`The judge ${name} must return nothing, or a complaint with a reason and a message`);
    }
    const { reason, message, draw } = complaint;
    const drawn = draw === undefined || draw === null ? undefined : contentsOf(answers)[draw];
    if (drawn === undefined) return { mismatch: { kind: "judged", message }, reason };
    return { mismatch: { kind: "judged", message, actual: showable(drawn) }, reason };
  };
}
