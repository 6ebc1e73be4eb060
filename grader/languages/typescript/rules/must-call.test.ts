import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/analysis.ts";

const CELL_AT = "\nfunction cellAt() { return 1; }";

test.each([
  { name: "no call", lines: [1], code: "function wipe() { go(); }" },
  { name: "a local of that name", lines: [1], code: "function wipe(cellAt) { cellAt(); }" },
  { name: "a property of that name", lines: [1], code: "function wipe(a) { a.cellAt(); /* cellAt() */ }" },
  { name: "a helper that is never called", lines: [1], code: "function wipe() { go(); }\nfunction h() { cellAt(); }" },
  { name: "a call", lines: [], code: "function wipe() { cellAt(); }" },
  {
    name: "two helpers",
    lines: [],
    code: "function wipe() { g(); }\nconst g = () => h();\nfunction h() { cellAt(); g(); }",
  },
  { name: "a callback", lines: [], code: "function wipe(a) { a.map(cellAt); }" },
  { name: "a table of functions", lines: [], code: "function wipe() { T.cellAt(); }\nconst T = { cellAt };" },
  { name: "a helper class", lines: [], code: "function wipe() { new H().go(); }\nclass H { go() { cellAt(); } }" },
  { name: "a stub", lines: [], code: "function wipe() {}" },
  { name: "a missing function", lines: [], code: "" },
])("$name", ({ code, lines }) => {
  expect(linesFound("must-call", code + CELL_AT, { mustCall: { wipe: ["cellAt"] } })).toEqual(lines);
});
