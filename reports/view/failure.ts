import { decode } from "../../grader/core/model/decode.ts";
import type { Failure, Result } from "../../grader/core/model/result.ts";
import { type Drawing, draw, usesLegend } from "./board.ts";
import { account, tampered } from "./mismatch.ts";
import { isContainer, literal } from "./show.ts";
import { clip, printable } from "../wording.ts";

const LONGEST_SOURCE_LINE = 160;

/** A line of the student's file. */
export interface Place {
  line: number;
  /** Its text, less the indentation. Empty if the result holds no file. */
  source: string;
}

/** One failing case. Show its fields in this order, with the boards and their key after `values`. */
export interface FailureView extends Drawing {
  /** The case as code, ready to paste. */
  code: string;
  /** What happened, and what was due. */
  summary: string;
  /** Where it threw, or was stopped. */
  place?: Place;
  /** The line of the function under test that led to `place`, when that is in another function. */
  calledFrom?: Place;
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

export function failureView(failure: Failure, result: Pick<Result, "legend" | "file">): FailureView {
  const { mismatch } = failure;
  const { summary, notes = [], values = [], boards = [] } = account(failure, result.legend);
  const given = Object.entries(failure.given).flatMap(([name, value]) => {
    const grid = decode(value);
    const label = mismatch.kind === "after" ? `${name} before` : name;
    return usesLegend(grid, result.legend) ? [{ label, grid }] : [];
  });
  const calledFrom = mismatch.kind === "threw" ? mismatch.calledFrom : undefined;
  return {
    code: printable(caseCode(failure)),
    summary: printable(summary),
    place: "line" in mismatch && mismatch.line !== undefined ? placeOf(mismatch.line, result.file) : undefined,
    calledFrom: calledFrom === undefined ? undefined : placeOf(calledFrom, result.file),
    tampered: tampered(failure),
    notes: notes.filter((note) => note !== undefined),
    values,
    ...draw([...given, ...boards], result.legend, "tolerance" in mismatch ? mismatch.tolerance : 0),
    printed: mismatch.kind === "prints" ? "" : printable(failure.printed).trimEnd(),
    printedCut: failure.printedCut,
  };
}

export function placeOf(line: number, file: Result["file"]): Place {
  const source = file?.text.split(/\r\n?|\n/, line)[line - 1] ?? "";
  return { line, source: printable(clip(source.trim(), LONGEST_SOURCE_LINE)) };
}

/** A case as a student would type it. A call's plain arguments stand in the call, and all else is a constant. */
function caseCode(call: Pick<Failure, "function" | "given" | "script" | "repeat">): string {
  const given = Object.entries(call.given).map(([name, value]) => ({ name, value: decode(value) }));
  const isNamed = ({ value }: { value: unknown }): boolean => call.script !== undefined || isContainer(value);
  const constants = given.filter(isNamed).map(({ name, value }) => `const ${name} = ${literal(value)};`);
  const args = given.map((each) => (isNamed(each) ? each.name : literal(each.value)));
  const { repeat = 1 } = call;
  const note = repeat > 1 ? [`// The check runs this ${repeat} times, as the answer can vary.`] : [];
  return [...constants, ...note, call.script?.trimEnd() ?? `${call.function}(${args.join(", ")});`].join("\n");
}
