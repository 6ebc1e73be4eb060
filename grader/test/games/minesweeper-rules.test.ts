// The game keeps the handout's promises to each function, whatever is wrong with the others.
import { beforeEach, expect, test, vi } from "vitest";
import * as reference from "../../../reference/minesweeper/minesweeper.ts";
import { mark, newGame, open } from "../../../starter/minesweeper/game/rules.ts";
import * as student from "../../../starter/minesweeper/minesweeper.ts";

vi.mock("dozen/game", async () => ({
  ...(await import("../../apps/play/runtime/student-error.ts")),
  showValue: JSON.stringify,
}));
vi.mock("../../../starter/minesweeper/minesweeper.ts");

const start = () => newGame({ rows: 1, cols: 4, mines: 1 });

beforeEach(() => {
  for (const [name, value] of Object.entries({ ...reference, createBoard: () => [["C ", "C ", "C*", "C "]] })) {
    student[name].mockReset().mockImplementation(value);
  }
});

test("a square marked as unknown is covered by the time that reveal gets it", () => {
  student.reveal.mockImplementation((board, row, col) => board[row][col] === "C " && reference.reveal(board, row, col));
  const marked = mark(mark(start(), 0, 0), 0, 0);
  expect(marked.board[0][0]).toBe("? ");
  expect(open(marked, 0, 0).board).toEqual([["V ", "V ", "C*", "C "]]);
});

test("reveal never gets an open square, even while isVisible is a stub", () => {
  student.isVisible.mockReturnValue(false);
  open(open(start(), 0, 1), 0, 1);
  expect(student.reveal).toHaveBeenCalledTimes(1);
});

test.each([
  { answer: false, col: 2, says: 'board[0][2] is "C*", but isMine does not say that it holds a mine.' },
  { answer: true, col: 0, says: 'board[0][0] is "C ", but isMine says that it holds a mine.' },
])("an isMine that is always $answer is named, and reveal is not called", ({ answer, col, says }) => {
  student.isMine.mockReturnValue(answer);
  expect(() => open(start(), 0, col)).toThrow(says);
  expect(student.reveal).not.toHaveBeenCalled();
});

test.each(["V*", "V "])("a reveal that turns a mine into %j is named, and wins nothing", (square) => {
  student.reveal.mockImplementation((board) => (board[0] = ["V ", "V ", square, "V "]));
  expect(() => open(start(), 0, 0)).toThrow(`After reveal(board, 0, 0), board[0][2] is "${square}"`);
});

test("a new board must be covered", () => {
  student.createBoard.mockReturnValue([["C ", "C ", "V*", "C "]]);
  expect(start).toThrow('After createBoard(1, 4, 1), board[0][2] is "V*". It should be covered');
});

test("a question that spoils the board does not get reveal blamed", () => {
  student.isVisible.mockImplementation((board) => Boolean((board[0][3] = "V")));
  expect(open(start(), 0, 1).board).toEqual([["C ", "V ", "C*", "C "]]);
});
