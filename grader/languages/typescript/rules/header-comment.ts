import { list } from "../../../core/text/words.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { openingComments, wordsOf } from "../syntax/comments.ts";
import { lineOf } from "../syntax/parse.ts";
import { isPlaceholder, leftIn, placeholdersIn } from "../syntax/placeholders.ts";
import { quote } from "../syntax/wording.ts";
import type { FindingAt } from "./rule.ts";

const LABELLED = /^([^:]{1,30}):(.*)$/;
const PERSON_LABEL = /\b(student|name|author|id|number|no|description)\b\s*[:#]?/gi;
const NUMBER = /\p{Nd}(?:[ .-]?\p{Nd}){3}|\b(?:number|id|no|student)\b[ .:#]*\w*\d|(?:#|\b\p{L})\d{3}/iu;
const FIELD = /^(?:name|author|student number|student id|description)\s*:\s*(.*)$/i;

export function headerComment(analysed: AnalysedFile): FindingAt[] {
  const message = isExempt(analysed) ? undefined : complaint(analysed);
  return message ? [{ line: 1, message, position: 0 }] : [];
}

/** The lines that the student wrote at the top of the file. */
export function headerOf(analysed: AnalysedFile): string[] {
  return analysed.ownComments(openingComments(analysed.file).flat());
}

/** Nothing is written yet, or the header itself may be what did not compile. */
function isExempt(analysed: AnalysedFile): boolean {
  const { file, broken, declarations, starters } = analysed;
  const firstLine = lineOf(file);
  if (broken.some(({ from, names }) => from < firstLine && names.length === 0)) return true;
  return declarations.every(({ name }) =>
    starters.some((starter) =>
      starter.stubs.has(name) ? analysed.isStub(name) : starter.declarations.some((given) => given.name === name),
    ),
  );
}

function complaint(analysed: AnalysedFile): string | undefined {
  const lines = openingComments(analysed.file).flat();
  const template = analysed.starters.flatMap(({ header }) => header);
  const blanks = placeholdersIn(template).map((line) => LABELLED.exec(line)?.[2].trim() || line);
  const left =
    leftIn([...lines, ...lines.map((line) => LABELLED.exec(line)?.[2] ?? "")], blanks) ??
    lines.map((line) => FIELD.exec(line)?.[1] ?? "").find(isPlaceholder);
  if (left) return `The comment at the top of the file still says ${quote(left)}. Put your own words in its place.`;

  const own = headerOf(analysed);
  if (own.length === 0)
    return "Start the file with a comment that gives your name, your student number and what the file is for.";
  const labels = template.flatMap((line) => LABELLED.exec(line)?.[1] ?? []);
  const empty = emptyLabels(own, labels);
  if (empty.length > 0)
    return `The comment at the top of the file has nothing after ${list(empty.map(quote))}. Fill it in.`;
  if (!own.some((line) => NUMBER.test(line) || hasLetteredNumber(line)))
    return "Add your student number to the comment at the top of the file.";
  if (lacksName(own)) return "Add your name to the comment at the top of the file.";
  return saysTwoThings(own)
    ? undefined
    : "The comment at the top of the file needs both your name and what the file is for.";
}

/** Some institutions' ids have no digit. */
function hasLetteredNumber(line: string): boolean {
  const [, label = "", value = ""] = LABELLED.exec(line) ?? [];
  return /\b(number|id)\b/i.test(label) && wordsOf(value).length > 0;
}

/** The starter's labels that have nothing beside them, and nothing under them either. */
function emptyLabels(lines: string[], labels: string[]): string[] {
  const written = lines.filter((line) => line !== "");
  const isLabelled = (line: string): boolean => labels.some((label) => line.startsWith(`${label}:`));
  return written.filter((line, index) => {
    const next = written[index + 1];
    return labels.some((label) => line === `${label}:`) && (next === undefined || isLabelled(next));
  });
}

/** It holds a bare number and a description, and no word of that could be a name. */
function lacksName(lines: string[]): boolean {
  const isNumber = (line: string): boolean => /^student (number|id)\s*:[\s\d-]+$/i.test(line);
  const isNameless = (line: string): boolean =>
    /^Description: [A-Za-z][a-z ,.:]+$/.test(line) && !/\b(by|name|author)\b/.test(line);
  return lines.some(isNameless) && lines.every((line) => isNumber(line) || isNameless(line));
}

/** No program can tell a name from a description in every language. This asks only for enough text to hold both. */
function saysTwoThings(lines: string[]): boolean {
  const fields = lines.flatMap((line) =>
    line.replace(PERSON_LABEL, "|").split(/[|,;:()、，–—]| - |\w{0,4}\p{Nd}{4,}/u),
  );
  const texts = fields.filter((field) => /\p{L}/u.test(field));
  return (
    texts.length >= 2 || texts.some((text) => wordsOf(text).length >= 4 || /[^\p{Script=Latin}\P{L}]{6}/u.test(text))
  );
}
