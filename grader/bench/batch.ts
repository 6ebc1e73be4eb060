import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Suite } from "../core/model/suite.ts";
import { variedClass } from "./class.ts";
import { ASSIGNMENT, atMost, BIN, type Figure, fitsIn, quicker, timed, writeFiles } from "./measure.ts";
import { QUICKEST_TOOLS, scriptedProject, timeScripted, USUAL_TOOLS, withoutLoops } from "./scripted.ts";

const CLASS_SIZE = 200;
export const COURSE_SIZE = 400;
export const LARGE_SIZE = 2000;
export const SCRIPTED_SAMPLE = 7;
const MOST_MB = 600;
const PRINT_PEAK_MEMORY = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))`;

/** A class's download, in a new folder. */
export function downloadOf(work: string, files: string[], ending = ".ts"): string {
  const named = files.map((text, index) => [`student-${index}${ending}`, text]);
  return writeFiles(mkdtempSync(join(work, "class-")), Object.fromEntries(named));
}

/** The whole command, from start-up to the last report. With `jobs`, it starts with nothing cached but the suite. */
export function grade(
  download: string,
  jobs?: number,
  oneCore = false,
  assignment = [ASSIGNMENT],
): { ms: number; megabytes: number } {
  const out = `${download}-graded`;
  if (jobs) rmSync(out, { recursive: true, force: true });
  const command = [
    BIN,
    "grade",
    ...assignment,
    download,
    "--out",
    out,
    ...(jobs ? ["--no-cache", `--jobs=${jobs}`] : []),
  ];
  const { ms, stderr } = timed({ args: [process.execPath, "--import", PRINT_PEAK_MEMORY, ...command], oneCore });
  const graded = readFileSync(join(out, "grades.csv"), "utf8").match(/,graded,/g)?.length;
  if (graded !== readdirSync(download).length) throw new Error(`Only ${graded} of the class were graded.\n${stderr}`);
  return { ms, megabytes: Number(/peak (\d+)/.exec(stderr)![1]) / 1024 };
}

export async function againstScripts(work: string, suite: Suite): Promise<Figure[]> {
  const files = variedClass(COURSE_SIZE, 1);
  const each = grade(downloadOf(work, files), 1, true).ms / files.length;
  const project = scriptedProject(join(work, "scripted"), suite);
  const sample = await withoutLoops(files, SCRIPTED_SAMPLE, suite);
  const [usual, quickest] = [USUAL_TOOLS, QUICKEST_TOOLS].map((tools) => timeScripted(project, tools, sample));
  return [
    quicker("a submission on one core, against tsc, ESLint and Vitest", each, usual, 25),
    quicker("the same, against tsgo, oxlint and Vitest", each, quickest, 8),
  ];
}

export function workers(work: string): Figure[] {
  const batch = downloadOf(work, variedClass(COURSE_SIZE, 2));
  const [oneCore, two] = [grade(batch, 1, true), grade(batch, 2)].map(({ ms }) => ms);
  return [
    quicker(`${COURSE_SIZE} submissions: two workers on two cores, against one on one`, two, oneCore, 1.7),
    quicker("the unchanged class again, against the first time", grade(batch).ms, two, 20),
  ];
}

export function scale(work: string, suite: Suite): Figure[] {
  const files = variedClass(LARGE_SIZE, 3);
  const few = files.slice(0, CLASS_SIZE);
  // The loop goes into each of the functions in turn.
  const looping = few.map((text, index) => {
    const name = suite.brief.required[(index / 10) % suite.brief.required.length];
    return index % 10 === 0 ? text.replace(new RegExp(`function ${name}\\(.*`), "$&\nwhile (true) {}") : text;
  });
  const [small, loops, large] = [few, looping, files].map((texts) => grade(downloadOf(work, texts), 2));
  return [
    atMost(`${CLASS_SIZE} submissions of which one in ten loops for ever`, loops.ms, small.ms, 1.5),
    atMost(`${LARGE_SIZE} submissions against ${CLASS_SIZE}`, large.ms, small.ms, 11),
    fitsIn(`peak memory for ${LARGE_SIZE}`, large.megabytes, MOST_MB),
  ];
}
