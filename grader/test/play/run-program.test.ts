import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { dozenHere } from "../support/in-process.ts";
import { copyOfCourse } from "../support/play.ts";
import { dozen, projectFile, scratch } from "../support/run.ts";
import { startingWith } from "../support/text.ts";

const PROBE_RULES = `
  import { createBoard, hasWon, isMine } from "../minesweeper.ts";
  let calls = 0;
  export const count = () => ++calls;
  export const echo = (value: unknown) => value;
  export const ask = () => isMine([["C*"]], 0, 0);
  export const hang = () => hasWon([]);
  export const misuse = () => createBoard(1, 1, 0)[5][0];
  export function spin() { for (;;) createBoard(1, 1, 0); }`;

const PROBE = `
  import { connect } from "dozen/game";
  import type * as Rules from "./probe-rules.ts";
  const rules = connect<typeof Rules>(new URL("./probe-rules.ts", import.meta.url), { timeoutMs: 1000 });
  const say = (value: unknown) => console.log(value instanceof Error ? value.message : JSON.stringify(value));
  say(process.argv.slice(2));
  const list = [1];
  const queued = Promise.all([rules.count(), rules.echo(list), rules.count(), rules.hang().catch(() => 0), rules.count()]);
  list.push(2);
  say(await queued);
  say(await rules.ask());
  await rules.misuse().catch(say);
  await rules.spin().catch(say);
  await rules.hang();`;

let course, file;
beforeAll(async () => {
  course = await copyOfCourse("minesweeper");
  const write = (name, text) => writeFileSync(join(course, "starter/minesweeper", name), text);
  const reference = projectFile("reference/minesweeper/minesweeper.ts");
  file = join(scratch(), "student.ts");
  writeFileSync(file, startingWith(startingWith(reference, "hasWon", "for (;;);"), "isMine", 'console.log("asked");'));
  write("game/probe-rules.ts", PROBE_RULES);
  write("game/probe.ts", PROBE);
});

test("a program gets its arguments, and a connection that keeps the order of calls", async () => {
  const temporary = scratch();
  const args = [
    "--course",
    course,
    "run",
    "minesweeper",
    "probe",
    "hard",
    "--safe-start",
    "--file",
    file,
    "--games",
    "3",
  ];
  const { status, stdout, stderr } = await dozen(args, { env: { TMPDIR: temporary, TEMP: temporary } });
  expect(stdout.trim().split("\n")).toEqual([
    '["hard","--safe-start","--games","3"]',
    // Arguments are copied when the call is made, and the module starts afresh after a call that was stopped.
    "[1,[1],2,0,1]",
    "asked",
    "true",
    expect.stringContaining("The game could not go on after it called createBoard."),
    "The game did not finish in 1 second, so it was stopped. It last called createBoard.",
  ]);
  expect(stderr).toMatch(/^hasWon did not finish in 1 second.*\n$/);
  expect(status).toBe(1);
  expect(readdirSync(temporary).filter((name) => name.startsWith("dozen-run"))).toEqual([]);
});

test.each(["absent", "../minesweeper"])("%s is no program", async (name) => {
  const { status, stderr } = await dozenHere(["--course", course, "run", "minesweeper", name]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`minesweeper has no program called "${name}"`)]);
});
