// What a kit's vitest.config.js and its test file call.
import type * as Vitest from "vitest";
import { type FailureView, failureView } from "../../../../reports/view/failure.ts";
import { failureLines } from "../../../../reports/terminal/failure.ts";
import { view } from "../../../../reports/view/view.ts";
import { type Served, studentPlugin } from "../../kit/native/plugin.ts";
import { firstFailure, isDebugging, type Student } from "../../kit/native/run.ts";
import { ENGINE_FOLDER, ownKit } from "../../kit/open.ts";
import type { Result, Verdict } from "../../../core/model/result.ts";
import type { Check, Part, Suite } from "../../../core/model/suite.ts";

const SCREEN = { width: 80, colour: false };
const PRINTED_LINES = 20;
/** Running a case on Node cannot tell these, and may never end. Such a check is run only for a debugger. */
const ENGINE_ONLY: Verdict[] = ["missing", "blocked", "out-of-steps", "out-of-memory"];

export function configure(): object {
  const test = { include: [`${ENGINE_FOLDER}/checks.test.js`], testTimeout: 0 };
  return { plugins: [studentPlugin(ownKit())], test };
}

export function defineTests(vitest: typeof Vitest, importStudent: () => Promise<{ default: Served }>): void {
  const { suite } = ownKit();
  for (const part of suite.parts.filter(({ checks }) => checks.length > 0)) {
    vitest.describe(part.id, () => {
      for (const check of part.checks) {
        vitest.test(check.title, async ({ skip }) => {
          const { factory, source, program, result } = (await importStudent()).default;
          const error = tryCheck(suite, part, check, result, { program, compiled: new Map([[source, factory]]) });
          if (error && check.bonus && !result.bonus?.claimed) skip("The bonus is optional, and does not pass yet.");
          if (error) throw error;
        });
      }
    });
  }
}

function tryCheck(suite: Suite, part: Part, check: Check, result: Result, student: Student): Error | undefined {
  const partShown = view(result).parts.find(({ id }) => id === part.id)!;
  const { verdict, label, note, failure } = partShown.checks.find(({ id }) => id === check.id)!;
  const isSettled = ENGINE_ONLY.includes(verdict);
  if (!isSettled || (isDebugging() && verdict !== "missing")) {
    const found = firstFailure(suite, part.covers[0], check, student);
    if (found.failure) return failed(described(failureView(found.failure, result)), found.thrown);
  }
  if (!isSettled) return undefined;
  return failed(failure ? described(failure) : (note ?? (partShown.notes.join(" ") || label)));
}

function described(failure: FailureView): string {
  return ["on this case:", ...failureLines(failure, SCREEN, PRINTED_LINES)].join("\n");
}

/** The only stack worth showing is one in the student's file. */
function failed(message: string, thrown?: unknown): Error {
  const frames = thrown instanceof Error ? (thrown.stack?.match(/^\s+at .*\.ts:\d+.*$/gm) ?? []) : [];
  return Object.assign(new Error(message), { name: "Check failed", stack: [message, ...frames].join("\n") });
}
