import { type Analysis, reachedFrom } from "../model/analysis.ts";
import type { Part } from "../model/suite.ts";

/** The other parts that a part relies on in this student's code, less those that rely on it in turn. */
export function needsOf(part: Part, parts: Part[], declared: Analysis["declared"]): Part[] {
  const reliesOn = (from: Part, to: Part): boolean => {
    const reached = reachedFrom(from.covers, declared);
    // What a program calls is not followed from its top, so it is taken to need every function.
    if (from.program && to.covers.length > 0) return true;
    return from.needs.includes(to.id) || to.covers.some((name) => reached.has(name));
  };
  return parts.filter((other) => other !== part && reliesOn(part, other) && !reliesOn(other, part));
}
