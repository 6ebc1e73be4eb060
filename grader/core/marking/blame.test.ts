import { expect, test } from "vitest";
import { view } from "../../../reports/view/view.ts";
import { forKit } from "../model/for-kit.ts";
import { edited } from "../../test/support/analysis.ts";
import { grading, partOf } from "../../test/support/grading.ts";
import { lineWith, startingWith } from "../../test/support/text.ts";

const { suite, reference, grade } = await grading("mslogic");
const inKit = (source) => grade(source, {}, forKit(suite));
const inCount = (code) => edited("let count = 0;", `let count = 0; ${code}`, reference);

test.each([
  { name: "an endless loop in the mine count", source: inCount("while (count === 0);"), next: "clearCellAt" },
  { name: "endless calls in the mine count", source: inCount("this.countMinesAround(x, y);"), next: "clearCellAt" },
  {
    name: "an endless loop in marking",
    source: startingWith(reference, "markCellAt", "for (;;);"),
    next: "markCellAt",
  },
  { name: "an endless loop in newGame", source: startingWith(reference, "newGame", "for (;;);"), next: "newGame" },
])("after $name, every part waits for $next alone", ({ source, next }) => {
  const result = inKit(source);
  expect(view(result).next).toBe(next);
  expect(new Set(result.parts.flatMap(({ blockedBy }) => blockedBy ?? []))).toEqual(new Set([next]));
});

test("an error in another part's method may be either part's fault, and the student is told both", () => {
  const source = inCount("null.length;");
  const result = inKit(source);
  expect(partOf(result, "newGame").hints).toEqual([
    { line: lineWith(source, "null.length"), message: expect.stringMatching(/countMinesAround.* or newGame/) },
  ]);
  expect(partOf(result, "clearCellAt").blockedBy).toBeUndefined();
});

test("a newGame that makes no cells is still the part to fix first", () => {
  expect(view(inKit(edited("this.cells = this.minefield.map", "this.minefield.map", reference))).next).toBe("newGame");
});
