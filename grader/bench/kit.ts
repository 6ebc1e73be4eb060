import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { median } from "../../reports/html/statistics.ts";
import { studentKit } from "../apps/kit/assemble.ts";
import { ENGINE_FOLDER } from "../apps/kit/open.ts";
import type { Suite } from "../core/model/suite.ts";
import { forKit } from "../core/model/for-kit.ts";
import { variedClass } from "./class.ts";
import { ASSIGNMENT, atMost, FILE, type Figure, npmTest, timed, writeFiles } from "./measure.ts";
import { scriptedProject, withoutLoops } from "./scripted.ts";

const RUNS = 9;

/** A kit beside Vitest on the visible cases. Every run has another student's file, and the first is not counted. */
export async function kit(work: string, suite: Suite): Promise<Figure[]> {
  const folder = writeFiles(
    join(work, "kit"),
    Object.fromEntries(await studentKit(suite, `starter/${ASSIGNMENT}`, {})),
  );
  const project = scriptedProject(join(work, "vitest"), forKit(suite));
  const files = await withoutLoops(variedClass(100, 4), RUNS + 1, suite);
  // They take turns, so that a slow spell of the machine's falls on both.
  const pairs = files.map((text) =>
    [folder, project].map((cwd) => timed(npmTest(writeFiles(cwd, { [FILE]: text }))).ms),
  );
  const [inKit, inVitest] = [0, 1].map((side) => median(pairs.slice(1).map((pair) => pair[side])));
  return [
    atMost("a kit's npm test, against Vitest's", inKit, inVitest, 0.7),
    atMost("a save in watch mode, against Vitest's npm test", await timeSaves(folder, files), inVitest, 0.25),
  ];
}

/** The median time from writing the file to the end of its feedback. */
async function timeSaves(cwd: string, files: string[]): Promise<number> {
  const watcher = spawn(process.execPath, [join(ENGINE_FOLDER, "start.cjs"), "check", "--watch"], { cwd });
  const lines = createInterface(watcher.stdout)[Symbol.asyncIterator]();
  const feedback = async (): Promise<void> => {
    while (!(await lines.next()).value.startsWith("Checked at"));
  };
  await feedback();
  const times = [];
  for (const text of files) {
    const started = performance.now();
    writeFiles(cwd, { [FILE]: text });
    await feedback();
    times.push(performance.now() - started);
  }
  watcher.kill();
  return median(times);
}
