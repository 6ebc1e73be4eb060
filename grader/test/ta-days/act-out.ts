import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { scratch } from "../support/run.ts";
import { Day } from "./day.ts";
import { GROUP_STEPS, GroupDay, groupMorning, handInWithGroup } from "./group-days.ts";
import { LMSS } from "./school.ts";
import { anUpload, handIn, STEPS } from "./steps.ts";

const STEPS_IN_A_DAY = 30;

const commandsOf = (steps) =>
  Object.entries(steps).flatMap(([name, { weight, args, act }]) => {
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

const ALONE = {
  morning,
  steps: STEPS,
  async begin(root, start) {
    const day = new Day(root, start);
    for (const upload of start.uploads) handIn(day, upload);
    await day.grade({ downloads: [day.download()], roster: day.exportRoster() });
    return day;
  },
};

export const IN_GROUPS = {
  morning: groupMorning,
  steps: GROUP_STEPS,
  async begin(root, start) {
    const day = new GroupDay(root, start);
    for (const upload of start.uploads) handInWithGroup(day, upload);
    await day.grade({ downloads: [day.download(true)], roster: day.exportRoster(), lists: day.groupsFile() });
    return day;
  },
};

/** Acts out random days, and gives fast-check's account of them. */
export function actOutDays(parameters, kind = ALONE) {
  const parent = scratch();
  const days = fc.asyncProperty(
    kind.morning,
    fc.commands(commandsOf(kind.steps), { maxCommands: STEPS_IN_A_DAY, size: "max" }),
    async (start, steps) => {
      const root = mkdtempSync(join(parent, "day"));
      try {
        const day = await kind.begin(root, start);
        await fc.asyncModelRun(() => ({ model: day.model, real: day }), steps);
      } finally {
        rmSync(root, { recursive: true });
      }
    },
  );
  return fc.check(days, { includeErrorInReport: true, ...parameters });
}
