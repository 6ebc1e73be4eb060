import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterFile } from "./tidy.ts";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const BIN = join(ROOT, "dist", "dozen.js");

/** A folder outside the project, with a space and an accent in its path, removed when the test file ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "dozen é "));
  afterFile(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Runs a program to its end. `input` is its standard input. */
export function run(program, args, { input = "", env = {}, ...options } = {}) {
  return new Promise((resolve) => {
    const settings = { cwd: ROOT, maxBuffer: 2 ** 28, env: { ...process.env, ...env }, ...options };
    const child = execFile(program, args, settings, (_error, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.on("error", () => {}).end(input);
  });
}

export const dozen = (args, options) => run(process.execPath, [BIN, ...args], options);

export const projectFile = (...path) => readFileSync(join(ROOT, ...path), "utf8");
