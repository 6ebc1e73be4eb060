import type { Broken, CheckResult, Failure, PartResult, Verdict } from "./result.ts";

export interface CheckOutcome {
  verdict: Verdict;
  /** It failed on a hidden case only. */
  hidden?: boolean;
  failure?: Failure;
  /** For a `perCase` check that fails, unless only its verdict was wanted. */
  cases?: CheckResult["cases"];
  /** A program passes it, and would not on another check's input. So that program is no constant. */
  varies?: boolean;
  /** How its visible cases failed. Empty if none did. */
  wrongAnswers: string;
  /** What its failing cases looked for that the runtime lacks. */
  lacks?: string[];
}

/** One outcome for each check of a part, in the suite's order. */
export type PartRun = CheckOutcome[];

export interface PartOutcome extends Pick<PartResult, "tests" | "mutants"> {
  first: PartRun;
  /** Why it could not be run. */
  problem?: string;
  /** It is a whole program or a file of tests, and that is still the starter's. */
  untouched?: boolean;
  /** It failed, and relies on these parts, which failed too. */
  failedNeeds: string[];
  /** A run with the reference's version of some of those parts. */
  second?: { swapped: string[]; run: PartRun };
}

/** What running a student's code showed. */
export interface Outcomes {
  /** One for each part, in the suite's order. */
  parts: PartOutcome[];
  /** The statements that failed as the file loaded, and were left out. */
  broken: Broken[];
  /** What the file looked for as it loaded that the runtime lacks. */
  lacks?: string[];
}
