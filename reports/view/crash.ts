// Why a case gave no answer, in words.
import type { Crash } from "../../grader/core/model/execution.ts";
import type { Failure } from "../../grader/core/model/result.ts";
import type { Notation } from "../../grader/core/ports.ts";
import { clip } from "../wording.ts";
import { type Explanation, LONGEST_ERROR } from "./explanation.ts";

const TOO_DEEP_FOR_A_BROWSER: Explanation = {
  summary: "This browser cannot check this case: the calls went deeper than it has room for.",
  notes: [
    "That is usually a function that calls itself and never stops. It needs a case in which it stops, and every call must come closer to it.",
    "Step through it to see whether yours does. If it would stop, it may be right: marking has room for deeper calls.",
  ],
};

/** `subject` is what the sentence calls the student's code. */
export function explainCrash(crash: Crash, failure: Failure, notation: Notation, subject: string): Explanation {
  const ranOut = failure.dialogue?.some(({ kind }) => kind === "no-input");
  switch (crash.kind) {
    case "threw":
      return {
        summary: `${failure.test && !crash.line ? "The test" : subject} stopped with an error: ${clip(crash.error, LONGEST_ERROR)}`,
        notes: ranOut ? [] : [notation.explainError(crash.error)],
      };
    case "too-deep":
      if (crash.unsure) return TOO_DEEP_FOR_A_BROWSER;
      return {
        summary: `${subject} kept calling itself and never came back.`,
        notes: ["A function that calls itself needs a case in which it stops, and every call must come closer to it."],
      };
    case "never-settled":
      if (ranOut) return { summary: `${subject} was still waiting for something to be typed.` };
      return {
        summary: `${subject} gave a promise that never settled.`,
        notes: ["Nothing was left to wait for. Does every way through it end in a call of resolve or reject?"],
      };
    case "uncaught":
      return {
        summary: `${subject} had an error that nothing could catch: ${clip(crash.error, LONGEST_ERROR)}`,
        notes: ["It was thrown in a callback, or by a promise that nothing awaited. Is an await missing?"],
      };
    case "out-of-steps":
      return {
        summary: `${subject} ran far longer than a right answer needs, so it was stopped.`,
        notes: ["That is usually a loop that never ends, or a recursion. Does every turn bring it closer to stopping?"],
      };
    case "out-of-memory":
      return {
        summary: `${subject} kept taking more and more memory, so it was stopped.`,
        notes: [`That is usually a loop that keeps adding to ${notation.kindOf([])} or ${notation.kindOf("")}.`],
      };
  }
}
