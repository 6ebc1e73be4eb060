// Downloads, rosters and a small course, for tests of the gradebook.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from "@zip.js/zip.js";
import Papa from "papaparse";
import { expect } from "vitest";
import { dozenHere } from "./in-process.ts";
import { scratch } from "./run.ts";

/** A zip of `{ name: content }`, or of such pairs. It is not compressed, so that a test can damage one entry. */
export async function zipOf(files, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, level: 0, ...options });
  for (const [name, content] of Array.isArray(files) ? files : Object.entries(files)) {
    await writer.add(name, name.endsWith("/") ? undefined : new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  }
  return Buffer.from(await writer.close());
}

export async function unzip(path) {
  const entries = await new ZipReader(new Uint8ArrayReader(new Uint8Array(readFileSync(path)))).getEntries();
  const read = async (entry) => [entry.filename, Buffer.from(await entry.arrayBuffer()).toString()];
  return Object.fromEntries(await Promise.all(entries.map(read)));
}

/** Saves a file outside the project, and returns its path. */
export function saved(name, content) {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}

/** A D2L export of `[id, given name, family name, section]` rows. */
export function d2lRoster(people) {
  const header = "OrgDefinedId,Username,Last Name,First Name,Section,A1 Points Grade <Numeric MaxPoints:12 Weight:5>";
  const rows = people.map(([id, given, family, section = ""]) => [
    `#${id}`,
    `#u${id}`,
    family,
    given,
    section,
    "",
    "#",
  ]);
  return `\uFEFF${header},End-of-Line Indicator\r\n${Papa.unparse(rows)}\r\n`;
}

export const d2lFolder = (id, name, time = "Mar 7, 2026 141 PM") => `${id}-77105 - ${name} - ${time}`;

export const DUE = ["--due", "2026-03-07T23:59", "--timezone", "America/Edmonton"];

export const readCsv = (...path) =>
  Papa.parse(readFileSync(join(...path), "utf8"), { header: true, skipEmptyLines: true }).data;

/** Every file under a folder, by path. */
export function snapshot(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => join(file.parentPath, file.name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll("\\", "/"), readFileSync(path, "latin1")]),
  );
}

/** A student's file for the course below. With no arguments it earns 12. */
export function sums({ twice = "return n * 2;", next = "return n + 1;", more = "" } = {}) {
  return `// Name: A Student
// Student number: 30012345
// Description: two small sums on whole numbers.

// Returns n doubled.
export function twice(n: number): number {
  ${twice}
}

// Returns the number that comes after n.
export function next(n: number): number {
  ${next}
}
${more}`;
}

export const STARTER = sums({ twice: "return 0;", next: "return 0;" }).replace(/\/\/.*/g, "// TODO: write a comment.");

export function sumsFixtures({ twice = [2, 3], settings = "" } = {}) {
  const cases = (inputs, answer) => inputs.map((n) => `{ given: { n: ${n} }, returns: ${answer(n)} }`).join(", ");
  return `format: 1
title: Sums
${settings}
parts:
  twice: { points: 8, checks: { doubles: { title: doubles, cases: [${cases(twice, (n) => n * 2)}] } } }
  next: { points: 4, checks: { adds: { title: adds one, cases: [${cases([2, 3], (n) => n + 1)}] } } }
`;
}

/** A course that grades in a moment, a grading folder that does not exist yet, and the commands, run in process. */
export function classroom(settings = "") {
  const course = scratch({
    "starter/sums/sums.ts": STARTER,
    "starter/sums/HANDOUT.md": "Write twice and next.",
    "reference/sums/sums.ts": sums(),
    "fixtures/sums/assignment.yaml": sumsFixtures({ settings }),
  });
  return gradingFolder(course, { DOZEN_CACHE: scratch() });
}

function gradingFolder(course, env) {
  const out = join(scratch(), "marks");
  const leftOut = () => Object.fromEntries(readCsv(out, "upload", "left-out.csv").map(({ id, why }) => [id, why]));
  const gradeArgs = (...args) => ["--course", course, "grade", "sums", "--out", out, "--jobs", "1", ...args];
  const tryGrade = (...args) => dozenHere(gradeArgs(...args), { env });
  const tryAdjust = (student, ...args) =>
    dozenHere(["adjust", out, student, "--why", "a private reason", ...args], { env });
  const succeeding =
    (command) =>
    async (...args) => {
      const run = await command(...args);
      expect(run.status, run.stderr).toBe(0);
      return run;
    };
  return {
    ...{ course, out, env, gradeArgs, tryGrade, tryAdjust, grade: succeeding(tryGrade), adjust: succeeding(tryAdjust) },
    /** A new grading folder for the same course, whose suite is then built only once. */
    another: () => gradingFolder(course, env),
    leftOut,
    /** The totals that are in any LMS's upload, by id. */
    marks() {
      const sent = readCsv(out, "grades.csv").filter(({ id }) => !(id in leftOut()));
      expect(readCsv(out, "upload", "grades.csv")).toHaveLength(sent.length);
      return Object.fromEntries(sent.map(({ id, total }) => [id, Number(total)]));
    },
    text: (path) => readFileSync(join(out, path), "utf8"),
    result: (id) => JSON.parse(readFileSync(join(out, "results", `${id}.json`), "utf8")),
    /** Each id with its total, or else its status. */
    totals: () => Object.fromEntries(readCsv(out, "grades.csv").map((row) => [row.id, row.total || row.status])),
    /** The marks in a D2L upload, by id. */
    uploaded: () =>
      Object.fromEntries(
        readCsv(out, "upload", "grades.csv")
          .map(Object.values)
          .map((row) => [row[0].slice(1), row[2]]),
      ),
  };
}
