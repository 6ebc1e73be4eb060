// Beginners' mistakes, made in the reference, and what a student is then told.
import { expect, test } from "vitest";
import { renderTerminal } from "../../../reports/terminal/terminal.ts";
import { overlay } from "../../languages/typescript/compile/overlay.ts";
import { forKit } from "../../core/model/for-kit.ts";
import { edited } from "../support/analysis.ts";
import { failuresOf, grading, partOf } from "../support/grading.ts";
import { lineWith } from "../support/text.ts";

const { suite, reference, grade } = await grading("minesweeper");
const inKit = (text) => ({ ...grade(text, {}, forKit(suite)), file: { name: "minesweeper.ts", text } });
const screen = (source) => renderTerminal(inKit(source), { width: 500, colour: false, command: "npm test" });

test("a global counter in a part that passes is named where another fails", () => {
  const source = `${edited("  let count = 0;\n", "", reference)}let count = 0;\n`;
  const text = screen(source);
  expect(text).toContain("PASS  numMines");
  expect(text).toContain(`A likely cause is on line ${lineWith(source, "let count")}. count is declared outside`);
  expect(partOf(grade(source), "numMines").hints).toBeUndefined();
});

test("a returned = leads to ===, and no advice says to build a new string", () => {
  const source = edited('[0] === "V"', '[0] = "V"', reference);
  expect(screen(source)).toContain(
    `line ${lineWith(source, '[0] = "V"')}. One = stores a value. To compare, write ===.`,
  );
  const advice = grade(source).findings.filter(({ rule }) => rule === "type-errors");
  expect(new Set(advice.map(({ message }) => message.endsWith("To compare, write ===.")))).toEqual(new Set([true]));
});

test("= in a condition is named, and so is the board that it changes", () => {
  const source = edited('stillToOpen || board[row][col][0] === "?"', 'board[row][col] = "?*"', reference);
  const text = screen(source);
  expect(text).toContain(`line ${lineWith(source, '= "?*"')}: if (board[row][col] = "?*") {`);
  expect(text).toContain('hasWon also fails the check "leaves the board as it was".');
});

test.each([
  ["a direct call", "return Number(isMine(board, -1, col));", "isMine(board, -1"],
  ["a callback", "return [-1]\n.filter((r) => {\nreturn isMine(board, r, col); // here\n}).length;", "// here"],
  ["recursion", "if (row >= 0) return numMines(board, -1, col);\nreturn +isMine(board, row, col);", "+isMine"],
  ["its own line", "return board[-1][col].length;", undefined],
  ["its own callback", "return [-1].filter((r) => {\nreturn board[r][col];\n}).length;", undefined],
])("an error is traced to the part's own function: %s", (_, body, call) => {
  const source = overlay(
    reference,
    `export function numMines(board: Board, row: number, col: number): number {\n${body}\n}`,
  );
  const [{ mismatch }] = failuresOf(inKit(source), "numMines");
  expect(mismatch.kind).toBe("threw");
  expect(mismatch.calledFrom).toBe(call && lineWith(source, call));
});

test("the first screen quotes the call", () => {
  const source = edited("isMine(board, r, c)", "isMine(board, r + 1, c)", reference);
  expect(screen(source)).toMatch(/=== "\*";\n {4}called from line \d+: if \(isMine\(board, r \+ 1, c\)\) \{/);
});
