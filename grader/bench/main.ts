// `npm run bench` runs every group, and `npm run bench -- kit scale` just those. docs/performance.md has the method.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import type { Suite } from "../core/model/suite.ts";
import { openSuite } from "../authoring/cache.ts";
import { againstScripts, scale, workers } from "./batch.ts";
import { variedClass } from "./class.ts";
import { solver, verify } from "./commands.ts";
import { kit } from "./kit.ts";
import { ASSIGNMENT, CAN_PIN, type Figure } from "./measure.ts";
import { minesweeperClass } from "./python/minesweeper.ts";
import { pythonMinesweeper, pythonScale, pythonSmall } from "./python/rows.ts";
import { SECTION_SIZE, waits } from "./waits.ts";
import { workspaceRows } from "./workspace.ts";

type Group = (work: string, suite: Suite) => Figure[] | Promise<Figure[]>;
const GROUPS: Record<string, Group> = {
  waits: (work) => waits(work, "typescript", ".ts", variedClass(SECTION_SIZE, 5), 1),
  "python-waits": (work) => waits(work, "python", ".py", minesweeperClass(SECTION_SIZE, 5), 1.5),
  scripts: againstScripts,
  workers,
  scale,
  kit,
  workspace: workspaceRows,
  verify,
  solver,
  "python-small": pythonSmall,
  "python-minesweeper": pythonMinesweeper,
  "python-scale": pythonScale,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
if (!chosen.every((name) => name in GROUPS)) throw new Error(`The groups are ${Object.keys(GROUPS).join(", ")}.`);

console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0].model}`);
if (!CAN_PIN) console.log('There is no taskset here, so "one core" means one worker with the whole machine.');
console.log("\n| what | measured | target |\n| --- | --- | --- |");

const suite = await openSuite(".", ASSIGNMENT);
const work = mkdtempSync(join(tmpdir(), "dozen-bench-"));
try {
  for (const name of chosen) {
    for (const { what, measured, target, met } of await GROUPS[name](work, suite)) {
      console.log(`| ${what} | ${measured} | ${target}${met ? "" : " (missed)"} |`);
    }
  }
} finally {
  rmSync(work, { recursive: true, force: true });
}
