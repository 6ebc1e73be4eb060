import { renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../test/run.ts";
import { watchSaves } from "./watch.ts";

test("sees each save once, however the editor makes it", async () => {
  const file = join(scratch({ "work.ts": "first" }), "work.ts");
  const saves = [];
  onTestFinished(watchSaves(file, (bytes) => saves.push(String(bytes))));
  const seen = (text) => expect.poll(() => saves.at(-1), { timeout: 60_000 }).toBe(text);

  writeFileSync(file, "in place");
  await seen("in place");
  for (const text of ["renamed", "renamed again"]) {
    writeFileSync(`${file}.tmp`, text);
    renameSync(`${file}.tmp`, file);
    await seen(text);
  }
  writeFileSync(file, "renamed again");
  await new Promise((resolve) => setTimeout(resolve, 100));
  rmSync(file);
  await new Promise((resolve) => setTimeout(resolve, 100));
  writeFileSync(file, "made anew");
  await seen("made anew");

  expect(saves).toEqual(["in place", "renamed", "renamed again", "made anew"]);
});
