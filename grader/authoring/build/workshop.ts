import type { Subject } from "../../core/checks/subject.ts";
import type { Program } from "../../core/model/program.ts";
import type { Case, Check, Part } from "../../core/model/suite.ts";
import type { Code } from "../fixtures/code.ts";
import type { Fault } from "../fixtures/edition.ts";
import type { Problems } from "../fixtures/problems.ts";
import type { Plan } from "../fixtures/read-plan.ts";
import type { Memo } from "../memo.ts";
import type { Oracle } from "./oracle.ts";
import type { TestDraft } from "./test-files.ts";

/** What every part of an assignment is built with. */
export interface Workshop {
  plan: Plan;
  code: Code;
  oracle: Oracle;
  /** The reference, then the other right solutions. */
  right: Subject[];
  subject(program: Program): Subject;
  /** A fault of any language. */
  faulty(fault: Fault): Subject;
  problems: Problems;
  /** What does not stop the assignment from being graded, and is for `verify` to report. */
  leftToDo: Problems;
  /** The tests that their files skip, and that are therefore no checks. */
  skipped: TestDraft[];
  /** For what depends on the code alone, and for what depends on each check too. */
  memo: Memo;
  memos: Map<Check, Memo>;
}

export interface BuiltPart {
  part: Part;
  /** The hidden cases, by check. */
  hidden: Record<string, Case[]>;
  /** For students' own tests: the code of the fault that each check is about. */
  faults?: Record<string, Program>;
}

/** For what depends on all of a part's checks. */
export function memoOfPart({ memo, memos }: Workshop, { id, covers, checks }: Part): Memo {
  return memo.given(
    "part",
    id,
    covers,
    checks.map((check) => memos.get(check)?.key),
  );
}
