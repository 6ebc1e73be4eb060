import { type Analysis, reachedFrom } from "../model/analysis.ts";
import type { Part } from "../model/suite.ts";

/** The other parts that a part relies on in this student's code, less those that rely on it in turn. */
export function needsOf(part: Part, parts: Part[], declared: Analysis["declared"]): Part[] {
  const reliesOn = (from: Part, to: Part): boolean => {
    const reached = reachedFrom(from.covers, declared);
    return from.needs.includes(to.id) || to.covers.some((name) => reached.has(name));
  };
  return parts.filter((other) => other !== part && reliesOn(part, other) && !reliesOn(other, part));
}
