import type { Crash } from "../../../core/model/execution.ts";
import type { Program } from "../../../core/model/program.ts";
import { type Frame, threwAt, tooDeep } from "../../../core/model/stack.ts";
import type { Linked } from "./link.ts";
import type { StuckKind } from "./realm/protocol.ts";

export const TOO_DEEP = "InternalError: stack overflow";
/** QuickJS joins strings without copying them, so one can grow to a gigabyte before the memory is asked for. */
const TOO_LONG = "InternalError: string too long";

/** The frames of a QuickJS stack trace that are in the student's code, innermost first. */
export function studentFrames(stack = ""): Frame[] {
  const frames = stack.matchAll(/^ {4}at (.*) \(student:(\d+)/gm);
  return Array.from(frames, ([, name, line]) => ({ name, line: Number(line) }));
}

export function thrown(error: string, stack?: string, stuck?: StuckKind): Crash {
  if (stuck === "never-settled") return { kind: stuck };
  if (error === TOO_DEEP) return tooDeep(studentFrames(stack));
  const frames = pastConstructors(error, studentFrames(stack));
  if (error === TOO_LONG) return { kind: "out-of-memory", line: frames[0]?.line };
  return stuck ? { kind: stuck, error, line: frames[0]?.line } : threwAt(error, frames);
}

/** An error of the student's own class gets its stack in that class's constructor, but it is thrown where it is made. */
function pastConstructors(error: string, frames: Frame[]): Frame[] {
  if (/^(Type|Reference|Range|Syntax|Internal)Error:/.test(error)) return frames;
  const isOfError = ({ name }: Frame): boolean =>
    /^[A-Z]\w*(Error|Exception)$/.test(name) || (name !== "Error" && error.startsWith(`${name}:`));
  return frames.slice(
    Math.max(
      0,
      frames.findIndex((frame) => !isOfError(frame)),
    ),
  );
}

/** Turns the lines of a linked source into those of the files that it was made from. */
export function placeCrash(crash: Crash | undefined, { lines, files }: Linked, program: Program): void {
  if (!crash?.line) return;
  const file = files[crash.line];
  crash.line = lines[crash.line];
  if (file) crash.file = file;
  // It is shown as a line of the same file.
  if (crash.kind === "threw" && crash.calledFrom)
    crash.calledFrom = files[crash.calledFrom] === file ? lines[crash.calledFrom] : undefined;
  if (crash.line && crash.kind === "out-of-steps") {
    const own = program.filter((piece) => piece.file === file);
    crash.line = loopLine(own, crash.line);
  }
}

/**
 * The first line of the loop that code was in at this line: the outermost, of which it is sure that it never ended.
 * A jump back to a loop's start is seen at the line before the loop.
 */
function loopLine(program: Program, line: number): number {
  const loops = program.find(({ from, to }) => from <= line && line <= to)?.loops;
  return loops?.find(({ to }) => line <= to)?.from ?? line;
}
