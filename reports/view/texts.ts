// What went wrong with the text that a case printed or wrote, and with its input.
import { keyOfLine, linesOf } from "../../grader/core/checks/loosen.ts";
import { type Parting, partingOf, sharedStart } from "../../grader/core/checks/match-text.ts";
import { plainReading, readingsOf, rowsOf } from "../../grader/core/checks/readings.ts";
import type { Ignored } from "../../grader/core/model/dialogue.ts";
import type { Failure, Mismatch } from "../../grader/core/model/result.ts";
import type { Notation } from "../../grader/core/ports.ts";
import { betweenTexts } from "./difference.ts";
import { dialoguePanel, type Mark, type Panel, textPanel } from "./panel.ts";
import { count, list, listFirst } from "../wording.ts";

const LONGEST_QUOTED = 70;
const MOST_UNREAD_SHOWN = 3;
/** Finding the column takes time by the square of this. */
const LONGEST_LOOSE_LINE = 500;

const IGNORED: Record<Ignored, string> = {
  case: "capital letters",
  spaces: "spaces",
  punctuation: "punctuation",
  prompts: "the words of prompts",
};

type WrongText = Extract<Mismatch, { kind: "prints" | "stderr" | "writes" }>;

export interface TextAccount {
  summary: string;
  notes: (string | undefined)[];
  /** Yours, and the right one if there is a whole text to show. */
  panels: Panel[];
}

export function wrongText(mismatch: WrongText, failure: Failure, notation: Notation): TextAccount {
  const { kind, actual, expected, by, ignore = [] } = mismatch;
  const { subject, summary, labels } = wordsFor(mismatch);
  const dialogue = kind === "prints" ? failure.dialogue : undefined;
  const rows = dialogue && rowsOf(dialogue);
  const yours = (mark?: Mark): Panel[] => {
    if (kind === "writes" && mismatch.absent) return [];
    return [rows ? dialoguePanel(labels[0], rows, failure.printedCut, mark) : textPanel(labels[0], actual, mark)];
  };
  const closing = [
    kind === "prints" && failure.printedCut ? "Yours printed more than the limit, and the rest was cut." : undefined,
    ignore.length > 0 ? `This check ignores ${list(ignore.map((each) => IGNORED[each]))}.` : undefined,
  ];
  if (by) return { summary, notes: [lackedBy(subject, mismatch, notation), ...closing], panels: yours() };

  const parting = partingOf(dialogue ? readingsOf(dialogue, ignore) : [plainReading(actual)], expected, ignore);
  if (!parting || yours().length === 0) {
    return { summary, notes: closing, panels: [...yours(), textPanel(labels[1], expected)] };
  }
  const texts = rows?.map(({ text }) => text) ?? linesOf(actual);
  const { marks, note } = firstDifference(parting, texts, mismatch, notation);
  const runsOn = parting.lines.some((line) => line.rows.length > 1 && texts[line.rows[0]] !== "");
  const onPrompts = runsOn ? "What is typed is not output, so a prompt runs on into what is printed next." : undefined;
  const panels = [...yours(marks[0]), textPanel(labels[1], expected, marks[1])];
  return { summary, notes: [note, onPrompts, ...closing], panels };
}

function wordsFor(mismatch: WrongText): { subject: string; summary: string; labels: [string, string] } {
  const isEmpty = mismatch.actual === "";
  if (mismatch.kind === "writes") {
    const { path, absent } = mismatch;
    const summary = absent
      ? `Yours did not write ${path}.`
      : `Afterwards, ${path} ${isEmpty ? "is empty" : "holds the wrong text"}.`;
    return { subject: path, summary, labels: [`your ${path}`, `${path} should hold`] };
  }
  if (mismatch.kind === "stderr") {
    const summary = `Yours wrote ${isEmpty ? "nothing" : "the wrong text"} to standard error.`;
    return { subject: "Standard error", summary, labels: ["your standard error", "should be"] };
  }
  const nothing = mismatch.ignore?.includes("prompts") ? "no answer" : "nothing";
  const summary = `Yours printed ${isEmpty ? nothing : "the wrong text"}.`;
  return { subject: "What it prints", summary, labels: ["yours", "should print"] };
}

function lackedBy(subject: string, { by, expected, after, actual }: WrongText, { show }: Notation): string {
  if (by === "matches") return `${subject} should match the regular expression /${expected}/.`;
  const order = after === undefined ? "" : `, somewhere after ${show(after, LONGEST_QUOTED)}`;
  const isInLongerWord = after === undefined && actual.includes(expected);
  return `${subject} should hold ${show(expected)}${order}${isInLongerWord ? ", and not as a part of another word or number" : ""}.`;
}

/** `texts` are those of the rows on the screen. One line of output spans several of them where a prompt runs on. */
function firstDifference(
  { lines, yours, right }: Parting,
  texts: string[],
  { expected, ignore = [] }: WrongText,
  notation: Notation,
): { marks: [Mark, Mark]; note: string } {
  const quoted = (text: string): string => (text === "" ? "an empty line" : notation.show(text, LONGEST_QUOTED));
  const [line, due] = [lines[yours], linesOf(expected).at(right)];
  if (!line) {
    const marks: [Mark, Mark] = [
      { line: texts.length, column: 0 },
      { line: right, column: 0 },
    ];
    return { marks, note: `Yours ends where it should go on with ${quoted(due!)}.` };
  }
  const column = rightUpTo(line.text, due ?? "", ignore);
  let [row, start] = [0, 0];
  while (row < line.rows.length - 1 && start + texts[line.rows[row]].length <= column) {
    start += texts[line.rows[row++]].length;
  }
  const marks: [Mark, Mark] = [
    { line: line.rows[row], column: column - start },
    { line: right, column: rightUpTo(due ?? "", line.text, ignore) },
  ];
  if (due === undefined)
    return { marks, note: `Yours goes on with ${quoted(line.text.trimEnd())} where it should end.` };
  const isExact = ignore.every((each) => each === "prompts");
  const [has, wants] = [line.text, due].map((text) => text.slice(isExact ? start : 0).trimEnd());
  const detail = isExact && has !== "" && wants !== "" ? `: ${betweenTexts(has, wants, notation)}` : "";
  return { marks, note: `Yours has ${quoted(has)} where it should have ${quoted(wants)}${detail}.` };
}

/** How much of the start of `text` agrees with `other`, by what the check looks at. */
function rightUpTo(text: string, other: string, ignore: Ignored[]): number {
  const whole = keyOfLine(other, ignore) ?? "";
  const agrees = (length: number): boolean => whole.startsWith(keyOfLine(text.slice(0, length), ignore) ?? "");
  let length = sharedStart(text, other);
  const isLoose = ignore.some((each) => each !== "prompts");
  while (isLoose && length < Math.min(text.length, LONGEST_LOOSE_LINE) && agrees(length + 1)) length++;
  // Half of a character cannot be shown.
  return /[\udc00-\udfff]/.test(text[length] ?? "") ? length - 1 : length;
}

/** A sentence on input that ran out or was left unread. */
export function noteOnInput({ dialogue, stdin = [], mismatch }: Failure, { show }: Notation): string | undefined {
  if (!dialogue) return undefined;
  const given = stdin.length === 0 ? "no input" : `only ${count(stdin.length, "line")}`;
  const end = rowsOf(dialogue).find(({ read }) => read?.kind === "no-input");
  if (end) {
    const ranOut = `Yours ran out of input: this case types ${given}, and yours asked for more.`;
    const mayBeMeant = end.text === "" && !["threw", "never-settled", "out-of-steps"].includes(mismatch.kind);
    return mayBeMeant ? `${ranOut} That is no fault if it should read until the input ends.` : ranOut;
  }
  const unread = stdin.slice(dialogue.filter(({ kind }) => kind === "typed").length);
  if (unread.length === 0) return undefined;
  const lines = listFirst(
    MOST_UNREAD_SHOWN,
    unread.map((line) => show(line, LONGEST_QUOTED)),
  );
  return `Yours left ${count(unread.length, "line")} of the input unread: ${lines}.`;
}
