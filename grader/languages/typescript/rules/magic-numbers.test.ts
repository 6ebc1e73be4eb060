import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/analysis.ts";

test.each([
  { name: "each bare number, once", lines: [1, 3], code: "function f(a) { a / 1000;\na * 1_000;\na > 8; }" },
  { name: "0, 1, -1 and 2", lines: [], code: "function f(a) { return [0, 1, -1, 2, -2]; }" },
  { name: "constants", lines: [], code: "const A = 60 * 60;\nfunction f() { const B = -5, C = [[3, 4]]; }" },
  { name: "properties and defaults", lines: [], code: "function f(size = 9) { return { width: 9 }; }" },
  { name: "an index", lines: [], code: "function f(move) { return move[3]; }" },
  { name: "types, enums and fields", lines: [], code: "function f(a: 3 | 4) {}\nenum E { A = 5 }\nclass C { n = 9; }" },
])("$name", ({ code, lines }) => expect(linesFound("magic-numbers", code)).toEqual(lines));
