import { beforeAll, describe, expect, test } from "vitest";
import { grading, lost } from "../support/grading.ts";
import { projectFile } from "../support/run.ts";

let crusher;
beforeAll(async () => {
  crusher = await grading("codecrusher");
});

const fault = (name) => projectFile("fixtures", "codecrusher", "faults", `${name}.ts`);

/** A hint that gives the legal swap with the highest score. `v` and `h` hold the runs through its two squares. */
const hintScoring = (score, keeps = ">") => `// Returns a swap for the board.
export function hint(board: Board): Move {
  let best: Move = [-1, -1, -1, -1];
  let most = 0;
  for (const move of legalMoves(board)) {
    swap(board, ...move);
    const v = [verticalRun(board, move[0], move[1]), verticalRun(board, move[2], move[3])];
    const h = [horizontalRun(board, move[0], move[1]), horizontalRun(board, move[2], move[3])];
    const rank = [0, 1].map((i) => (v[i] > 2 && h[i] > 2 ? 5 : Math.max(v[i], h[i])));
    swap(board, ...move);
    const score = ${score};
    if (score ${keeps} most) [best, most] = [move, score];
  }
  return best;
}`;

test("the reference earns an A+ with no finding, not even advice", async () => {
  expect(await crusher.grade(crusher.reference)).toMatchObject({ total: 12, letter: "A+", findings: [] });
});

test.each([
  ["createBoard/never-highest", 1.5],
  ["createBoard/shared-row", 1],
  ["swap/returns-board", 0.75],
  ["clearAll/square-only", 0.75],
  ["vLineAt/second-last", 1],
  ["vLineAt/off-the-board", 1],
  ["hLineAt/first-only", 0.5],
  ["canSwap/wrong-square", 1.25],
  ["canSwap/returns-early", 1.5],
  ["hint/rows-only", 1.25],
  ["hint/skips-last", 1.75],
])("%s keeps %d of its part's points, and costs no other part", async (name, earned) => {
  expect(lost(await crusher.patched(fault(name)))).toEqual({ [name.split("/")[0]]: earned });
});

test.each([
  { way: "keeps the last of equal swaps", letter: "A+", score: "Math.max(...rank)", keeps: ">=" },
  { way: "breaks ties by the second line", letter: "A+", score: "10 * Math.max(...rank) + Math.min(...rank)" },
  { way: "prefers five to a T", letter: "A+", score: "10 * Math.max(...rank) + Math.max(...v, ...h)" },
  { way: "takes the first legal swap", letter: "A", score: "1" },
  { way: "ranks five with four", letter: "A", score: "Math.min(4, Math.max(...rank))" },
  { way: "ranks five with four, from the end", letter: "A", score: "Math.min(4, Math.max(...rank))", keeps: ">=" },
  { way: "ranks two threes with four", letter: "A", score: "Math.max(...rank, Math.min(...rank) > 2 ? 4 : 0)" },
  { way: "counts every equal piece nearby", letter: "A", score: "Math.max(v[0] + h[0], v[1] + h[1])" },
  { way: "stops at the first square's line", letter: "A", score: "rank[0] > 2 ? rank[0] : rank[1]" },
])("a hint that $way gets 12 and $letter", async ({ letter, score, keeps }) => {
  expect(await crusher.patched(hintScoring(score, keeps))).toMatchObject({ base: 12, total: 12, letter });
});

describe("a hint that asks about squares off the board", () => {
  const hint = `// Returns a swap for the board.
    export function hint(board: Board): Move {
      for (let r = 0; r < board.length; r++) for (let c = 0; c < board[r].length; c++) {
        if (canSwap(board, r, c, r + 1, c)) return [r, c, r + 1, c];
        if (canSwap(board, r, c, r, c + 1)) return [r, c, r, c + 1];
      }
      return [-1, -1, -1, -1];
    }`;

  test("may leave the edges to its own canSwap, and is not charged for a fault there", () => {
    const guarded = fault("canSwap/returns-early").replace(
      "{\n",
      "{\nif (board[r2]?.[c2] === undefined) return false;\n",
    );
    expect(lost(crusher.patched(guarded + hint))).toEqual({ canSwap: 1.5 });
  });

  test.each([
    ["a fault in vLineAt", () => fault("vLineAt/off-the-board")],
    ["a fault in canSwap", () => fault("canSwap/returns-early")],
    ["a canSwap that allows every swap", () => "export function canSwap(): boolean { return true; }"],
  ])("gains nothing from %s", (_, patch) => {
    expect(lost(crusher.patched(hint))).toEqual({ hint: 0 });
    expect(lost(crusher.patched(patch() + hint))).toMatchObject({ hint: 0 });
  });
});

test("break, and a canSwap that finds lines its own way, cost style and nothing else", async () => {
  const result = await crusher.patched(`// Returns whether swapping r1, c1 and r2, c2 makes a line on the board.
    export function canSwap(board: Board, r1: number, c1: number, r2: number, c2: number): boolean {
      swap(board, r1, c1, r2, c2);
      let found = false;
      for (const [r, c] of [[r1, c1], [r2, c2]]) {
        found = Math.max(verticalRun(board, r, c), horizontalRun(board, r, c)) > 2;
        if (found) break;
      }
      swap(board, r1, c1, r2, c2);
      return found;
    }`);
  const charged = result.findings.filter((finding) => finding.cost > 0).map((finding) => finding.rule);
  expect(new Set(charged)).toEqual(new Set(["no-break-continue", "must-call"]));
  expect(result).toMatchObject({ base: 12, style: -1.5 });
});

test.each(["[[0]]", "[[0, 1, 2], [3, 4, 5]]"])("a createBoard that always returns %s earns nothing", (board) => {
  expect(lost(crusher.patched(`export function createBoard(): Board { return ${board}; }`))).toEqual({
    createBoard: 0,
  });
});
