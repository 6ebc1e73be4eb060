// What went wrong in one case, in words.
import { namesErrorClass } from "../../grader/core/checks/compare.ts";
import { revive } from "../../grader/core/values/revive.ts";
import type { Failure, Mismatch } from "../../grader/core/model/result.ts";
import type { Legend } from "../../grader/core/model/suite.ts";
import { isContainer } from "../../grader/core/values/value.ts";
import type { Notation } from "../../grader/core/ports.ts";
import { type Explanation, LONGEST_ERROR } from "./explanation.ts";
import { type BoardToDraw, isGrid, isTable, usesLegend } from "./board.ts";
import { explainCrash } from "./crash.ts";
import { betweenTexts, type Comparison, difference, likeYours, sharedRows } from "./difference.ts";
import { wrongText } from "./texts.ts";
import { clip, list, sentence } from "../wording.ts";

/** A value up to this long stands in a sentence. A longer one gets a line of its own. */
const LONGEST_INLINE = 30;

/** How a sentence on an answer begins, and how it goes on. */
const ANSWERS = {
  call: ["Yours returned", "should return"],
  script: ["The last line gave", "should give"],
  test: ["Yours gave", "should give"],
};

type Kind<K> = Extract<Mismatch, { kind: K }>;

export function explainMismatch(failure: Failure, legend: Legend, notation: Notation, subject: string): Explanation {
  const { mismatch } = failure;
  switch (mismatch.kind) {
    case "returns":
      return wrongAnswer(mismatch, failure.script === undefined ? "call" : "script", notation);
    case "after":
      return wrongArgument(mismatch, failure, notation);
    case "prints":
      return failure.dialogue || mismatch.by || mismatch.ignore
        ? wrongText(mismatch, failure, notation)
        : wrongOutput(mismatch, notation);
    case "stderr":
    case "writes":
      return wrongText(mismatch, failure, notation);
    case "exit":
      return wrongExit(mismatch);
    case "assertion":
      return failedAssertion(mismatch, notation);
    case "throws":
      return wrongError(mismatch, notation);
    case "judged":
      return failure.program ? { summary: sentence(mismatch.message) } : judged(mismatch, legend, notation);
    default:
      return explainCrash(mismatch, failure, notation, subject);
  }
}

function wrongAnswer(mismatch: Kind<"returns">, from: keyof typeof ANSWERS, notation: Notation): Explanation {
  const { show, nothing } = notation;
  const { acceptedCount, anyOrder, tolerance } = mismatch;
  const actual = revive(mismatch.actual);
  const accepted = mismatch.accepted.map((answer) => likeYours(revive(answer), actual));
  const [expected] = accepted;
  const [yours, should] = ANSWERS[from];
  if (from === "call" && expected === nothing)
    return { summary: `${yours} ${show(actual)}. It should return nothing.` };

  const how = { notation, path: "result", subject: "The result", anyOrder, tolerance };
  const notes = notesOnAnswer(actual, expected, acceptedCount, how);
  const summary = `${yours} a wrong answer.`;
  if (acceptedCount === 1 && !anyOrder && isTable(expected) && isGrid(actual)) {
    return { summary, notes, boards: sideBySide(actual, expected) };
  }
  const others = acceptedCount - accepted.length;
  const answers = [...accepted.map((answer) => show(answer)), ...(others > 0 ? [`one of ${others} more`] : [])];
  if ([show(actual), ...answers].every((text) => text.length <= LONGEST_INLINE)) {
    return { summary: `${yours} ${show(actual)}. It ${should} ${list(answers, "or")}.`, notes };
  }
  return { summary, notes, values: labelled(show(actual), ...answers) };
}

function failedAssertion({ message, actual, expected }: Kind<"assertion">, notation: Notation): Explanation {
  const said = clip(message.trim(), LONGEST_ERROR);
  // A test may tell apart what a case would not, such as two equal arrays. Only its own words can explain that.
  if (
    actual === undefined ||
    expected === undefined ||
    !difference(revive(actual), revive(expected), { notation, path: "" })
  ) {
    return { summary: said ? `The test failed: ${said}` : "The test failed." };
  }
  const answer = {
    kind: "returns" as const,
    actual,
    accepted: [expected],
    acceptedCount: 1,
    anyOrder: false,
    tolerance: 0,
  };
  const { notes = [], ...rest } = wrongAnswer(answer, "test", notation);
  return {
    ...rest,
    notes: [...notes, said && !notation.isStockMessage(message) ? `The test says: ${said}` : undefined],
  };
}

function wrongExit({ actual, expected }: Kind<"exit">): Explanation {
  const due = expected === "failure" ? "any status but 0" : `status ${expected}`;
  return {
    summary: `Yours ended with exit status ${actual}. It should end with ${due}.`,
    notes: ["Status 0 says that all went well, and is what a program gives when it just reaches its end."],
  };
}

function notesOnAnswer(
  actual: unknown,
  expected: unknown,
  acceptedCount: number,
  how: Comparison,
): Explanation["notes"] {
  const { notation, anyOrder, tolerance } = how;
  if (actual === notation.nothing) return notation.explainNothing(expected);
  // Two numbers or two booleans need no more words, and of several right answers none is the one to compare with.
  const isPlain = !isContainer(actual) && typeof actual !== "string";
  const needsWords = notation.kindOf(actual) !== notation.kindOf(expected) || (!isPlain && acceptedCount === 1);
  return [
    needsWords ? difference(actual, expected, how) : undefined,
    anyOrder ? "The order does not matter." : sharedRows(actual, how),
    tolerance ? `A number may be off by up to ${tolerance}.` : undefined,
  ];
}

/** Whether it changed an argument that it should have left alone. */
export function tampered({ mismatch, given }: Failure, notation: Notation): boolean {
  if (mismatch.kind !== "after") return false;
  return !difference(revive(given[mismatch.argument]), revive(mismatch.expected), { notation, path: "" });
}

function wrongArgument(mismatch: Kind<"after">, failure: Failure, notation: Notation): Explanation {
  const name = mismatch.argument;
  const how = { notation, path: name };
  const [before, actual, due] = [failure.given[name], mismatch.actual, mismatch.expected].map(revive);
  const isTampered = tampered(failure, notation);
  const expected = isTampered ? due : likeYours(due, actual);
  let summary = `Afterwards, ${name} does not hold what it should.`;
  if (isTampered) summary = `Yours changed ${name}. It should leave ${name} as it was.`;
  else if (!difference(actual, before, how)) summary = `Yours left ${name} as it was. It should change it.`;
  const notes = [difference(actual, expected, how), sharedRows(actual, how)];
  if (isTable(expected) && isGrid(actual)) return { summary, notes, boards: sideBySide(actual, expected) };
  return { summary, notes, values: labelled(notation.show(actual), notation.show(expected)) };
}

function wrongOutput({ actual, expected }: Kind<"prints">, notation: Notation): Explanation {
  const { show } = notation;
  const [yours, right] = [actual, expected].map((text) =>
    text.trimEnd() === "" ? [] : text.trimEnd().split(/[ \t]*\r?\n/),
  );
  const summary = yours.length === 0 ? "Yours printed nothing." : "Yours printed the wrong text.";
  const at = right.findIndex((line, index) => line !== yours[index]);
  let note = `Line ${right.length + 1}, ${show(yours[right.length])}, should not be printed.`;
  if (at >= yours.length) note = `Line ${at + 1}, ${show(right[at])}, is missing.`;
  else if (at >= 0) note = `In line ${at + 1}, ${betweenTexts(yours[at], right[at], notation)}.`;
  const most = Math.max(at, right.length) + 3;
  const quoted = [yours, right].map((lines) => lines.slice(0, most).map((line) => show(line)));
  return { summary, notes: [note], values: labelled(...quoted.map((lines) => lines.join("\n") || "(nothing)")) };
}

function wrongError(
  { expected, error, actual }: Kind<"throws">,
  { show, words, nothing, errorsGoByClass }: Notation,
): Explanation {
  const saying = `an error${expected === "" ? "" : ` that says ${show(expected)}`}`;
  const due = `It should ${words.throw} ${errorsGoByClass && namesErrorClass(expected) ? expected : saying}.`;
  if (error !== undefined) return { summary: `Yours ${words.threw} ${show(error, LONGEST_ERROR)}. ${due}` };
  return { summary: `Yours returned ${show(actual === undefined ? nothing : revive(actual))}. ${due}` };
}

function judged({ message, actual }: Kind<"judged">, legend: Legend, notation: Notation): Explanation {
  const summary = sentence(message);
  if (actual === undefined) return { summary };
  const answer = revive(actual);
  const isBoard = usesLegend(answer, legend, notation) || isTable(answer);
  if (isBoard) return { summary, boards: [{ label: "yours", grid: answer }] };
  return { summary, values: labelled(notation.show(answer)) };
}

function sideBySide(actual: unknown[][], expected: unknown[][]): BoardToDraw[] {
  return [
    { label: "yours", grid: actual, against: expected },
    { label: "should be", grid: expected, against: actual },
  ];
}

/** Yours, and then each right one. */
function labelled(...texts: string[]): Explanation["values"] {
  return texts.map((text, index) => ({ label: ["yours", "should be"][index] ?? "or", text }));
}
