// A script calls the methods of several parts, so one part's checks can be stopped by another part's code.
import { type Analysis, reachedFrom } from "../model/analysis.ts";
import type { CheckOutcome, PartOutcome } from "../model/outcome.ts";
import { isWithin } from "../model/is-within.ts";
import type { Place } from "../model/place.ts";
import type { Hint } from "../model/result.ts";
import type { Part } from "../model/suite.ts";

type Declared = Analysis["declared"];

export interface Blame {
  /** The parts to fix before this one. */
  first: string[];
  /** Where its checks were stopped, if that was in other parts' code. */
  hints: Hint[];
}

/** A check that was stopped in code that its own part never calls. */
interface Stop extends Place {
  holder: string;
  /** The parts that do call that code. */
  callers: Part[];
  /** An error, unlike an endless loop, often comes of what an earlier call left undone. */
  threw: boolean;
}

/** For each part, where the student should look for the cause of its failure. It changes no mark. */
export function blame(parts: Part[], outcomes: PartOutcome[], declared: Declared): Blame[] {
  const failures = (part: Part): CheckOutcome[] =>
    outcomes[parts.indexOf(part)].first.filter(({ verdict }) => verdict !== "passed");
  const stops = new Map(parts.map((part) => [part, stopsElsewhere(part, failures(part), parts, declared)]));
  const failsByItself = (part: Part): boolean => failures(part).length > 0 && stops.get(part)!.length === 0;

  const suspects = new Map(
    parts.map((part) => {
      const others = stops.get(part)!.flatMap(({ callers }) => callers.filter(failsByItself));
      const isClear = others.length > 0 && !stops.get(part)!.some(({ threw }) => threw);
      return [part.id, isClear ? others : [part, ...others]];
    }),
  );
  return parts.map((part, index) => {
    const own = suspects.get(part.id)!;
    const ofNeeds = outcomes[index].failedNeeds.map((id) => suspects.get(id)!).filter((each) => !each.includes(part));
    const first = [...(own.includes(part) ? [] : own), ...ofNeeds.flat()];
    return {
      first: parts.filter((other) => first.includes(other)).map(({ id }) => id),
      hints: stops.get(part)!.map((stop) => hintFor(part, stop)),
    };
  });
}

/** Empty unless every one of the failures is such a stop. */
function stopsElsewhere(part: Part, failures: CheckOutcome[], parts: Part[], declared: Declared): Stop[] {
  const stops = failures.flatMap(({ failure }): Stop[] => {
    if (!failure || !("line" in failure.mismatch) || !failure.mismatch.line) return [];
    const { file, line } = failure.mismatch;
    const holder = [...declared].findLast(([, span]) => isWithin({ file, line }, span))?.[0] ?? "";
    const callers = parts.filter(({ covers }) => reachedFrom(covers, declared).has(holder));
    if (callers.length === 0 || callers.includes(part)) return [];
    return [{ file, line, holder, callers, threw: failure.mismatch.kind === "threw" }];
  });
  return stops.length === failures.length ? stops : [];
}

function hintFor({ id }: Part, { file, line, holder, threw }: Stop): Hint {
  const where = `The check also runs ${holder}, and stopped there.`;
  return {
    file,
    line,
    message: threw ? `${where} Either that is wrong, or ${id} did not set up what it needs.` : where,
  };
}
