// What people mostly wait for: one file, one edit or one lab section.
import { cpSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { median } from "../../reports/html/statistics.ts";
import { COURSE_FOLDERS } from "../authoring/fixtures/files.ts";
import { downloadOf } from "./batch.ts";
import { ASSIGNMENT, atMost, BIN, type Figure, timed, writeFiles } from "./measure.ts";

const RUNS = 3;
export const SECTION_SIZE = 30;
const SMALL_TEST = 'import { expect, test } from "vitest";\ntest("adds", () => expect(1 + 1).toBe(2));\n';
const YAML = `fixtures/${ASSIGNMENT}/assignment.yaml`;

/** `files` are a section's. Each target is `allowance` times TypeScript's. */
export function waits(work: string, language: string, ending: string, files: string[], allowance: number): Figure[] {
  const [course, cache] = [join(work, `course-${language}`), join(work, `cache-${language}`)];
  for (const folder of COURSE_FOLDERS)
    cpSync(join(folder, ASSIGNMENT), join(course, folder, ASSIGNMENT), { recursive: true });
  const bare = writeFiles(join(work, `bare-${language}`), { "small.test.js": SMALL_TEST });
  symlinkSync(resolve("node_modules"), join(bare, "node_modules"), "junction");
  const download = downloadOf(work, files, ending);
  const dozen = (...args: string[]): number =>
    timed({ args: [process.execPath, BIN, ...args], cwd: course, env: { DOZEN_CACHE: cache } }).ms;
  const check = (run: number): number => dozen("check", ASSIGNMENT, join(download, `student-${run}${ending}`));

  // They take turns, so that a slow spell of the machine's falls on all.
  const rounds = Array.from({ length: RUNS }, (_, run) => {
    const vitest = timed({ args: [process.execPath, "node_modules/vitest/vitest.mjs", "run"], cwd: bare }).ms;
    rmSync(cache, { recursive: true, force: true });
    const [cold, cached] = [check(run), check(run + RUNS)];
    writeFiles(course, { [YAML]: withAnotherSeed(readFileSync(YAML, "utf8"), run) });
    const edited = check(run);
    const out = join(work, `section-${language}-${run}`);
    return [vitest, cached, cold, edited, dozen("grade", ASSIGNMENT, download, "--language", language, "--out", out)];
  });
  const [vitest, ...times] = rounds[0].map((_, at) => median(rounds.map((round) => round[at])));
  const rows: [string, number][] = [
    ["dozen check, the suite cached, against bare Vitest", 1],
    ["the same with nothing cached", 4],
    ["the same after one check was edited", 2],
    [`dozen grade on ${files.length} students`, 3.5],
  ];
  return rows.map(([what, target], at) => atMost(`${language}: ${what}`, times[at], vitest, target * allowance));
}

/** Each run edits another check: the first, one in the middle, and the last that has a generator. */
function withAnotherSeed(yaml: string, run: number): string {
  const seeds = [...yaml.matchAll(/seed: /g)];
  const { index } = seeds[Math.round((run * (seeds.length - 1)) / (RUNS - 1))];
  return `${yaml.slice(0, index)}${yaml.slice(index).replace("seed: ", "seed: 9")}`;
}
