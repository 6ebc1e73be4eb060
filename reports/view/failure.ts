import { rowsOf } from "../../grader/core/checks/readings.ts";
import { revive } from "../../grader/core/values/revive.ts";
import type { Place } from "../../grader/core/model/place.ts";
import type { Failure, Mismatch, Result } from "../../grader/core/model/result.ts";
import type { ShownFiles } from "../../grader/core/model/shown-files.ts";
import type { Notation } from "../../grader/core/ports.ts";
import { type Drawing, draw, usesLegend } from "./board.ts";
import { explainMismatch, tampered } from "./mismatch.ts";
import { notationOf } from "./notation.ts";
import { dialoguePanel, type Panel, panelKey, testPanel, textPanel } from "./panel.ts";
import { type QuotedLine, quoteLine } from "./place.ts";
import { noteOnInput } from "./texts.ts";
import { printable } from "../wording.ts";

const MOST_CALLERS = 4;

/** One failing case. Show its fields in this order, with the boards and their key after `values`. */
export interface FailureView extends Drawing {
  /** The case as code, ready to paste, or the command that runs a program. Empty for a test. */
  code: string;
  /** As a Markdown code block names the language of `code`. */
  language: string;
  /** The test that failed, or the files that the case starts with. */
  setting: Panel[];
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
  /** What passed at its terminal, and the text that is wrong beside the right one. */
  panels: Panel[];
  /** What the signs in the plain text of `panels` mean. */
  panelKey: string;
  /** What this case printed. Empty if it printed nothing, or if that is shown already. */
  printed: string;
  /** It printed more than `printed` holds. */
  printedCut: boolean;
}

/** `subject` is what a sentence on a crash calls the student's code. */
export function failureView(
  found: Failure,
  result: ShownFiles & Pick<Result, "legend" | "language">,
  subject: string = "Yours",
): FailureView {
  // Where a case has no input to give, asking for some is an error like any other.
  const failure = found.program || found.stdin ? found : { ...found, dialogue: undefined };
  const { mismatch, dialogue, test, program, files = {} } = failure;
  const notation = notationOf(result);
  const {
    summary,
    notes = [],
    values = [],
    boards = [],
    panels: texts = [],
  } = explainMismatch(failure, result.legend, notation, subject);
  const given = Object.entries(failure.given).flatMap(([name, value]) => {
    const grid = revive(value);
    const label = mismatch.kind === "after" ? `${name} before` : name;
    return usesLegend(grid, result.legend, notation) ? [{ label, grid }] : [];
  });
  const isAside = dialogue?.length && mismatch.kind !== "prints";
  const panels = [
    ...(isAside ? [dialoguePanel("in the terminal", rowsOf(dialogue), failure.printedCut)] : []),
    ...texts,
  ];
  const { line, file: stoppedIn } = "line" in mismatch ? mismatch : {};
  return {
    code: printable(codeOf(failure, result, notation)),
    language: program ? "text" : notation.name,
    setting: test
      ? [testPanel(test)]
      : Object.entries(files).map(([path, text]) => textPanel(`at the start, ${path} holds`, text)),
    lineComment: notation.lineComment,
    summary: printable(summary),
    place: line === undefined ? undefined : quoteLine({ file: stoppedIn, line }, result),
    calledFrom: callersIn(mismatch).map((caller) => quoteLine(caller, result)),
    tampered: tampered(failure, notation),
    notes: [noteOnInput(failure, notation), ...notes].filter((note) => note !== undefined).map(printable),
    values,
    ...draw([...given, ...boards], result.legend, notation, "tolerance" in mismatch ? mismatch.tolerance : 0),
    panels,
    panelKey: panelKey(panels),
    printed: mismatch.kind === "prints" || dialogue ? "" : printable(failure.printed).trimEnd(),
    printedCut: failure.printedCut && panels.length === 0,
  };
}

function codeOf(failure: Failure, { file }: ShownFiles, notation: Notation): string {
  if (failure.test) return "";
  if (!failure.program) return notation.caseCode(failure.function, failure);
  return [notation.runner, ...[file?.name ?? "FILE", ...(failure.args ?? [])].map(asOneWord)].join(" ");
}

/** Windows' own shell knows only double quotes, but within those the others act on some signs. */
function asOneWord(text: string): string {
  if (/^[\p{L}\d_+=:,./-]+$/u.test(text)) return text;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", String.raw`'\''`)}'` : `"${text}"`;
}

/** Recursion passes through the same lines again and again, so each is told once. */
function callersIn(mismatch: Mismatch): Place[] {
  if (mismatch.kind !== "threw") return [];
  const { trace, calledFrom, file } = mismatch;
  const keyOf = (place: Partial<Place>): string => `${place.line} ${place.file}`;
  const frames: Place[] = trace ?? (calledFrom === undefined ? [] : [{ file, line: calledFrom }]);
  const distinct = new Map(frames.map((frame) => [keyOf(frame), frame]));
  distinct.delete(keyOf(mismatch));
  const [outermost, ...inner] = distinct.values();
  return outermost === undefined ? [] : [...inner.reverse().slice(0, MOST_CALLERS - 1), outermost];
}
