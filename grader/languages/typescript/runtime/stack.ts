import type { Crash } from "../../../core/model/execution.ts";
import { groupBy } from "../../../core/model/group-by.ts";
import type { Program } from "../../../core/model/program.ts";

/** How V8, JavaScriptCore and SpiderMonkey say that the stack is full. */
export const STACK_FULL = /call stack size|too much recursion/;
export const TOO_DEEP = "InternalError: stack overflow";
/** Code that runs out of steps this many calls deep was on its way to overflowing the stack. */
const ENDLESS_DEPTH = 1000;
/** Code that runs out of steps having kept this many bytes for each was on its way to filling the memory. */
const HOARDED_FOR_A_STEP = 0.75;
/** QuickJS joins strings without copying them, so one can grow to a gigabyte before the memory is asked for. */
const TOO_LONG = "InternalError: string too long";

interface Frame {
  name: string;
  line: number;
}

/** The frames of a QuickJS stack trace that are in the student's code, innermost first. */
function studentFrames(stack = ""): Frame[] {
  const frames = stack.matchAll(/^ {4}at (.*) \(student:(\d+)/gm);
  return Array.from(frames, ([, name, line]) => ({ name, line: Number(line) }));
}

export function studentLines(stack?: string): number[] {
  return studentFrames(stack).map(({ line }) => line);
}

export function thrown(error: string, stack?: string): Crash {
  const lines = studentLines(stack);
  if (error === TOO_DEEP) return tooDeep(lines);
  if (error === TOO_LONG) return { kind: "out-of-memory", line: lines[0] };
  const calledFrom = callOut(studentFrames(stack));
  return { kind: "threw", error, line: lines[0], ...(calledFrom && { calledFrom }) };
}

/** The line at which the outermost function, or a callback of its own, last called another that has not returned. */
function callOut(frames: Frame[]): number | undefined {
  let depth = frames.findIndex(({ name }) => name === frames.at(-1)!.name);
  while (frames[depth - 1]?.name === "<anonymous>") depth--;
  return depth > 0 ? frames[depth].line : undefined;
}

/** The line that is on the stack most often is the call that goes round. */
function tooDeep(lines: number[]): Crash {
  const [commonest] = [...groupBy(lines, (line) => line).values()].sort((a, b) => b.length - a.length);
  return { kind: "too-deep", line: commonest?.[0] };
}

/** Where code that ran out of steps was: in the innermost call that every sampled stack was inside. */
export function overrun(samples: (string | undefined)[], keptForAStep: number): Crash {
  const stacks = samples.map((stack) => studentFrames(stack).reverse()).filter(({ length }) => length > 0);
  const [frames = []] = stacks;
  if (frames.length >= ENDLESS_DEPTH) return tooDeep(frames.map(({ line }) => line));
  const sameCall = (depth: number): boolean =>
    stacks.every(
      (other) => other[depth].line === frames[depth].line && other[depth + 1]?.name === frames[depth + 1].name,
    );
  let depth = 0;
  while (depth + 1 < frames.length && sameCall(depth)) depth++;
  return { kind: keptForAStep >= HOARDED_FOR_A_STEP ? "out-of-memory" : "out-of-steps", line: frames[depth]?.line };
}

/**
 * The first line of the loop that code was in at this line: the outermost, of which it is sure that it never ended.
 * A jump back to a loop's start is seen at the line before the loop.
 */
export function loopLine(program: Program, line: number): number {
  const loops = program.find(({ from, to }) => from <= line && line <= to)?.loops;
  return loops?.find(({ to }) => line <= to)?.from ?? line;
}
