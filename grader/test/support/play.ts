import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { shareSuite } from "./in-process.ts";
import { BIN, ROOT, scratch } from "./run.ts";
import { afterFile } from "./tidy.ts";

/** Starts a program that prints an address and serves it until `stop` is called or the test file ends. */
export function serve(program, args, options = {}) {
  const server = spawn(program, args, { cwd: ROOT, ...options });
  afterFile(() => server.kill());
  let output = "";
  return new Promise((resolve, reject) => {
    server.stderr.on("data", (chunk) => (output += chunk));
    server.stdout.on("data", (chunk) => {
      const url = /http:\/\/127\.0\.0\.1:\S+(?=\s)/.exec((output += chunk))?.[0];
      if (url) resolve({ url, output: () => output, stop: () => server.kill() });
    });
    server.on("close", () => reject(new Error(`The server ended: ${output}`)));
  });
}

/** Runs `dozen play` on a free port: `const { url } = await play("minesweeper", file)`. */
export const play = (...args) => serve(process.execPath, [BIN, "play", "--port", "0", ...args]);

/** One server for many tests. `open` saves another file, and loads the game on it. */
export async function playOnSavedFile(assignment) {
  const file = join(scratch({ [`${assignment}.ts`]: "" }), `${assignment}.ts`);
  const { url } = await play(assignment, file);
  const served = async () => (await (await fetch(`${url}dozen/status`)).json()).version;
  async function open(page, source, query = "") {
    // A page that is still open would reload itself in the middle of the next load.
    await page.goto("about:blank");
    writeFileSync(file, source);
    await expect.poll(served, { timeout: 60_000 }).toBe(createHash("sha256").update(source).digest("hex"));
    await page.goto(url + query);
    await settled(page);
  }
  return { url, file, open };
}

/** Waits until the board shows the outcome of every move so far. */
export const settled = (page) => page.locator('[aria-busy="false"]').waitFor();

/** A course outside the project that holds one of the shipped assignments. */
export async function copyOfCourse(assignment) {
  const course = scratch();
  for (const folder of ["starter", "reference", "fixtures"]) {
    cpSync(join(ROOT, folder, assignment), join(course, folder, assignment), { recursive: true });
  }
  await shareSuite(course, assignment);
  return course;
}
