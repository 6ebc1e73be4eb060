import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/analysis.ts";

test.each([
  { name: "empty words", lines: [1, 2, 3], code: "function helper2() {\nlet stuff;\nlet aaa; }" },
  { name: "lone letters", lines: [1, 2], code: "function f() {\nconst q = 1; }" },
  { name: "customary letters", lines: [], code: "function go() { let r, c, i, j, x, y, n; }" },
  { name: "loops and callbacks", lines: [], code: "function go(a) { for (const d of a) a.sort((p, q) => p - q); }" },
  { name: "short names with a meaning", lines: [], code: "function go() { let dr, nc, r1, temp, data, barrier; }" },
  { name: "a pair taken apart", lines: [], code: "function go(pair) { const [a, b] = pair; }" },
])("$name", ({ code, lines }) => expect(linesFound("names", code)).toEqual(lines));
