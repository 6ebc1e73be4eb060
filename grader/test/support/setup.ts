import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism, devNull } from "node:os";
import { join, resolve } from "node:path";
import pLimit from "p-limit";
import { languageNamed } from "../../languages/languages.ts";

/** A run of fewer files than this may not need every shipped suite. */
const MANY_FILES = 20;

/** Tests run the built command, its workers and its sandbox, so they start from a fresh build. */
export default async function setup({ vitest }) {
  execFileSync(process.execPath, ["grader/build/main.js"], { stdio: "inherit" });

  const cache = (process.env.DOZEN_CACHE = resolve("out", "test-suites"));
  const shipped = readdirSync("starter");
  mkdirSync(cache, { recursive: true });
  // The suites of earlier runs' scratch courses would pile up.
  const isShipped = (file) => shipped.some((assignment) => file.startsWith(`${assignment}-`));
  for (const file of readdirSync(cache)) if (!isShipped(file)) rmSync(join(cache, file), { recursive: true });

  // Otherwise two test files that start together would each build the same suite.
  if (vitest.state.getPaths().length < MANY_FILES) return;
  // Python's take longest, so they go first.
  const suites = ["python", "typescript"].flatMap((language) =>
    shipped
      .filter((name) => existsSync(join("starter", name, name + languageNamed(language).ending)))
      .map((name) => [name, language]),
  );
  await pLimit(availableParallelism()).map(suites, cacheSuiteOf);
}

/** Checking an empty file does nothing else. If the build fails, the tests that need the suite say why. */
const cacheSuiteOf = ([assignment, language]) =>
  new Promise((done) =>
    execFile(process.execPath, ["dist/dozen.js", "check", assignment, devNull, "--language", language], done),
  );
