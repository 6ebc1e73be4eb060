// The random days are worth their time only if they notice when a doubt is taken out.
import { expect, test, vi } from "vitest";
import { DOUBT_KINDS } from "../../core/model/doubt.ts";
import { actOutDays, IN_GROUPS } from "./act-out.ts";
import { BY_HAND } from "./hand-days.ts";

const without = vi.hoisted(() => ({ kind: "" }));

vi.mock("../../hosts/node/grader.ts", () => import("./fake-grader.ts"));
vi.mock("../../gradebook/similarity/similarity.ts", () => ({ findSimilar: async () => [] }));
vi.mock("../../gradebook/publishing/doubts.ts", async (original) => {
  const { gatherDoubts } = await original();
  return { gatherDoubts: (evidence) => gatherDoubts(evidence).filter(({ kind }) => kind !== without.kind) };
});

test.each(DOUBT_KINDS)("a day fails without the doubt %s, and passes with it", async (kind) => {
  const days = { "different-work": IN_GROUPS, unmarked: BY_HAND }[kind];
  without.kind = kind;
  const { failed, seed, counterexamplePath } = await actOutDays({ numRuns: 2000, seed: 1, endOnFailure: true }, days);
  expect(failed).toBe(true);
  without.kind = "";
  expect((await actOutDays({ numRuns: 1, seed, path: counterexamplePath }, days)).failed).toBe(false);
});
