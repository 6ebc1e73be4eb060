import { type Crash, describeCrash } from "../../../core/model/execution.ts";
import type { LeftOut } from "../../../core/model/left-out.ts";
import { list } from "../../../core/text/words.ts";
import { LINES_PER_FILE, type CodeMap, TRACE } from "./protocol.ts";

const LONGEST_ERROR = 300;

export function lastCalled(outline: CodeMap | undefined, trace: Int32Array): string | undefined {
  return outline?.required[Math.abs(trace[TRACE.called]) - 1];
}

function lineOf(files: string[], line: number): string {
  return `line ${line % LINES_PER_FILE} of ${files[Math.floor(line / LINES_PER_FILE)]}`;
}

/** " on line 12 of file.ts", and the function that holds the line if it is not the one that the game called. */
function place(outline: CodeMap, called: string, line: number | undefined): string {
  if (!line) return "";
  const holder = outline.declared.findLast(({ from, to }) => from <= line && line <= to)?.name ?? called;
  return ` on ${lineOf(outline.files, line)}${holder === called ? "" : `, in ${holder}`}`;
}

export function crashed(outline: CodeMap, called: string, crash: Crash): string {
  const where = place(outline, called, crash.line);
  if (crash.kind === "threw") return `${called} ${outline.threw} an error${where}. ${errorText(crash.error)}`;
  if (crash.kind !== "too-deep") return `${called} ${describeCrash(crash)}${where}, so it was stopped.`;
  if (crash.unsure) {
    const advice = "If it is a function that calls itself, check that it has a case that stops.";
    return `${called} made calls inside calls more deeply than a browser allows${where}. ${advice}`;
  }
  return `${called} made calls inside calls with no end${where}. A function that calls itself needs a case that stops.`;
}

/**
 * `why` reads "did not finish in 3 seconds" or "ran out of memory". `inOneCall`: the time went on one call to the
 * student's code, and not on the game's calling it again and again.
 */
export function stopped(outline: CodeMap | undefined, trace: Int32Array, why: string, inOneCall: boolean): string {
  const called = lastCalled(outline, trace);
  if (!outline || !called) return `The game ${why}, so it was stopped.`;
  if (!inOneCall || trace[TRACE.called] < 0) return `The game ${why}, so it was stopped. It last called ${called}.`;
  const where = place(outline, called, trace[TRACE.loop]);
  return `${called} ${why}, so it was stopped. Look ${where ? `at the loop${where}` : "for a loop that never ends"}.`;
}

export function leftOut(files: string[], line: number, why: string): string {
  return `The code on ${lineOf(files, line)} was left out, because it ${why}`;
}

export function didNotLoad({ files, threw }: CodeMap, { piece, cause }: LeftOut): string {
  if ("error" in cause) return leftOut(files, piece.from, `${threw} an error. ${errorText(cause.error)}`);
  const why = cause.kind === "too-many-failures" ? "follows too many statements that failed" : describeCrash(cause);
  return leftOut(files, piece.from, `${why}.`);
}

/** An error in the game's own code, which most often comes of a strange answer from the student's. */
export function couldNotGoOn(called: string | undefined, error: unknown): string {
  if (!called) return `The game could not go on. ${errorText(error)}`;
  return `The game could not go on after it called ${called}. Check what ${called} gives back. ${errorText(error)}`;
}

function errorText(error: unknown): string {
  const text = String(error);
  return text.length > LONGEST_ERROR ? `${text.slice(0, LONGEST_ERROR)}...` : text;
}

export function stillStubs(names: string[]): string {
  return names.length === 1
    ? `${list(names)} is still a stub. The game will do more once you have written it.`
    : `${list(names)} are still stubs. The game will do more as you write them.`;
}
