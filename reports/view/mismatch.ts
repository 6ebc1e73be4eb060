// What went wrong in one case, in words.
import { decode } from "../../grader/core/model/decode.ts";
import type { Failure, Mismatch } from "../../grader/core/model/result.ts";
import type { Legend } from "../../grader/core/model/suite.ts";
import { type BoardToDraw, isGrid, isTable, usesLegend } from "./board.ts";
import { betweenTexts, difference, sharedRows } from "./difference.ts";
import { explainError } from "./explain.ts";
import { isContainer, kindOf, show } from "./show.ts";
import { clip, list, sentence } from "../wording.ts";

/** A value up to this long stands in a sentence. A longer one gets a line of its own. */
const LONGEST_INLINE = 30;
const LONGEST_ERROR = 300;

export interface Account {
  summary: string;
  notes?: (string | undefined)[];
  values?: { label: string; text: string }[];
  boards?: BoardToDraw[];
}

type Kind<K> = Extract<Mismatch, { kind: K }>;

export function account(failure: Failure, legend: Legend): Account {
  const { mismatch } = failure;
  switch (mismatch.kind) {
    case "returns":
      return wrongAnswer(mismatch, failure.script !== undefined);
    case "after":
      return wrongArgument(mismatch, failure);
    case "prints":
      return wrongOutput(mismatch);
    case "throws":
      return wrongError(mismatch);
    case "judged":
      return judged(mismatch, legend);
    case "threw":
      return {
        summary: `Yours stopped with an error: ${clip(mismatch.error, LONGEST_ERROR)}`,
        notes: [explainError(mismatch.error)],
      };
    case "too-deep":
      return {
        summary: "Yours kept calling itself and never came back.",
        notes: ["A function that calls itself needs a case in which it stops, and every call must come closer to it."],
      };
    case "out-of-steps":
      return {
        summary: "Yours ran far longer than a right answer needs, so it was stopped.",
        notes: ["That is usually a loop that never ends. Does every turn bring it closer to stopping?"],
      };
    case "out-of-memory":
      return {
        summary: "Yours kept taking more and more memory, so it was stopped.",
        notes: ["That is usually a loop that keeps adding to an array or a string."],
      };
  }
}

function wrongAnswer(mismatch: Kind<"returns">, isScript: boolean): Account {
  const actual = decode(mismatch.actual);
  const accepted = mismatch.accepted.map(decode);
  const [expected] = accepted;
  const [yours, should] = isScript ? ["The last line gave", "should give"] : ["Yours returned", "should return"];
  if (!isScript && expected === undefined) return { summary: `${yours} ${show(actual)}. It should return nothing.` };

  const notes = notesOnAnswer(actual, expected, mismatch);
  const summary = `${yours} a wrong answer.`;
  if (mismatch.acceptedCount === 1 && !mismatch.anyOrder && isTable(expected) && isGrid(actual)) {
    return { summary, notes, boards: sideBySide(actual, expected) };
  }
  const others = mismatch.acceptedCount - accepted.length;
  const answers = [...accepted.map((answer) => show(answer)), ...(others > 0 ? [`one of ${others} more`] : [])];
  if ([show(actual), ...answers].every((text) => text.length <= LONGEST_INLINE)) {
    return { summary: `${yours} ${show(actual)}. It ${should} ${list(answers, "or")}.`, notes };
  }
  const values = answers.map((text, index) => ({ label: index === 0 ? "should be" : "or", text }));
  return { summary, notes, values: [{ label: "yours", text: show(actual) }, ...values] };
}

function notesOnAnswer(actual: unknown, expected: unknown, mismatch: Kind<"returns">): Account["notes"] {
  if (actual === undefined) {
    return [
      "A function gives undefined when it ends without returning a value, or returns something that is not there.",
      expected === false ? "An if takes undefined for false, but the answer must be false itself." : undefined,
    ];
  }
  // Two numbers or two booleans need no more words, and of several right answers none is the one to compare with.
  const isPlain = !isContainer(actual) && typeof actual !== "string";
  const needsWords = kindOf(actual) !== kindOf(expected) || (!isPlain && mismatch.acceptedCount === 1);
  return [
    needsWords ? difference(actual, expected, "result", mismatch)?.replace(/^result /, "The result ") : undefined,
    mismatch.anyOrder ? "The order does not matter." : sharedRows(actual, "result"),
    mismatch.tolerance > 0 ? `A number may be off by up to ${mismatch.tolerance}.` : undefined,
  ];
}

/** Whether it changed an argument that it should have left alone. */
export function tampered({ mismatch, given }: Failure): boolean {
  if (mismatch.kind !== "after") return false;
  return !difference(decode(given[mismatch.argument]), decode(mismatch.expected), mismatch.argument);
}

function wrongArgument(mismatch: Kind<"after">, failure: Failure): Account {
  const name = mismatch.argument;
  const [before, actual, expected] = [failure.given[name], mismatch.actual, mismatch.expected].map(decode);
  let summary = `Afterwards, ${name} does not hold what it should.`;
  if (tampered(failure)) summary = `Yours changed ${name}. It should leave ${name} as it was.`;
  else if (!difference(actual, before, name)) summary = `Yours left ${name} as it was. It should change it.`;
  const notes = [difference(actual, expected, name), sharedRows(actual, name)];
  if (isTable(expected) && isGrid(actual)) return { summary, notes, boards: sideBySide(actual, expected) };
  return { summary, notes, values: pair(show(actual), show(expected)) };
}

function wrongOutput({ actual, expected }: Kind<"prints">): Account {
  const [yours, right] = [actual, expected].map((text) =>
    text.trimEnd() === "" ? [] : text.trimEnd().split(/[ \t]*\r?\n/),
  );
  const summary = yours.length === 0 ? "Yours printed nothing." : "Yours printed the wrong text.";
  const at = right.findIndex((line, index) => line !== yours[index]);
  let note = `Line ${right.length + 1}, ${show(yours[right.length])}, should not be printed.`;
  if (at >= yours.length) note = `Line ${at + 1}, ${show(right[at])}, is missing.`;
  else if (at >= 0) note = `In line ${at + 1}, ${betweenTexts(yours[at], right[at])}.`;
  const quoted = (lines: string[]): string =>
    lines
      .slice(0, Math.max(at, right.length) + 3)
      .map((line) => show(line))
      .join("\n") || "(nothing)";
  return { summary, notes: [note], values: pair(quoted(yours), quoted(right)) };
}

function wrongError({ expected, error, actual }: Kind<"throws">): Account {
  const due = `It should throw an error${expected === "" ? "" : ` that says ${show(expected)}`}.`;
  if (error !== undefined) return { summary: `Yours threw ${show(error, LONGEST_ERROR)}. ${due}` };
  return { summary: `Yours returned ${show(actual === undefined ? undefined : decode(actual))}. ${due}` };
}

function judged({ message, actual }: Kind<"judged">, legend: Legend): Account {
  const summary = sentence(message);
  if (actual === undefined) return { summary };
  const answer = decode(actual);
  const isBoard = usesLegend(answer, legend) || isTable(answer);
  if (isBoard) return { summary, boards: [{ label: "yours", grid: answer }] };
  return { summary, values: [{ label: "yours", text: show(answer) }] };
}

function sideBySide(actual: unknown[][], expected: unknown[][]): BoardToDraw[] {
  return [
    { label: "yours", grid: actual, against: expected },
    { label: "should be", grid: expected, against: actual },
  ];
}

function pair(actual: string, expected: string): Account["values"] {
  return [
    { label: "yours", text: actual },
    { label: "should be", text: expected },
  ];
}
