// What a course would script without Dozen: a compiler, a linter and Vitest, run for each submission on the same cases.
import { symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { median } from "../../reports/html/statistics.ts";
import { COMPILER_OPTIONS, GLOBALS_DECLARATIONS } from "../languages/typescript/compile/settings.ts";
import { grade } from "../core/grade.ts";
import type { Suite } from "../core/model/suite.ts";
import { startEngine } from "../hosts/node/engine.ts";
import { FILE, timed, writeFiles } from "./measure.ts";

const tool = (path: string, ...args: string[]): string[] => [process.execPath, resolve("node_modules", path), ...args];

export const USUAL_TOOLS = [
  tool("typescript/bin/tsc"),
  tool("eslint/bin/eslint.js", FILE),
  tool("vitest/vitest.mjs", "run"),
];
export const QUICKEST_TOOLS = [
  tool("@typescript/native-preview/bin/tsgo"),
  tool("oxlint/bin/oxlint", FILE),
  tool("vitest/vitest.mjs", "run", "--pool=threads", "--no-isolate"),
];

const TESTS = `
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as judges from "./judges.js";
import * as student from "./${FILE}";

for (const { name, title, cases } of JSON.parse(readFileSync("checks.json", "utf8"))) {
  test(name + " " + title, () => {
    for (const { given, repeat = 1, expect: { returns, after = {}, judge } } of cases) {
      const args = structuredClone(given);
      const answers = Array.from({ length: repeat }, () => student[name](...Object.values(args)));
      if (judge) expect(judges[judge.name](answers, Object.values(given), judge.data)).toBeUndefined();
      if (returns) expect(answers[0]).toEqual(returns[0]?.$ ? undefined : returns[0]);
      for (const key in after) expect(args[key]).toEqual(after[key]);
    }
  });
}
`;

/** The first of these files that Vitest can finish: it has no way to stop an endless loop. */
export async function withoutLoops(files: string[], count: number, suite: Suite): Promise<string[]> {
  const engine = await startEngine(suite);
  const ends = (text: string): boolean => !JSON.stringify(grade(engine, suite, { [FILE]: text })).includes('"out-of-');
  return files
    .slice(0, 2 * count)
    .filter(ends)
    .slice(0, count);
}

/** Each check, with its hidden cases too. */
export function checksOf(suite: Suite): object[] {
  return suite.parts.flatMap(({ id, checks }) =>
    checks.map((check) => {
      const cases = [...check.cases, ...(suite.staff?.hidden[id][check.id] ?? [])];
      return { name: id, title: check.title, cases };
    }),
  );
}

/** A project with a Vitest test for each of the suite's checks. */
export function scriptedProject(folder: string, suite: Suite): string {
  writeFiles(folder, {
    "package.json": JSON.stringify({ type: "module", scripts: { test: "vitest run" } }),
    "tsconfig.json": JSON.stringify({ compilerOptions: COMPILER_OPTIONS, files: [FILE, "globals.d.ts"] }),
    "globals.d.ts": GLOBALS_DECLARATIONS,
    "eslint.config.js": 'import tseslint from "typescript-eslint";\nexport default tseslint.configs.recommended;\n',
    "checks.json": JSON.stringify(checksOf(suite)),
    "judges.js": `${suite.judges.map(({ code }) => code).join("\n")}\nexport { ${suite.judges.flatMap(({ names }) => names)} };`,
    "student.test.js": TESTS,
  });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

/** The median time of these tools for one submission, on one core. */
export function timeScripted(project: string, tools: string[][], submissions: string[]): number {
  const times = submissions.map((text) => {
    writeFiles(project, { [FILE]: text });
    const runs = tools.map((args) => timed({ args, cwd: project, oneCore: true }));
    if (!/Tests .*\d+ passed/.test(runs.at(-1)!.stdout)) throw new Error(`Vitest ran no test:\n${runs.at(-1)!.stderr}`);
    return runs.reduce((sum, { ms }) => sum + ms, 0);
  });
  return median(times);
}
