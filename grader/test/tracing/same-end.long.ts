// Tracing must not change what code does. Every case here is run both ways, and the two ends are compared.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { sentenceAt } from "../../apps/stepper/sentence.ts";
import { Timeline } from "../../apps/stepper/timeline.ts";
import { traceCase } from "../../core/checks/trace-case.ts";
import { languageOf } from "../../languages/languages.ts";
import { grading } from "../support/grading.ts";
import { projectFile, ROOT } from "../support/run.ts";
import { traced } from "../support/tracing.ts";

const MOST_SENTENCES = 300;

/** The run ended as it does untraced, and each of its steps is at a line of the code and can be put in words. */
function expectSound({ trace, diverged }, file, text, label) {
  expect.soft(diverged, label).toBeUndefined();
  const lines = text.split("\n");
  const atNoCode = trace.steps.filter(({ line }) => !lines[line - 1]?.trim());
  expect.soft(atNoCode.slice(0, 1), label).toEqual([]);
  const timeline = new Timeline(trace);
  const tell = (_, at) => sentenceAt(timeline, at, languageOf(file).notation);
  expect.soft(() => trace.steps.slice(0, MOST_SENTENCES).map(tell), label).not.toThrow();
}

/** Traces each failed check, and a case of each part that passes. Gives how many runs that was. */
function traceChecks({ engine, suite, grade }, text, name) {
  const { file } = suite.brief;
  const { parts } = grade(text, { showHidden: true });
  const failures = parts.flatMap(({ id: part, checks }) =>
    checks.flatMap(({ id, failure }) => (failure ? { part, check: id, failure } : [])),
  );
  for (const { part, check, failure } of failures) {
    const found = traceCase(engine, suite, { [file]: text }, { part, check });
    expect.soft(found.failure, `${name} ${part} ${check}`).toEqual(failure);
    expectSound(found, file, text, `${name} ${part} ${check}`);
  }
  const passed = suite.parts.filter(({ points }, index) => parts[index].earned === points && points > 0);
  for (const { id: part, checks } of passed) {
    const { id: check, cases } = checks.findLast(({ cases, bonus }) => cases.length > 0 && !bonus);
    const found = traceCase(engine, suite, { [file]: text }, { part, check, failure: cases.at(-1) });
    expect.soft(found.trace.steps.length, `${name} ${part}`).toBeGreaterThan(0);
    expectSound(found, file, text, `${name} ${part}`);
  }
  return failures.length + passed.length;
}

describe.each([
  ["typescript", "minesweeper", ".ts"],
  ["python", "minesweeper-python", ".py"],
])("%s", (language, folder, ending) => {
  test("the samples", async () => {
    const grader = await grading("minesweeper", ROOT, language);
    const names = readdirSync(join(ROOT, "samples", folder)).filter((name) => name.endsWith(ending));
    const counts = names.map((name) => traceChecks(grader, projectFile("samples", folder, name), name));
    expect(Math.min(...counts)).toBeGreaterThan(0);
  });

  test("whole programs", async () => {
    const programs = parse(projectFile(`grader/test/data/${language}-programs.yaml`));
    for (const [name, { code, stdin, args, files, crashes }] of Object.entries(programs)) {
      if (crashes === "SyntaxError") continue;
      const file = `main${ending}`;
      expectSound(await traced({ [file]: code }, { program: true, stdin, args, files }), file, code, name);
    }
  });
});
