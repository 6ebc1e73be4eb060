import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../test/support/run.ts";
import { findSubmitted, whyMissing } from "./find-file.ts";

const [STARTER, WORK] = ["function add() {}", "function add() { return 1; }"];
const wanted = {
  brief: { file: "sums.ts", starter: STARTER, earlierStarters: [], required: ["add"] },
  limits: { fileKB: 1 },
};

test.each([
  ["sums.ts", { "sums.ts": WORK, "sums (1).ts": `${WORK};` }],
  ["kit/a1.ts", { "kit/a1.ts": WORK, "kit/game/page.ts": "" }],
  ["b/sums.ts", { "a/sums.ts": STARTER, "b/sums.ts": WORK }],
  ["a1.ts", { "a1.ts": "" }],
  [undefined, { "a/sums.ts": WORK, "sums.ts": `${WORK};` }],
  ["ada_sums.ts", { "ada_sums.ts": WORK, "backup.ts": `${WORK};` }],
  ["ada_sums.ts", { "ada_sums.ts": "", "helper.ts": "" }],
  ["a1.ts.txt", { "a1.ts.txt": "" }],
  ["a1.ts", { "a1.ts": "", "notes.txt": WORK }],
  ["sums.js", { "sums.js": WORK, "notes.txt": "" }],
  [undefined, { "dozen/globals.d.ts": WORK, "game/page.ts": "", "game/rules.ts": "" }],
])("%s is the work in %j", (path, files) => {
  const folder = scratch(files);
  expect(findSubmitted(folder, wanted)).toBe(path && join(folder, path));
});

test.each([
  ["sums.ts.rtf", { "a.ts": "", "sums.ts.rtf": "" }],
  ["b.ts", { "a.ts": "", "b.ts": WORK }],
])("%s may be the renamed file", (name, files) => {
  expect(whyMissing(join(scratch(files), "sums.ts"), wanted)).toContain(`"${name}" is here`);
});
