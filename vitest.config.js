import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

/** The files in grader/ and reports/ whose names match. */
export const filesNamed = (pattern) =>
  ["grader", "reports"]
    .flatMap((top) => readdirSync(top, { recursive: true }).map((path) => `${top}/${path.replaceAll("\\", "/")}`))
    .filter((path) => pattern.test(path) && !path.startsWith("grader/test/data/"));

export const holding = (pattern) => (path) => pattern.test(readFileSync(path, "utf8"));

/** Files share a process, so that the compiler is loaded once. One that replaces a module gets a process of its own. */
export function configFor(files, settings) {
  const mocking = files.filter(holding(/\bvi\.mock\(/));
  const project = (name, include, isolate) => ({
    test: {
      ...{ name, include, isolate, setupFiles: "grader/test/support/each-file.ts" },
      // No test measures time. These only end a test that hangs.
      ...{ testTimeout: 300_000, hookTimeout: 300_000, ...settings },
    },
  });
  const others = files.filter((path) => !mocking.includes(path));
  return defineConfig({
    test: {
      maxWorkers: "100%",
      globalSetup: "grader/test/support/setup.ts",
      projects: [project("shared", others, false), project("alone", mocking, true)],
    },
  });
}

export default configFor(filesNamed(/\.test\.ts$/));
