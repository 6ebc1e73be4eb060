// Where a crash was, from the calls that had not returned. A stack has the student's frames only, innermost first.
import type { Crash } from "./execution.ts";
import { groupBy } from "./group-by.ts";
import type { Place } from "./place.ts";

/** Code that runs out of steps this many calls deep was on its way to overflowing the stack. */
export const ENDLESS_DEPTH = 1000;
/** Code that runs out of steps having kept this many bytes for each was on its way to filling the memory. */
const HOARDED_FOR_A_STEP = 0.75;

export interface Frame extends Place {
  /** That of a function with no name is in angle brackets. */
  name: string;
}

/** A crash's place, which has no `file` in the main one. */
export const placeOf = (frame: Place | undefined): Partial<Place> => ({
  ...(frame?.file && { file: frame.file }),
  line: frame?.line,
});

export function threwAt(error: string, stack: Frame[]): Extract<Crash, { kind: "threw" }> {
  const calledFrom = callOut(stack);
  return { kind: "threw", error, ...placeOf(stack[0]), ...(calledFrom && { calledFrom }) };
}

/** The line at which the outermost function, or a callback of its own, last called another that has not returned. */
function callOut(stack: Frame[]): number | undefined {
  let depth = stack.findIndex(({ name }) => name === stack.at(-1)!.name);
  while (stack[depth - 1]?.name.startsWith("<")) depth--;
  return depth > 0 && stack[depth].file === stack[0].file ? stack[depth].line : undefined;
}

/** The line that is on the stack most often is the call that goes round. */
export function tooDeep(stack: Frame[]): Crash {
  const byPlace = [...groupBy(stack, ({ file, line }) => `${line} ${file}`).values()];
  return { kind: "too-deep", ...placeOf(byPlace.sort((a, b) => b.length - a.length)[0]?.[0]) };
}

/** Where code that ran out of steps was: in the innermost call that every sampled stack was inside. */
export function overrun(samples: Frame[][], keptForAStep: number): Crash {
  const stacks = samples.map((stack) => stack.toReversed()).filter(({ length }) => length > 0);
  const [frames = []] = stacks;
  if (frames.length >= ENDLESS_DEPTH) return tooDeep(frames);
  const sameCall = (depth: number): boolean =>
    stacks.every(
      (other) => other[depth].line === frames[depth].line && other[depth + 1]?.name === frames[depth + 1].name,
    );
  let depth = 0;
  while (depth + 1 < frames.length && sameCall(depth)) depth++;
  return { kind: keptForAStep >= HOARDED_FOR_A_STEP ? "out-of-memory" : "out-of-steps", ...placeOf(frames[depth]) };
}
