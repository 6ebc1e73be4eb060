import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { scratch } from "../support/run.ts";
import { Day } from "./day.ts";
import { LMSS } from "./school.ts";
import { anUpload, handIn, STEPS } from "./steps.ts";

const STEPS_IN_A_DAY = 30;

const commands = Object.entries(STEPS).flatMap(([name, { weight, args, act }]) => {
  const command = fc.record(args).map((given) => ({
    check: () => true,
    run: (_model, day) => act(day, given),
    toString: () => `\n${name} ${JSON.stringify(given)}`,
  }));
  return Array(weight).fill(command);
});

const morning = fc.record({
  lms: fc.noBias(fc.constantFrom(...LMSS)),
  hasGroup: fc.noBias(fc.constantFrom(false, false, true)),
  hasPenalty: fc.noBias(fc.constantFrom(false, false, true)),
  hasTwoFiles: fc.noBias(fc.boolean()),
  zeroMissing: fc.noBias(fc.constantFrom(true, true, true, false)),
  uploads: fc.array(fc.record(anUpload), { minLength: 1, maxLength: 4 }),
});

/** Acts out random days, and gives fast-check's account of them. */
export function actOutDays(parameters) {
  const parent = scratch();
  const days = fc.asyncProperty(
    morning,
    fc.commands(commands, { maxCommands: STEPS_IN_A_DAY, size: "max" }),
    async (start, steps) => {
      const root = mkdtempSync(join(parent, "day"));
      try {
        const day = new Day(root, start);
        for (const upload of start.uploads) handIn(day, upload);
        await day.grade({ downloads: [day.download()], roster: day.exportRoster() });
        await fc.asyncModelRun(() => ({ model: day.model, real: day }), steps);
      } finally {
        rmSync(root, { recursive: true });
      }
    },
  );
  return fc.check(days, { includeErrorInReport: true, ...parameters });
}
