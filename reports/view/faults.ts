import { groupBy } from "../../grader/core/model/group-by.ts";
import type { Overview, PartSummary, Row } from "../../grader/core/model/overview.ts";
import { count } from "../wording.ts";

/** Students whose part fails in the same way. */
export interface SharedFault {
  part: string;
  /** The known fault's sentence, or else the checks that fail. */
  description: string;
  /** They share only the starter's stub, which is no fault of theirs. */
  notStarted?: boolean;
  rows: Row[];
}

/** Every way in which two or more students fail alike, the commonest first. */
export function sharedFaults({ parts, rows }: Overview): SharedFault[] {
  const failing = rows.flatMap((row) => row.parts.filter((part) => part.fingerprint).map((part) => ({ row, part })));
  const shared = [...groupBy(failing, ({ part }) => keyOf(part)).values()].filter((group) => group.length > 1);
  const faults = shared.map((group) => {
    const [{ part }] = group;
    const description = describe(part, parts);
    return { part: part.id, description, notStarted: part.notStarted, rows: group.map(({ row }) => row) };
  });
  return faults.sort((one, other) => other.rows.length - one.rows.length);
}

/** Equal answers on the visible cases can hide a difference on the hidden ones, so the verdicts must agree too. */
function keyOf({ id, fingerprint, failed, notStarted }: PartSummary): string {
  return JSON.stringify(notStarted ? [id] : [id, fingerprint, failed]);
}

function describe({ id, diagnosis, failed, notStarted }: PartSummary, parts: Overview["parts"]): string {
  if (notStarted) return "Not started.";
  if (diagnosis) return diagnosis;
  const checks = parts.find((part) => part.id === id)?.checks ?? [];
  if (Object.values(failed).every((verdict) => verdict === "missing")) return "Could not be run.";
  const [first, ...others] = checks.filter((check) => Object.hasOwn(failed, check.id));
  return `Fails "${first?.title}"${others.length > 0 ? ` and ${count(others.length, "more check")}` : ""}.`;
}
