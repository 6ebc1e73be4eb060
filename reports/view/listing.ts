import type { Notation } from "../../grader/core/ports.ts";
import type { ResultView } from "./view.ts";
import { printable } from "../wording.ts";

/** A file within the size limit can still be a quarter of a million empty lines. */
const MOST_LINES = 3000;

/** Something said about one line. */
interface Remark {
  kind: "fault" | "advice";
  label: string;
  message: string;
}

export interface Line {
  number: number;
  text: string;
  isComment: boolean;
  remarks: Remark[];
}

export interface Listing {
  lines: Line[];
  /** How many more lines the file has. */
  leftOut: number;
}

export function listing(text: string, notation: Notation): Listing {
  const all = text.trimEnd().split(/\r\n?|\n/);
  const lines = all.slice(0, MOST_LINES).map((line, index) => ({
    number: index + 1,
    text: printable(line),
    isComment: notation.isComment(line),
    remarks: [],
  }));
  return { lines, leftOut: all.length - lines.length };
}

/** A student's file, with what does not compile and each finding beside its line. */
export function annotatedListing(text: string, { broken, rules }: ResultView, notation: Notation): Listing {
  const { lines, leftOut } = listing(text, notation);
  const beside = (line: number): Remark[] => lines[Math.min(Math.max(line, 1), lines.length) - 1].remarks;
  for (const { line, message } of broken) beside(line).push({ kind: "fault", label: "Left out", message });
  for (const { rule, advice, findings } of rules) {
    const [kind, label] = advice ? (["advice", `Advice (${rule})`] as const) : (["fault", rule] as const);
    for (const { line, message } of findings) beside(line).push({ kind, label, message });
  }
  return { lines, leftOut };
}

/** The same as plain text. */
export function listingText({ lines }: Listing): string {
  const width = String(lines.length).length;
  const rows = lines.flatMap(({ number, text, remarks }) => [
    `${String(number).padStart(width)} | ${text}`.trimEnd(),
    ...remarks.map(({ label, message }) => `${" ".repeat(width)} ^ ${label}: ${message}`),
  ]);
  return rows.join("\n");
}
