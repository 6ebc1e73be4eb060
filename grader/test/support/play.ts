import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, writeFileSync } from "node:fs";
import { Server } from "node:http";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { Grader } from "../../hosts/node/grader.ts";
import * as watch from "../../hosts/node/watch.ts";
import { dozenHere, shareSuite } from "./in-process.ts";
import { ROOT, scratch } from "./run.ts";
import { afterFile } from "./tidy.ts";

const ADDRESS = /http:\/\/127\.0\.0\.1:\S+(?=\s)/;

/** Starts a program that prints an address and serves it until `stop` is called or the test file ends. */
export function serve(program, args, options = {}) {
  const server = spawn(program, args, { cwd: ROOT, ...options });
  afterFile(() => server.kill());
  let output = "";
  return new Promise((resolve, reject) => {
    server.stderr.on("data", (chunk) => (output += chunk));
    server.stdout.on("data", (chunk) => {
      const url = ADDRESS.exec((output += chunk))?.[0];
      if (url) resolve({ url, output: () => output, stop: () => server.kill() });
    });
    server.on("close", () => reject(new Error(`The server ended: ${output}`)));
  });
}

/** As `serve`, for a command of Dozen's that runs in this process. */
export async function serveHere(args) {
  const [listen, watchWork] = [vi.spyOn(Server.prototype, "listen"), vi.spyOn(watch, "watchWork")];
  const { status, stdout, stderr } = await dozenHere(args);
  const [servers, watchers] = [listen.mock.contexts, watchWork.mock.results];
  for (const spy of [listen, watchWork]) spy.mockRestore();
  function stop() {
    for (const server of servers) server.close().closeAllConnections();
    for (const { value: stopWatching } of watchers) stopWatching();
  }
  afterFile(stop);
  expect(status, stderr).toBe(0);
  return { url: ADDRESS.exec(stdout)[0], output: () => stdout + stderr, stop };
}

/** Runs `dozen play` on a free port: `const { url } = await play("minesweeper", file)`. */
export const play = (...args) => serveHere(["play", "--port", "0", ...args]);

/** For a file whose tests never look at the panel: its checks never end, and so cost nothing. */
export function withoutChecks() {
  const spy = vi.spyOn(Grader.prototype, "gradeFiles").mockReturnValue(new Promise(() => {}));
  afterFile(() => spy.mockRestore());
}

/** One server for many tests. `open` saves another file, and loads the game on it. */
export async function playOnSavedFile(assignment, ending = ".ts") {
  const file = join(scratch({ [assignment + ending]: "" }), assignment + ending);
  const { url } = await play(assignment, file);
  const served = async () => (await (await fetch(`${url}dozen/status`)).json()).version;
  async function open(page, source, query = "") {
    // A page that is still open would reload itself in the middle of the next load.
    if (page.url() !== "about:blank") await page.goto("about:blank");
    writeFileSync(file, source);
    await expect.poll(served, { timeout: 60_000 }).toBe(createHash("sha256").update(source).digest("hex"));
    await page.goto(url + query);
    await settled(page);
  }
  return { url, file, open };
}

/** Waits until the board shows the outcome of every move so far. */
export const settled = (page) => page.locator('[aria-busy="false"]').waitFor();

/** Plays Minesweeper's easy level to its end, by looking at the mines. */
export async function openEverySafeSquare(page) {
  await page.getByLabel("Show mines").check();
  expect(await page.locator(".peeked").count()).toBe(10);
  const safe = page.locator(".covered:not(.peeked)");
  while ((await safe.count()) > 0) {
    expect(await page.textContent("#news")).not.toContain("won");
    await safe.first().click();
    await settled(page);
  }
}

/** A course outside the project that holds one of the shipped assignments. */
export async function copyOfCourse(assignment) {
  const course = scratch();
  for (const folder of ["starter", "reference", "fixtures"]) {
    cpSync(join(ROOT, folder, assignment), join(course, folder, assignment), { recursive: true });
  }
  await shareSuite(course, assignment);
  return course;
}
