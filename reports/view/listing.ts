import type { LineComment } from "../../grader/core/model/comment.ts";
import type { Place } from "../../grader/core/model/place.ts";
import type { Result } from "../../grader/core/model/result.ts";
import { answersIn, filesIn, type ShownFile } from "../../grader/core/model/shown-files.ts";
import type { Notation } from "../../grader/core/ports.ts";
import type { ResultView } from "./view.ts";
import { printable } from "../wording.ts";

/** A file within the size limit can still be a quarter of a million empty lines. */
const MOST_LINES = 3000;

export const PROSE = { name: "text", isComment: (): boolean => false };

/** Something said about one line. */
interface Remark {
  kind: "fault" | "advice" | "ta";
  label: string;
  message: string;
}

/** A stretch of a line in one colour. `kind` is empty for plain text. */
export interface Stretch {
  text: string;
  kind: string;
}

export interface Line {
  number: number;
  anchor: string;
  text: string;
  isComment: boolean;
  /** Once it is highlighted. */
  stretches?: Stretch[];
  remarks: Remark[];
}

export interface Listing {
  /** As a place gives it, but empty for the main one. */
  file: string;
  name: string;
  /** As a Markdown code block names it. */
  language: string;
  lines: Line[];
  /** How many more lines the file has. */
  leftOut: number;
}

/** The id of a line in a page's listings. */
export function lineAnchor({ file, line }: Place): string {
  return file === undefined ? `line-${line}` : `line-${line}-of-${file.replace(/[^\p{L}\p{N}.-]/gu, "_")}`;
}

export function listing({ file, name, text }: ShownFile, notation: Pick<Notation, "name" | "isComment">): Listing {
  const all = text.trimEnd().split(/\r\n?|\n/);
  const lines = all.slice(0, MOST_LINES).map((line, index) => ({
    number: index + 1,
    anchor: lineAnchor({ file, line: index + 1 }),
    text: printable(line),
    isComment: notation.isComment(line),
    remarks: [],
  }));
  return {
    file: file ?? "",
    name: printable(name),
    language: notation.name,
    lines,
    leftOut: all.length - lines.length,
  };
}

/** A student's files, with each comment, what does not compile and each finding beside its line. */
export function annotatedListings(result: Result, { broken, rules }: ResultView, notation: Notation): Listing[] {
  const listings = new Map(filesIn(result).map((each) => [each.file, listing(each, notation)]));
  // A written answer has its lines numbered only if a TA has commented on one.
  for (const answer of answersIn(result).filter(({ file }) => hasCommentsBeside(result, file))) {
    listings.set(answer.file, listing(answer, PROSE));
  }
  const add = ({ file, line, message }: Place & { message: string }, kind: Remark["kind"], label: string): void => {
    const lines = listings.get(file)?.lines;
    lines?.[Math.min(Math.max(line, 1), lines.length) - 1].remarks.push({ kind, label, message });
  };
  for (const comment of result.lineComments?.filter(isBeside) ?? []) {
    add({ ...comment, message: printable(comment.message) }, "ta", "Your TA");
  }
  for (const piece of broken) add(piece, "fault", "Left out");
  for (const { rule, advice, findings } of rules) {
    for (const finding of findings) add(finding, advice ? "advice" : "fault", advice ? `Advice (${rule})` : rule);
  }
  return [...listings.values()];
}

export function hasCommentsBeside({ lineComments = [] }: Result, file: string | undefined): boolean {
  return lineComments.some((comment) => comment.file === file && isBeside(comment));
}

function isBeside({ apart, line }: LineComment): boolean {
  return !apart && line <= MOST_LINES;
}

/** Each line that has a comment beside it, once, with its name. */
export function commentedLines({ lineComments = [] }: Result): (Place & { at: string })[] {
  const places = lineComments.filter(isBeside).toSorted((a, b) => a.line - b.line);
  return [...new Map(places.map((each) => [lineName(each), { ...each, at: `line ${lineName(each)}` }])).values()];
}

function lineName({ file, line }: Place): string {
  return printable(file ? `${line} of ${file}` : `${line}`);
}

export interface CommentApart {
  /** Where its line was. */
  about: string;
  code: string | undefined;
  message: string;
}

/** The comments on lines that the listings do not have. */
export function commentsApart({ lineComments = [] }: Result): CommentApart[] {
  return lineComments
    .filter((comment) => !isBeside(comment))
    .map(({ file, line, apart, message }) => ({
      about: `Line ${lineName({ file, line })}${apart?.code === undefined ? "" : ", as it was when your TA read it"}`,
      code: apart?.code && printable(apart.code),
      message: printable(message),
    }));
}

/** A listing as plain text. */
export function listingText({ lines }: Listing): string {
  const width = String(lines.length).length;
  const rows = lines.flatMap(({ number, text, remarks }) => [
    `${String(number).padStart(width)} | ${text}`.trimEnd(),
    ...remarks.flatMap(({ label, message }) =>
      `${label}: ${message}`.split("\n").map((row, at) => `${" ".repeat(width)} ${at === 0 ? "^" : " "} ${row}`),
    ),
  ]);
  return rows.join("\n");
}
