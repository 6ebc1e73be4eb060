import { expect, test } from "vitest";
import { found } from "../../../test/support/analysis.ts";

const gaps = (code, settings = {}) =>
  found("comment-details", code, settings).map(({ message }) => message.split("mention ")[1]);
const CODE = "\nfunction f(grid: Grid, row: number, col: number): number { return 1; }";

test.each([
  { name: "a parameter left out", absent: ["col."], comment: "// Returns a value in a row of the grid." },
  { name: "the result left out", absent: ["what it returns."], comment: "// Looks at the grid's row and col." },
  { name: "column for col", absent: [], comment: "// Returns the value at that row and column of the grid." },
  { name: "a position", absent: [], comment: "// Gives the value at a position in the grid." },
  { name: "a square, which implies its grid", absent: [], comment: "// Returns the value of the square." },
  { name: "JSDoc", absent: [], comment: "/** @param grid @param row @param col @returns it */" },
  { name: "another language", absent: [], comment: "// Renvoie la valeur de la case." },
  { name: "no comment, which function-comments charges", absent: [], comment: "" },
])("$name", ({ comment, absent }) => expect(gaps(comment + CODE)).toEqual(absent));

test("only a setting asks a comment to say that nothing is returned", () => {
  const code = "\nfunction f(r1: number): void { go(); }";
  expect(gaps(`// Clears the line.${code}`)).toEqual([]);
  expect(gaps(`// Clears the line.${code}`, { sayReturnsNothing: true })).toEqual(["that it returns nothing."]);
  expect(gaps(`// Clears the line. No result.${code}`, { sayReturnsNothing: true })).toEqual([]);
});
