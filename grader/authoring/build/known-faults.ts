import { runCheck } from "../../core/checks/check.ts";
import type { Subject } from "../../core/checks/subject.ts";
import { visibleFingerprint } from "../../core/marking/diagnose.ts";
import { calledIn } from "../../core/model/part-kind.ts";
import type { Part } from "../../core/model/suite.ts";
import { allFaults } from "../fixtures/code.ts";
import type { Fault } from "../fixtures/edition.ts";
import { canRun } from "./lent-faults.ts";
import { memoOfFault } from "./memo-keys.ts";
import type { Workshop } from "./workshop.ts";

/** Of two faults with the same answers the first is told, so those of the suite's own language come first. */
export function addFaults(workshop: Workshop, part: Part): void {
  const { code, plan, memo } = workshop;
  const faults = allFaults(code).filter(
    (fault) => fault.part === part.id && (code.faults.includes(fault) || canRun(fault, part, plan.wordings)),
  );
  const found = memo.mapShared(faults, (fault) => ({
    fingerprint: fingerprintOf(workshop, fault, part),
    says: fault.says,
  }));
  part.faults = found.flatMap(({ fingerprint, says }) => (fingerprint ? { fingerprint, says } : []));
}

export function fingerprintOf({ plan, faulty, memos }: Workshop, fault: Fault, part: Part): string | undefined {
  let subject: Subject | undefined;
  const run = part.checks.map((check) =>
    memoOfFault(memos.get(check)!, fault, check, plan.wordings).recall(() =>
      runCheck((subject ??= faulty(fault)), calledIn(part), check, [], "answers"),
    ),
  );
  return visibleFingerprint(run);
}
