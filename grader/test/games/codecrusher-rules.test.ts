import { beforeEach, expect, test, vi } from "vitest";
import * as reference from "../../../reference/codecrusher/codecrusher.ts";
import * as student from "../../../starter/codecrusher/codecrusher.ts";
import { dealAgain, newGame, play, suggest } from "../../../starter/codecrusher/game/rules.ts";

vi.mock("dozen/game", () => import("../../apps/play/runtime/student-error.ts"));
vi.mock("../../../starter/codecrusher/codecrusher.ts");

const boardOf = (drawing) => drawing.split(" ").map((row) => [...row].map(Number));
const drawingOf = (board) => board.map((row) => row.join("")).join(" ");

/** Refills are 7, 8 and 9 in diagonals, which match nothing and are easy to spot. */
const refill = (rows, cols) =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => 7 + ((row + col) % 3)));

function gameOn(drawing, { target = 5000, turnsLeft = 10 } = {}) {
  const board = boardOf(drawing);
  const level = { rows: board.length, cols: board[0].length, symbols: 10, target, turns: 10 };
  return { level, board, score: 0, turnsLeft, state: "playing" };
}

const swapOn = (game, [r1, c1, r2, c2]) => play(game, [r1, c1], [r2, c2]);

beforeEach(() => {
  for (const [name, value] of Object.entries({ ...reference, createBoard: refill })) {
    if (typeof value === "function") student[name].mockReset().mockImplementation(value);
  }
});

test.each([
  { name: "three", board: "2345 1121", move: [1, 2, 1, 3], points: [30], after: "7895 2342" },
  { name: "four", board: "3415 1121", move: [0, 2, 1, 2], points: [60], after: "7897 3425" },
  { name: "five", board: "34150 11211", move: [0, 2, 1, 2], points: [1000], after: "78278 34650" },
  { name: "an L", board: "134 150 211 143", move: [3, 0, 2, 0], points: [1000], after: "789 834 650 243" },
  { name: "a T", board: "314 121 415 013", move: [0, 1, 1, 1], points: [1000], after: "789 394 425 063" },
  { name: "two threes side by side", board: "121 212", move: [0, 1, 1, 1], points: [30, 30], after: "789 897" },
  { name: "two threes at the ends of rows", board: "001 110", move: [0, 2, 1, 2], points: [30, 30], after: "789 897" },
  { name: "a chain", board: "230 154 415 122", move: [2, 1, 2, 0], points: [30, 60], after: "789 730 854 945" },
  { name: "a special piece", board: "612 131", move: [0, 0, 0, 1], points: [120], after: "789 832" },
])("$name scores $points", ({ board, move, points, after }) => {
  const { waves, game } = swapOn(gameOn(board), move);
  expect(waves.flatMap((wave) => wave.awards).map((award) => award.points)).toEqual(points);
  expect(drawingOf(game.board)).toBe(after);
  expect(game).toMatchObject({ score: points.reduce((sum, each) => sum + each), turnsLeft: 9, state: "playing" });
});

test("each piece falls as far as the gaps below it", () => {
  const [wave] = swapOn(gameOn("2345 1121 3450"), [1, 2, 1, 3]).waves;
  expect(drawingOf(wave.falls)).toBe("1110 1110 0000");
});

test("a swap that makes no line is refused, and so is one of two special pieces", () => {
  expect(swapOn(gameOn("1121"), [0, 1, 0, 2])).toBeUndefined();
  expect(swapOn(gameOn("6612"), [0, 0, 0, 1])).toBeUndefined();
});

test("the last turn wins if it reaches the target, and loses if not", () => {
  const endOf = (target) => swapOn(gameOn("1121", { target, turnsLeft: 1 }), [0, 2, 0, 3]).game.state;
  expect([endOf(30), endOf(31)]).toEqual(["won", "lost"]);
});

test("a new game starts with no line, no special piece and no score", () => {
  student.createBoard.mockReturnValueOnce(boardOf("11111 23452"));
  const game = newGame(gameOn("00000 00000").level);
  expect([drawingOf(game.board), game.score]).toEqual(["78978 23452", 0]);
});

test("a new board is dealt only when there is no move, and a special piece is a move", () => {
  expect(dealAgain(gameOn("1121"))).toBeUndefined();
  expect(dealAgain(gameOn("1234", { turnsLeft: 3 }))).toMatchObject({ board: [[7, 8, 9, 7]], turnsLeft: 3 });
  expect(suggest(gameOn("6123")).flat()).toEqual([0, 0, 0, 1]);
});

test("a question that changes the board does not change the game", () => {
  student.canSwap.mockImplementation((board) => void board.pop());
  const game = gameOn("1121");
  expect(swapOn(game, [0, 2, 0, 3])).toBeUndefined();
  expect(drawingOf(game.board)).toBe("1121");
});

test("a line function that finds only part of a line is named, and the game goes on", () => {
  student.hLineAt.mockImplementation((board, row, col) => col === 0 && reference.hLineAt(board, row, col));
  expect(swapOn(gameOn("1121"), [0, 2, 0, 3]).game.doubt).toContain("Your hLineAt is true at row 0, column 0");
});

test.each([
  { name: "createBoard", wrong: () => [], says: "Your createBoard returned something other than 1 rows of 4" },
  { name: "createBoard", wrong: () => [[1, 2, 3, "4"]], says: 'holds the text "4"' },
  { name: "createBoard", wrong: () => [[0, 0, 0, 0]], says: "never stop making lines" },
  { name: "swap", wrong: (board) => void delete board[0][0], says: "Your swap left a board that holds undefined" },
  { name: "swap", wrong: () => {}, says: "Your swap(board, 0, 2, 0, 3) did not exchange just those two pieces." },
  { name: "hint", wrong: () => null, says: "Your hint should return four whole numbers" },
  { name: "hint", wrong: () => [0, 3, 0, 4], says: "Your hint returned [0, 3, 0, 4], which is not two neighbours" },
])("nonsense from $name: $says", ({ name, wrong, says }) => {
  student[name].mockImplementation(wrong);
  expect(() => suggest(swapOn(gameOn("1121"), [0, 2, 0, 3]).game)).toThrow(says);
});
