import type { PartRun } from "../model/outcome.ts";
import type { Part } from "../model/suite.ts";
import { digest } from "../text/digest.ts";

/** Stands for a part's wrong answers on the visible cases. Undefined if there were none. */
export function visibleFingerprint(run: PartRun): string | undefined {
  const all = run.map(({ wrongAnswers }) => wrongAnswers).filter(Boolean);
  return all.length > 0 ? digest(all) : undefined;
}

/** Equal for students whose part fails the same checks with the same answers. */
export function groupFingerprint(run: PartRun): string {
  return digest(run.map(({ verdict, wrongAnswers }) => [verdict, wrongAnswers]));
}

/** The sentence of the known fault that gives the same wrong answers. */
export function diagnose(part: Part, run: PartRun): string | undefined {
  const fingerprint = visibleFingerprint(run);
  return part.faults.find((fault) => fault.fingerprint === fingerprint)?.says;
}
