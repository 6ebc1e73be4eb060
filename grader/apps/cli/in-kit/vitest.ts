// What a kit's vitest.config.js and its test file call.
import { join } from "node:path";
import type * as Vitest from "vitest";
import { type FailureView, failureView } from "../../../../reports/view/failure.ts";
import { failureLines, placeLines } from "../../../../reports/terminal/failure.ts";
import { quoteLine } from "../../../../reports/view/place.ts";
import { view } from "../../../../reports/view/view.ts";
import { type Served, studentPlugin } from "../../kit/native/plugin.ts";
import { firstFailure, isDebugging, type StudentProgram } from "../../kit/native/run.ts";
import { builtInsOf } from "../../../languages/typescript/runtime/resolve.ts";
import { ENGINE_FOLDER, ownKit } from "../../kit/open.ts";
import { calledIn } from "../../../core/model/part-kind.ts";
import type { Program } from "../../../core/model/program.ts";
import type { Result, Verdict } from "../../../core/model/result.ts";
import type { Case, Check, Part, Suite } from "../../../core/model/suite.ts";
import { wantedNames } from "../../../core/model/wanted-files.ts";

const SCREEN = { width: 80, colour: false };
const PRINTED_LINES = 20;
/** Running a case on Node cannot tell these, and may never end. Such a check is run only for a debugger. */
const ENGINE_ONLY: Verdict[] = ["missing", "blocked", "out-of-steps", "out-of-memory"];

/** Code that waits for something. Running a case on Node does not wait for it. */
const WAITS = /\b(async|Promise|setTimeout|setInterval)\b/;

/** A test file is not among them, since Vitest runs that itself. */
const checksOf = ({ checks }: Part): Check[] => checks.filter(({ cases }) => !cases[0].test);
const isRestricted = ({ id }: Part, { brief }: Suite): boolean =>
  Boolean(brief.restrictions?.some(({ part }) => part === id));
const partsOf = (suite: Suite): Part[] =>
  suite.parts.filter((part) => checksOf(part).length > 0 || isRestricted(part, suite));

export function configure(): object {
  const kit = ownKit();
  const { parts, brief } = kit.suite;
  const visible = parts.flatMap(({ checks }) => checks.flatMap(({ cases }) => cases[0].test?.file ?? []));
  const files = [...new Set(visible), ...(brief.studentTests ?? []).map(({ file }) => file)];
  const include = [...(partsOf(kit.suite).length > 0 ? [`${ENGINE_FOLDER}/checks.test.js`] : []), ...files];
  const others = join(kit.folder, ENGINE_FOLDER, "other-runners.js");
  const alias = { "@jest/globals": others, "node:test": others };
  const asOthers = files.length > 0 && { globals: true, alias, setupFiles: [others] };
  return { plugins: [studentPlugin(kit, files.length > 0)], test: { include, testTimeout: 0, ...asOthers } };
}

export function defineTests(vitest: typeof Vitest, importStudent: () => Promise<{ default: Served }>): void {
  const { suite } = ownKit();
  for (const part of partsOf(suite)) {
    vitest.describe(part.id, () => {
      if (isRestricted(part, suite)) {
        vitest.test("is written as the assignment asks", async () => {
          const { result } = (await importStudent()).default;
          const { places = [] } = result.parts.find(({ id }) => id === part.id)!.restricted ?? {};
          const lines = places.flatMap((place) => [place.message, ...placeLines(quoteLine(place, result), SCREEN)]);
          if (lines.length > 0) throw failed(lines.join("\n"));
        });
      }
      for (const check of checksOf(part)) {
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

function tryCheck(suite: Suite, part: Part, check: Check, result: Result, student: StudentProgram): Error | undefined {
  const partShown = view(result).parts.find(({ id }) => id === part.id)!;
  const { verdict, label, note, failure } = partShown.checks.find(({ id }) => id === check.id)!;
  const isCall = check.cases.every(isPlainCall);
  const hasExtraFiles = result.otherFiles?.some(({ name }) => !wantedNames(suite.brief).includes(name));
  const canTell =
    isCall && !hasExtraFiles && standsAlone([...student.program, ...(suite.modules ?? []), ...suite.drivers], check);
  const isSettled = !canTell || ENGINE_ONLY.includes(verdict);
  if (!isSettled || (isDebugging() && isCall && !hasExtraFiles && verdict !== "missing")) {
    const found = firstFailure(suite, calledIn(part), check, student);
    if (found.failure && canTell) return failed(described(failureView(found.failure, result)), found.thrown);
  }
  if (!isSettled || verdict === "passed") return undefined;
  return failed(failure ? described(failure) : (note ?? (partShown.notes.join(" ") || label)));
}

/** Only the sandbox has typed input, a disk in memory and an exit status. */
function isPlainCall({ program, stdin, args, files, expect: { writes, stderr, exit } }: Case): boolean {
  return [program, stdin, args, files, writes, stderr, exit].every((each) => each === undefined);
}

function standsAlone(program: Program, { cases }: Check): boolean {
  const texts = [...program.map(({ code }) => code), ...cases.map(({ script = "" }) => script)];
  return builtInsOf(program).length === 0 && !texts.some((text) => WAITS.test(text));
}

function described(failure: FailureView): string {
  return ["on this case:", ...failureLines(failure, SCREEN, PRINTED_LINES)].join("\n");
}

/** The only stack worth showing is one in the student's file. */
function failed(message: string, thrown?: unknown): Error {
  const frames = thrown instanceof Error ? (thrown.stack?.match(/^\s+at .*\.ts:\d+.*$/gm) ?? []) : [];
  return Object.assign(new Error(message), { name: "Check failed", stack: [message, ...frames].join("\n") });
}
