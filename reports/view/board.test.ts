import { expect, test } from "vitest";
import { languageOf } from "../../grader/languages/languages.ts";
import { draw } from "./board.ts";

const LEGEND = { ".": "C ", o: "V ", "3": "V3", "4": 4 };

function drawn(grid, against, legend = LEGEND) {
  const { boards, key } = draw([{ label: "yours", grid, against }], legend, languageOf().notation);
  return { lines: boards[0].text.split("\n"), key: key.map(({ symbol, meaning }) => `${symbol}=${meaning}`) };
}

test("marks the squares that differ with brackets, and keys only the symbols that it drew", () => {
  expect(drawn([["V ", "C "]], [["V ", "V "]])).toEqual({
    lines: ["    0  1", "0 | o [.]"],
    key: ['o="V "', '.="C "'],
  });
});

test("spells out a square that the legend lacks, never as another square's symbol", () => {
  expect(drawn([["V", 3, "V3", 4]])).toEqual({
    lines: ["      0    1  2  3", '0 | "V"  (3)  3  4'],
    key: ["(3)=3", '3="V3"'],
  });
});

test("marks a square that only one of the boards has", () => {
  expect(
    drawn(
      [[1], [3, 4, 5]],
      [
        [1, 2],
        [3, 4],
      ],
      {},
    ).lines,
  ).toEqual(["    0  1  2", "0 | 1  []", "1 | 3  4 [5]"]);
});
