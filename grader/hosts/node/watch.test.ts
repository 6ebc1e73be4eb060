import { renameSync, rmSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "../../test/support/run.ts";
import { shopSuite } from "../../test/support/shop.ts";
import { newestOnly, watchSaves } from "./watch.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, watch: vi.fn(fs.watch) };
});

function watched() {
  const file = join(scratch({ "work.ts": "first" }), "work.ts");
  const saves = [];
  const note = (news) => saves.push(String(news));
  onTestFinished(watchSaves({ file, suite: shopSuite() }, note, note));
  return { file, saves, seen: (text) => expect.poll(() => saves.at(-1), { timeout: 60_000 }).toBe(text) };
}

test("sees saves in a folder that refuses to be watched", async () => {
  watch.mockImplementationOnce(() => {
    throw Object.assign(new Error("illegal operation on a directory, watch"), { code: "EISDIR" });
  });
  const { file, seen } = watched();
  expect(watch.mock.results.at(-1).type).toBe("throw");
  writeFileSync(file, "second");
  await seen("second");
});

test("says where a renamed file went, and sees it come back unchanged", async () => {
  const { file, seen } = watched();
  renameSync(file, `${file}.txt`);
  await seen('work.ts is missing, but "work.ts.txt" is here: if that is your work, rename it to work.ts.');
  renameSync(`${file}.txt`, file);
  await seen("first");
});

test("of the tasks that wait, only the newest runs", async () => {
  const [enqueue, ran] = [newestOnly(), []];
  for (const task of [1, 2, 3]) enqueue(async () => void ran.push(task));
  await expect.poll(() => ran).toEqual([1, 3]);
});

test("sees each save once, however the editor makes it", async () => {
  const { file, saves, seen } = watched();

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
