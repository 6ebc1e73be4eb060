export interface CoursePlace {
  /** From the course's folder, with forward slashes. */
  file: string;
  line?: number;
}

/** A mistake in an assignment. The message gives the cause and the mend. */
export interface Problem extends CoursePlace {
  message: string;
}

export function formatProblem({ file, line, message }: Problem): string {
  return `${file}${line ? `:${line}` : ""}: ${message}`;
}

/** A small change to the reference. */
export interface MutantLine extends CoursePlace {
  within: string;
  change: string;
  /** The line as the mutant has it. */
  code: string;
}

/** A change that keeps full marks, with a case on which it is wrong. */
export interface Survivor extends MutantLine {
  part: string;
  check: string;
  /** YAML, to paste into that check's cases. */
  case: string;
}

/** A change that keeps full marks, in a part that gives the search for a case nothing to try. */
export interface Untested extends MutantLine {
  part: string;
  /** Any one of these keys of assignment.yaml would give it something. `tests` is a further test in its file. */
  add: ("generate" | "allows" | "tests")[];
}

export interface MutationReport {
  total: number;
  caught: number;
  /** How many of those caught pass every visible case. */
  onlyHidden: number;
  survivors: Survivor[];
  untested: Untested[];
  /** They keep full marks, and were right on every further input that was tried. */
  probablyEquivalent: MutantLine[];
}

/** What `dozen verify` found out about one assignment. */
export interface Verification {
  assignment: string;
  /** What `proofs` and `mutants` are about. */
  language: string;
  /** No mistake was found, in this language or the others. Some mutants may be untested all the same. */
  sound: boolean;
  /** Each claim that was tested. It holds if it has no problems. */
  proofs: { claim: string; problems: Problem[] }[];
  /** Settings that are allowed, and probably not meant. */
  warnings?: Problem[];
  /** What is worth knowing, and no mistake. */
  notes?: Problem[];
  /** Absent if the fixtures could not be built. */
  mutants?: MutationReport;
  /** The same for each further language that was proved. */
  otherLanguages?: Verification[];
}
