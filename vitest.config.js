import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** The files in grader/ and reports/ whose names match. */
export const filesNamed = (pattern) =>
  ["grader", "reports"]
    .flatMap((top) => readdirSync(top, { recursive: true }).map((path) => `${top}/${path.replaceAll("\\", "/")}`))
    .filter((path) => pattern.test(path) && !/^grader\/(test\/data|authoring\/scaffold\/template)\//.test(path));

export const holding = (pattern) => (path) => pattern.test(readFileSync(path, "utf8"));

/** Tests of the whole product are the slow ones. They go before the unit tests, so that no core is idle at the end. */
class SlowFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ project, moduleId }) => (project.config.isolate ? 0 : moduleId.includes("/grader/test/") ? 1 : 2);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

/** Files share a process, so that the compiler is loaded once. One that replaces a module gets a process of its own. */
export function projectsFor(name, files, settings) {
  const mocking = files.filter(holding(/\bvi\.mock\(/));
  const project = (name, include, isolate) => ({
    test: {
      ...{ name, include, isolate, setupFiles: "grader/test/support/each-file.ts", tags: [{ name: "long" }] },
      // No test measures time. These only end a test that hangs.
      ...{ testTimeout: 300_000, hookTimeout: 300_000, ...settings },
    },
  });
  const others = files.filter((path) => !mocking.includes(path));
  return [project(name, others, false), project(`${name}, alone`, mocking, true)];
}

export function configFor(projects) {
  return defineConfig({
    test: {
      // Tests of pages and watchers spend some of their time waiting.
      maxWorkers: availableParallelism() + 1,
      sequence: { sequencer: SlowFirst },
      globalSetup: "grader/test/support/setup.ts",
      projects,
    },
  });
}

export default configFor(projectsFor("tests", filesNamed(/\.test\.ts$/)));
