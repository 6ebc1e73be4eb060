// What an earlier release stored must open, whole, in this one. The data is never made again.
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { resultSchema } from "../../core/model/result.ts";
import { dozenHere } from "../support/in-process.ts";
import { readCsv } from "../support/lms.ts";
import { ROOT, scratch } from "../support/run.ts";

const DATA = join(ROOT, "grader", "test", "data");

describe.each(readdirSync(DATA).filter((name) => name.startsWith("release-")))("%s", (release) => {
  const cwd = scratch();
  cpSync(join(DATA, release), cwd, { recursive: true });
  const kept = (...path) => readFileSync(join(DATA, release, "graded", ...path), "utf8");
  const now = (...path) => readFileSync(join(cwd, "graded", ...path), "utf8");
  const inFolder = (folder) => readdirSync(join(DATA, release, "graded", folder));

  test("its course is still sound", async () => {
    expect(await dozenHere(["verify", "--course", "course"], { cwd })).toMatchObject({ status: 0 });
  });

  test("its results can be read", () => {
    for (const name of inFolder("results")) {
      const result = JSON.parse(kept("results", name));
      expect(resultSchema.parse(result)).toEqual(result);
    }
  });

  test("its class gets the same marks and upload, with every decision standing, and takes another", async () => {
    rmSync(join(cwd, "graded", "grades.csv"));
    rmSync(join(cwd, "graded", "upload"), { recursive: true });
    expect(await dozenHere(["grade", "quiz", "--out", "graded"], { cwd })).toMatchObject({ status: 0 });
    const marks = (csv) => csv.split("\n").map((row) => row.split(",").slice(0, 7));
    expect(marks(now("grades.csv"))).toEqual(marks(kept("grades.csv")));
    expect(now("upload", "grades.csv")).toBe(kept("upload", "grades.csv"));
    for (const name of inFolder("decisions")) expect(now("decisions", name)).toBe(kept("decisions", name));

    await dozenHere(["adjust", "graded", "305", "--release", "--ok", "--why", "discussed"], { cwd });
    expect(now("upload", "grades.csv")).toContain("#305,#olind,7,#");
  });
});

test("the first format of comments gives the same mark, with each comment on its line", async () => {
  const cwd = scratch();
  cpSync(join(DATA, "release-1"), cwd, { recursive: true });
  cpSync(join(DATA, "comments-1"), join(cwd, "graded"), { recursive: true });
  await dozenHere(["grade", "quiz", "--out", "graded"], { cwd });
  expect(readFileSync(join(cwd, "graded", "upload", "grades.csv"), "utf8")).toContain("#301,#ang,10,#");
  expect(JSON.parse(readFileSync(join(cwd, "graded", "results", "301.json"))).lineComments).toEqual([
    { line: 7, message: "Name this for what it counts. (2 off style)" },
    { line: 8, message: "A neat loop." },
  ]);
});

// The first release knew no groups. A TA gave two groups' work to one member each, and the rest got 0 as missing.
test("a class that handed in as Moodle's groups keeps its marks, or has wrong ones mended or held", async () => {
  const cwd = scratch();
  cpSync(join(DATA, "release-1", "course"), join(cwd, "course"), { recursive: true });
  cpSync(join(DATA, "moodle-groups-1"), cwd, { recursive: true });
  const uploaded = () =>
    readCsv(cwd, "graded", "upload", "grades.csv").map((row) => `${row["Full name"]} ${row.Grade}`);
  expect(uploaded()).toEqual(["Ada Ng 11", "Bo Li 12", "Cy Roy 10", "Di Wu 0", "Ed Fox 0", "Flo Day 0"]);

  expect(await dozenHere(["grade", "quiz", "--out", "graded"], { cwd })).toMatchObject({ status: 0 });
  expect(uploaded()).toEqual(["Ada Ng 11", "Cy Roy 10", "Ed Fox 11", "Flo Day 11"]);
  expect(readCsv(cwd, "graded", "grades.csv").filter(({ review }) => review)).toMatchObject([
    { name: "Bo Li", total: "12", review: expect.stringContaining("A decision is stale") },
    { name: "Di Wu", total: "11", review: expect.stringContaining('("read it") for Cy Roy') },
  ]);
});

test("the first format of marks by hand, groups, extensions and times gives the same upload", async () => {
  const cwd = scratch();
  cpSync(join(DATA, "by-hand-1"), cwd, { recursive: true });
  await dozenHere(["grade", "lab", "--out", "graded", "--course", "course"], { cwd });
  const uploaded = readCsv(cwd, "graded", "upload", "grades.csv").map(({ id, grade }) => `${id} ${grade}`);
  expect(uploaded).toEqual(["301 100", "302 90", "303 67.5"]);
});
