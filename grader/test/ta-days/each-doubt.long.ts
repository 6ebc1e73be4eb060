// The random days are worth their time only if they notice when a doubt is taken out.
import { expect, test, vi } from "vitest";
import { DOUBT_KINDS } from "../../core/model/doubt.ts";
import * as doubts from "../../gradebook/publishing/doubts.ts";
import { gradeWith } from "../support/stand-in-grader.ts";
import { actOutDays, IN_GROUPS } from "./act-out.ts";
import { Grader } from "./fake-grader.ts";
import { BY_HAND } from "./hand-days.ts";

gradeWith(Grader);

const MOST_DAYS = 2000;
const { gatherDoubts } = doubts;

/** Whether the day with this number fails, and which kinds of doubt came up in it. */
async function actOut(days, number, without?) {
  const kinds = new Set();
  const spy = vi.spyOn(doubts, "gatherDoubts", "get").mockReturnValue((evidence) => {
    const all = gatherDoubts(evidence);
    for (const { kind } of all) kinds.add(kind);
    return all.filter(({ kind }) => kind !== without);
  });
  const parameters = { numRuns: 1, seed: 1, path: String(number), endOnFailure: true };
  const { failed } = await actOutDays(parameters, days).finally(() => spy.mockRestore());
  return { failed, kinds };
}

/** Each day is acted out once with every doubt. Only one in which a doubt comes up can fail without it. */
const withEveryDoubt = new Map();

test.each(DOUBT_KINDS)("a day fails without the doubt %s, and passes with it", async (kind) => {
  const days = { "different-work": IN_GROUPS, unmarked: BY_HAND }[kind];
  if (!withEveryDoubt.has(days)) withEveryDoubt.set(days, []);
  let isNoticed = false;
  for (let number = 0; number < MOST_DAYS && !isNoticed; number++) {
    const { failed, kinds } = (withEveryDoubt.get(days)[number] ??= await actOut(days, number));
    expect(failed, `day ${number}`).toBe(false);
    isNoticed = kinds.has(kind) && (await actOut(days, number, kind)).failed;
  }
  expect(isNoticed).toBe(true);
});
