import { revive } from "../../grader/core/values/revive.ts";
import type { Place } from "../../grader/core/model/place.ts";
import type { Failure, Mismatch, Result } from "../../grader/core/model/result.ts";
import { type Drawing, draw, usesLegend } from "./board.ts";
import { account, tampered } from "./mismatch.ts";
import { notationOf } from "./notation.ts";
import { clip, printable } from "../wording.ts";

const LONGEST_SOURCE_LINE = 160;
const MOST_CALLERS = 4;

export interface QuotedLine extends Place {
  /** Its text, less the indentation. Empty if the result holds no file. */
  source: string;
}

export type QuotedMessage = QuotedLine & { message: string };

/** One failing case. Show its fields in this order, with the boards and their key after `values`. */
export interface FailureView extends Drawing {
  /** The case as code, ready to paste. */
  code: string;
  /** What opens a comment in `code`. */
  lineComment: string;
  /** What happened, and what was due. */
  summary: string;
  /** Where it threw, or was stopped. */
  place: QuotedLine | undefined;
  /** The student's lines that led to `place`, nearest first. The last is in the function under test. */
  calledFrom: QuotedLine[];
  /** It changed an argument that it should have left alone. */
  tampered: boolean;
  /** Sentences that name the difference, or say what the error means. */
  notes: string[];
  /** Yours and the right one, when they are too long for the summary and are not boards. */
  values: { label: string; text: string }[];
  /** What this case printed. Empty if it printed nothing, or if printing is what the case looks at. */
  printed: string;
  /** It printed more than `printed` holds. */
  printedCut: boolean;
}

export function failureView(failure: Failure, result: Result): FailureView {
  const { mismatch } = failure;
  const notation = notationOf(result);
  const { summary, notes = [], values = [], boards = [] } = account(failure, result.legend, notation);
  const given = Object.entries(failure.given).flatMap(([name, value]) => {
    const grid = revive(value);
    const label = mismatch.kind === "after" ? `${name} before` : name;
    return usesLegend(grid, result.legend, notation) ? [{ label, grid }] : [];
  });
  const quoted = (line?: number): QuotedLine | undefined => (line === undefined ? line : quoteLine({ line }, result));
  return {
    code: printable(notation.caseCode(failure.function, failure)),
    lineComment: notation.lineComment,
    summary: printable(summary),
    place: "line" in mismatch ? quoted(mismatch.line) : undefined,
    calledFrom: callersIn(mismatch).map((line) => quoteLine({ line }, result)),
    tampered: tampered(failure, notation),
    notes: notes.filter((note) => note !== undefined),
    values,
    ...draw([...given, ...boards], result.legend, notation, "tolerance" in mismatch ? mismatch.tolerance : 0),
    printed: mismatch.kind === "prints" ? "" : printable(failure.printed).trimEnd(),
    printedCut: failure.printedCut,
  };
}

/** Recursion passes through the same lines again and again, so each is told once. */
function callersIn(mismatch: Mismatch): number[] {
  if (mismatch.kind !== "threw") return [];
  const { trace, calledFrom, line } = mismatch;
  const lines = trace?.map((frame) => frame.line) ?? (calledFrom === undefined ? [] : [calledFrom]);
  const [outermost, ...inner] = new Set(lines.filter((each) => each !== line));
  return outermost === undefined ? [] : [...inner.reverse().slice(0, MOST_CALLERS - 1), outermost];
}

function quoteLine({ line }: Place, { file }: Result): QuotedLine {
  const source = file?.text.split(/\r\n?|\n/, line)[line - 1] ?? "";
  return { line, source: printable(clip(source.trim(), LONGEST_SOURCE_LINE)) };
}

export function quoteMessage(place: Place, message: string, result: Result): QuotedMessage {
  return { ...quoteLine(place, result), message: printable(message) };
}
