import type { Program } from "../model/program.ts";
import type { Mismatch } from "../model/result.ts";

export type Crash = Extract<Mismatch, { kind: "threw" | "too-deep" | "out-of-steps" | "out-of-memory" }>;

export const TOO_DEEP = "InternalError: stack overflow";
/** Code that runs out of steps this many calls deep was on its way to overflowing the stack. */
const ENDLESS_DEPTH = 1000;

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
  return error === TOO_DEEP ? tooDeep(lines) : { kind: "threw", error, line: lines[0] };
}

/** The line that is on the stack most often is the call that goes round. */
function tooDeep(lines: number[]): Crash {
  const counts = new Map<number, number>();
  for (const line of lines) counts.set(line, (counts.get(line) ?? 0) + 1);
  return { kind: "too-deep", line: [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] };
}

/** Where code that ran out of steps was: the lines seen in the innermost call that every sampled stack was inside. */
export function overrun(samples: (string | undefined)[]): { crash: Crash; visited?: number[] } {
  const stacks = samples.map((stack) => studentFrames(stack).reverse()).filter(({ length }) => length > 0);
  const [frames = []] = stacks;
  if (frames.length >= ENDLESS_DEPTH) return { crash: tooDeep(frames.map(({ line }) => line)) };
  const sameCall = (depth: number): boolean =>
    stacks.every(
      (other) => other[depth].line === frames[depth].line && other[depth + 1]?.name === frames[depth + 1].name,
    );
  let depth = 0;
  while (depth + 1 < frames.length && sameCall(depth)) depth++;
  return { crash: { kind: "out-of-steps" }, visited: stacks.map((other) => other[depth].line) };
}

/** The line of the loop that these lines were seen in. A jump back to a loop's start is seen at the line before it. */
export function loopLine(program: Program, visited: number[]): number | undefined {
  if (visited.length === 0) return undefined;
  const [first, last] = [Math.min(...visited), Math.max(...visited)];
  const loops = program.find(({ from, to }) => from <= last && last <= to)?.loops ?? [];
  const around = loops.filter(({ from, to }) => from <= last && last <= to);
  const loop = around.findLast(({ from }) => from <= first) ?? around[0] ?? loops.find(({ from }) => from > last);
  return loop?.from ?? last;
}

/** Completes "It ...". */
export function describeCrash(crash: Crash): string {
  if (crash.kind === "threw") return `threw ${crash.error}`;
  if (crash.kind === "too-deep") return "made calls within calls with no end";
  return crash.kind === "out-of-steps" ? "ran for too long" : "ran out of memory";
}
