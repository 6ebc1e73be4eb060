import { cached } from "../model/cached.ts";
import { describeCrash, STAFF_STEPS } from "../model/execution.ts";
import type { Runtime } from "../ports.ts";
import { contentsOf, revive } from "../values/revive.ts";
import type { Program } from "../model/program.ts";
import { Recent } from "../model/recent.ts";
import type { Mismatch } from "../model/result.ts";
import type { Case } from "../model/suite.ts";
import { digest } from "../text/digest.ts";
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

/** How many different answers to one case are remembered with what their judge returned. */
const MOST_ANSWERS = 50;

/**
 * Each call starts from the state that loading left, with the same seed. So one load serves every submission, and
 * answers that have been judged, as most right ones have, need not be again.
 */
function loadJudges(runtime: Runtime, code: Program): (testCase: Case, answers: Value) => Value {
  const judges = runtime.loadFixture(code);
  const judged = cached<Case, Recent<Value>>(() => new Recent(MOST_ANSWERS));
  const ask = ({ given, expect, program, stdin = [], args = [], files = {} }: Case, answers: Value): Value => {
    const { name, data } = expect.judge!;
    const call = { given: { answers, args: program ? [stdin, args, files] : Object.values(given), data } };
    const { returned = null, crash } = judges.call(name, call, { steps: STAFF_STEPS, seed: 0, wantReturned: true });
    if (crash) throw new JudgeError(`The judge ${name} ${describeCrash(crash)}`, crash.line);
    return returned;
  };
  return (testCase, answers) => judged(testCase).get(digest([answers]), () => ask(testCase, answers));
}

const loadedOn = cached((runtime: Runtime) => cached((code: Program) => loadJudges(runtime, code)));

/** Judges run from a state of their own, which no student's code has touched. */
export function makeJudge(runtime: Runtime, code: Program): Judge {
  return (testCase, answers) => {
    const { name } = testCase.expect.judge!;
    const returned = loadedOn(runtime)(code)(testCase, answers);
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
