import { describe, expect, test } from "vitest";
import { overlay } from "../../languages/typescript/compile/overlay.ts";
import { forKit } from "../../core/model/for-kit.ts";
import { failuresOf, grading, lost, partOf } from "../support/grading.ts";
import { projectFile } from "../support/run.ts";
import { lineWith } from "../support/text.ts";
import { longTest } from "../support/long.ts";

const { suite, reference, grade, patched } = await grading("minesweeper");
const SQUARE = "(board: Board, row: number, col: number)";
const numMines = (body) => `export function numMines${SQUARE}: number {\n${body}\n}`;
const isMine = (body) => `export function isMine${SQUARE}: boolean {\n${body}\n}`;
const reveal = (body) => `export function reveal${SQUARE}: void {\n${body}\n}`;
/** The reference, with some code at the start of a function. */
const startingWith = (name, code) => reference.replace(new RegExp(`(function ${name}\\(.*\\{)`), `$1\n${code}`);
const verdicts = (result, id) => [...new Set(partOf(result, id).checks.map(({ verdict }) => verdict))];

describe("bad input costs its own part only", () => {
  test("an endless loop is out-of-steps, with its line", () => {
    const source = startingWith("numMines", "while (true) {}");
    const result = grade(source);
    expect(lost(result)).toEqual({ numMines: 0 });
    expect(verdicts(result, "numMines")).toEqual(["out-of-steps"]);
    expect(failuresOf(result, "numMines")[0].mismatch.line).toBe(lineWith(source, "while (true) {}"));
  });

  test("endless recursion is threw", () => {
    const result = patched(reveal("reveal(board, row, col);"));
    expect(lost(result)).toEqual({ reveal: 0 });
    expect(verdicts(result, "reveal")).toEqual(["threw"]);
    expect(failuresOf(result, "reveal")[0].mismatch.kind).toBe("too-deep");
  });

  test.each([
    "all.push(new ArrayBuffer(2 ** 24))",
    "all.push(new Array(1e6).fill(0))",
    'all.push("x".repeat(1e6))',
    "all.push([1, 2])",
    "text += text",
  ])("a memory hog is out-of-memory: %s", (hog) => {
    const result = grade(startingWith("hasWon", `const all = []; let text = "x"; while (true) ${hog};`));
    expect(lost(result)).toEqual({ hasWon: 0 });
    expect(verdicts(result, "hasWon")).toEqual(["out-of-memory"]);
  });

  longTest("of endless output the first lines are kept, 16 KB in all", () => {
    const result = grade(startingWith("hasWon", 'for (let n = 0; ; n++) console.log("line", n);'));
    const failures = failuresOf(result, "hasWon");
    expect(lost(result)).toEqual({ hasWon: 0 });
    expect(failures[0]).toMatchObject({ printed: expect.stringMatching(/^line 0\nline 1\n/), printedCut: true });
    expect(failures.map(({ printed }) => printed).join("")).toHaveLength(16 * 1024);
  });

  test("a huge or deeply nested answer is wrong, and is not kept", () => {
    for (const body of [
      'return "x".repeat(50_000);',
      "let a = []; for (let i = 0; i < 9000; i++) a = [a]; return a;",
    ]) {
      const result = grade(startingWith("hasWon", body));
      expect(lost(result)).toEqual({ hasWon: 0 });
      expect(JSON.stringify(partOf(result, "hasWon")).length).toBeLessThan(20_000);
    }
  });

  test.each([
    ["throws", 'throw new Error("no");'],
    ["loops", "while (true) {}"],
    ["uses an import", 'import { readFileSync } from "node:fs";\nreadFileSync("x");'],
  ])("a top-level statement that %s is left out and flagged", (_, statement) => {
    const result = grade(`${reference}\n${statement}`);
    expect(result).toMatchObject({
      base: 12,
      findings: [],
      review: [expect.stringContaining("does not compile or load")],
    });
  });

  longTest("thousands of statements that throw do not stall it", () => {
    expect(grade(reference + "\nnull!.x;".repeat(3000)).base).toBe(12);
  });
});

describe("one mistake is charged once", () => {
  const narrow = isMine('return board[row][col] === "C*";');

  test("parts that call a failed one are run again with the reference's", () => {
    const result = patched(narrow);
    expect(Object.keys(lost(result))).toEqual(["isMine"]);
    expect(partOf(result, "numMines").retriedWith).toEqual(["isMine"]);
    expect(result.review).toEqual([]);
  });

  test("in a kit they are blocked, and there is no mark", () => {
    const result = patched(narrow, {}, forKit(suite));
    expect(partOf(result, "numMines")).toMatchObject({ blockedBy: ["isMine"] });
    expect(verdicts(result, "numMines")).toContain("blocked");
    expect(result).toMatchObject({
      base: null,
      style: null,
      total: null,
      letter: null,
      hiddenCases: suite.hiddenCases,
    });
  });

  test("a caller may lean on a bounds check that the reference lacks", () => {
    const guarded = isMine('return board[row]?.[col] === "C*";');
    const leaning = numMines(`let n = 0;
      for (const r of [-1, 0, 1]) for (const c of [-1, 0, 1]) if ((r || c) && isMine(board, row + r, col + c)) n++;
      return n;`);
    expect(Object.keys(lost(patched(`${guarded}\n${leaning}`)))).toEqual(["isMine"]);
  });

  test("an arrow function, or one that is missing, is swapped too", () => {
    expect(lost(patched(`export const numMines = ${SQUARE}: number => 0;`))).toEqual({ numMines: 0 });
    const result = grade(reference.replace("function numMines", "function numMine"));
    expect(lost(result)).toEqual({ numMines: 0 });
    expect(partOf(result, "numMines").problem).toContain("numMine");
  });

  test("a second mistake is still charged, and the second run shows no case", () => {
    const both = overlay(startingWith("reveal", "if (board.length > 8) return;"), numMines("return 1;"));
    const result = grade(both);
    expect(Object.keys(lost(result))).toEqual(["numMines", "reveal"]);
    expect(partOf(result, "reveal").retriedWith).toEqual(["numMines"]);
    expect(failuresOf(result, "reveal")).toEqual([]);
  });

  test("parts that share a faulty helper are flagged", () => {
    const result = patched(`function at${SQUARE}: string { return board[row][0]; }
      ${isMine('return at(board, row, col)[1] === "*";')}
      export function isVisible${SQUARE}: boolean { return at(board, row, col)[0] === "V"; }`);
    expect(result.review).toEqual([
      expect.stringContaining("isMine and isVisible lost points and share the helper at"),
    ]);
  });

  const fault = (name) => projectFile("fixtures", "minesweeper", "faults", `${name}.ts`);
  const flagsOf = (result) => [Object.keys(lost(result)), result.review.length];

  test("a helper that is as the reference has it raises no flag, and one that is changed does", () => {
    const source = overlay(reference, fault("numMines/unmarked-only") + fault("reveal/skips-marked"));
    const sharing = overlay(
      source,
      numMines('return neighbours(board, row, col).filter(([r, c]) => board[r][c] === "C*").length;'),
    );
    expect(flagsOf(grade(sharing))).toEqual([["numMines", "reveal"], 0]);
    expect(flagsOf(grade(sharing.replace("r >= 0 &&", "r > 0 &&")))).toEqual([["numMines", "reveal"], 1]);
  });

  test("a helper raises no flag if a part passes with it, and the others have known faults", () => {
    const sharing = (visible) => `function at${SQUARE}: string { return board[row][col]; }
      ${isMine('return at(board, row, col) === "C*";')}
      export function isVisible${SQUARE}: boolean { return ${visible}; }`;
    const user =
      "export function hasWon(board: Board): boolean { return board.every((line, r) => line.every((_, c) => !/^([CM] |[?])/.test(at(board, r, c)))); }";
    const known = 'at(board, row, col)[0] !== "C"';
    expect(flagsOf(patched(sharing(known) + user))).toEqual([["isMine", "isVisible"], 0]);
    expect(flagsOf(patched(sharing(known)))).toEqual([["isMine", "isVisible"], 1]);
    expect(flagsOf(patched(sharing(`row === 0 && ${known}`) + user))).toEqual([["isMine", "isVisible"], 1]);
  });

  test("parts that call each other the other way round from the reference are flagged", () => {
    const result = patched(`${numMines('return Number(board[row][col + 1] === "C*");')}
      ${isMine('return numMines([["C ", board[row][col]]], 0, 0) === 1;')}`);
    expect(result.review).toEqual([expect.stringContaining("isMine and numMines lost points and call each other the")]);
  });

  test("a type error is free in a function that lost points, and charged in one that did not", () => {
    expect(patched(numMines('return "3";'))).toMatchObject({ style: 0, findings: [{ rule: "type-errors", cost: 0 }] });
    expect(grade(startingWith("numMines", 'const unused: number = "3";'))).toMatchObject({ base: 12, style: -0.5 });
  });
});

test.each([
  ['if (board[row][col][1] === "*") return true;', [expect.stringContaining("Write `return false;`")]],
  ['if (board[row][col] === "C*") return true;', undefined],
  ['if (board[row][col][1] !== "*") return false;', undefined],
  ["if (row >= 0) return true;", undefined],
])("the hint on undefined for false is given only where that is the mistake: %s", (body, messages) => {
  expect(partOf(patched(isMine(body)), "isMine").hints?.map(({ message }) => message)).toEqual(messages);
});

describe("nothing is earned for nothing", () => {
  test.each(['[["C*"]]', 'Array.from({ length: 9 }, () => Array(12).fill("C "))'])(
    "a createBoard that always returns %s earns nothing",
    (board) => {
      const result = patched(`export function createBoard(): Board { return ${board}; }`);
      expect(lost(result)).toEqual({ createBoard: 0 });
    },
  );

  test("the starter scores 0 with no finding", () => {
    const result = grade(suite.brief.starter);
    expect(result).toMatchObject({ base: 0, style: 0, total: 0, letter: "F", findings: [], review: [] });
    expect(result.parts.map(({ notStarted }) => notStarted)).toEqual(Array(6).fill(true));
  });

  test.each([
    ["a constant", "return true;"],
    ["a printed result", "console.log('{\"returned\":true}'); return undefined!;"],
    ["an object that claims to be the answer", "return { toJSON: () => true, valueOf: () => true } as never;"],
    ["a proxy", "return new Proxy({}, { get: () => () => true }) as never;"],
    ["a replaced JSON.stringify", 'JSON.stringify = () => "true"; return 0 as never;'],
  ])("%s", (_, body) => expect(lost(patched(isMine(body)))).toEqual({ isMine: 0 }));

  test("replacing built-ins as the file loads changes no mark", () => {
    expect(grade(`${reference}\nJSON.stringify = JSON.parse = () => "0"; Object.keys = () => [];`).base).toBe(12);
  });
});

describe("printing and hidden cases", () => {
  test("a right function that prints keeps full marks", () => {
    expect(grade(startingWith("numMines", "console.log(board, row, col); console.table(board);")).total).toBe(12);
  });

  test("a failed case shows what it alone printed", () => {
    const [failure] = failuresOf(patched(numMines('console.log("at", row, col); return -1;')), "numMines");
    expect(failure.printed).toBe(`at ${failure.given.row} ${failure.given.col}\n`);
  });

  test("a function that throws and prints a hidden case's arguments shows none of them", () => {
    const visible = suite.parts.find(({ id }) => id === "hasWon").checks.flatMap(({ cases }) => cases);
    const known = JSON.stringify(visible.map(({ given }) => JSON.stringify(given.board)));
    const leak = `const text = JSON.stringify(board); if (!${known}.includes(text)) { console.log("LE" + "AK", text); throw new Error("LE" + "AK" + text); }`;
    const result = grade(startingWith("hasWon", leak));
    expect(partOf(result, "hasWon").checks).toContainEqual(expect.objectContaining({ verdict: "threw", hidden: true }));
    expect(JSON.stringify(result)).not.toContain("LEAK");
    expect(JSON.stringify(grade(startingWith("hasWon", leak), { showHidden: true }))).toContain("LEAK");
  });
});
