import { spawnSync } from "node:child_process";
import { test } from "vitest";

const OPTIONS = { encoding: "utf8", env: { ...process.env, PYTHONUTF8: "1" } } as const;
const isRecent = (name) => spawnSync(name, ["-c", "import sys; sys.exit(sys.version_info < (3, 11))"]).status === 0;

/** A test that gets a way to run a program in an installed CPython. Without one it skips and says so, or fails under CI. */
export function installedPythonTest(name, body) {
  test(name, ({ skip }) => {
    const python = ["python3", "python"].find(isRecent);
    if (!python) {
      const why = "no Python 3.11 or later was found on PATH";
      if (process.env.CI === "true") throw new Error(why);
      console.warn(`Skipped "${name}": ${why}.`);
      return skip(why);
    }
    return body((input) => spawnSync(python, ["-"], { ...OPTIONS, input }).stdout.replaceAll("\r\n", "\n"));
  });
}
