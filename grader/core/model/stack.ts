// Where a crash was, from the calls that had not returned. A stack has the student's frames only, innermost first.
import type { Crash } from "./execution.ts";

/** Code that runs out of steps this many calls deep was on its way to overflowing the stack. */
export const ENDLESS_DEPTH = 1000;
/** Code that runs out of steps having kept this many bytes for each was on its way to filling the memory. */
const HOARDED_FOR_A_STEP = 0.75;

export interface Frame {
  /** That of a function with no name is in angle brackets. */
  name: string;
  line: number;
}

export function threwAt(error: string, stack: Frame[]): Extract<Crash, { kind: "threw" }> {
  const calledFrom = callOut(stack);
  return { kind: "threw", error, line: stack[0]?.line, ...(calledFrom && { calledFrom }) };
}

/** The line at which the outermost function, or a callback of its own, last called another that has not returned. */
function callOut(stack: Frame[]): number | undefined {
  let depth = stack.findIndex(({ name }) => name === stack.at(-1)!.name);
  while (stack[depth - 1]?.name.startsWith("<")) depth--;
  return depth > 0 ? stack[depth].line : undefined;
}

/** The line that is on the stack most often is the call that goes round. */
export function tooDeep(stack: Frame[]): Crash {
  const counts = new Map<number, number>();
  for (const { line } of stack) counts.set(line, (counts.get(line) ?? 0) + 1);
  return { kind: "too-deep", line: [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] };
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
  return { kind: keptForAStep >= HOARDED_FOR_A_STEP ? "out-of-memory" : "out-of-steps", line: frames[depth]?.line };
}
