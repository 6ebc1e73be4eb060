import { runCheck } from "../../core/checks/check.ts";
import type { Subject } from "../../core/checks/subject.ts";
import { visibleFingerprint } from "../../core/marking/diagnose.ts";
import { calledIn } from "../../core/model/part-kind.ts";
import type { Part } from "../../core/model/suite.ts";
import { allFaults } from "../fixtures/code.ts";
import { canRun } from "./lent-faults.ts";
import { memoOfFault } from "./memo-keys.ts";
import type { Workshop } from "./workshop.ts";

/** Of two faults with the same answers the first is told, so those of the suite's own language come first. */
export function addFaults({ plan, code, faulty, memos }: Workshop, part: Part): void {
  for (const fault of allFaults(code).filter((each) => each.part === part.id)) {
    if (!code.faults.includes(fault) && !canRun(fault, part, plan.wordings)) continue;
    let subject: Subject | undefined;
    const run = part.checks.map((check) =>
      memoOfFault(memos.get(check)!, fault, check, plan.wordings).recall(() =>
        runCheck((subject ??= faulty(fault, part)!), calledIn(part), check, [], "answers"),
      ),
    );
    const fingerprint = visibleFingerprint(run);
    if (fingerprint) part.faults.push({ fingerprint, says: fault.says });
  }
}

export function fingerprintOf(subject: Subject, part: Part): string | undefined {
  return visibleFingerprint(part.checks.map((check) => runCheck(subject, calledIn(part), check, [], "answers")));
}
