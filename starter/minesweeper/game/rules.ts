// The only file of the game that calls your functions. It runs in a worker, so an endless loop cannot freeze the page.
import { showValue, StudentError } from "dozen/game";
import { type Board, createBoard, hasWon, isMine, isVisible, numMines, reveal } from "../minesweeper.ts";
import { requireBoard } from "./board-shape.ts";
import type { Level } from "./levels.ts";

export interface Square {
  look: "covered" | "flag" | "unknown" | "open" | "exploded";
  mine: boolean;
  /** The mines around an open square. It is left out if numMines gave no usable answer. */
  count?: number;
}

export interface Game {
  level: Level;
  board: Board;
  squares: Square[][];
  state: "playing" | "won" | "lost";
  /** What went wrong in a function that only answers a question. The game goes on without its answer. */
  problems: Map<string, string>;
}

const MAX_NEIGHBOURS = 8;
const NEXT_MARK: Record<string, string> = { C: "M", M: "?", "?": "C" };
const MARK_LOOKS: Record<string, Square["look"]> = { M: "flag", "?": "unknown" };

export function newGame(level: Level): Game {
  const board = createBoard(level.rows, level.cols, level.mines);
  requireBoard(board, level, `createBoard(${level.rows}, ${level.cols}, ${level.mines})`);
  return describe({ level, board, squares: [], state: "playing", problems: new Map() });
}

/**
 * A flag protects its square from a slip of the hand. The board decides, and not a function that may be wrong, so that
 * reveal gets only what the handout promises.
 */
export function open(game: Game, row: number, col: number): Game {
  const square = game.squares[row][col];
  const [cover, content] = game.board[row][col];
  if (cover === "V" || cover === "M") return game;
  if (square.mine !== (content === "*")) {
    const verdict = square.mine ? "says that it holds a mine" : "does not say that it holds a mine";
    throw new StudentError(`board[${row}][${col}] is ${showValue(cover + content)}, but isMine ${verdict}.`);
  }
  if (square.mine) {
    square.look = "exploded";
    return { ...game, state: "lost" };
  }
  const board = copyOf(game.board);
  board[row][col] = "C ";
  reveal(board, row, col);
  requireBoard(board, game.level, `reveal(board, ${row}, ${col})`, game.board);
  return afterMove({ ...game, board });
}

export function mark(game: Game, row: number, col: number): Game {
  const [cover, content] = game.board[row][col];
  if (!(cover in NEXT_MARK)) return game;
  game.board[row][col] = NEXT_MARK[cover] + content;
  return afterMove(game);
}

function afterMove(game: Game): Game {
  const won = ask(game, hasWon, "hasWon", []);
  return describe({ ...game, state: won ? "won" : "playing" });
}

function describe(game: Game): Game {
  const squareAt = (row: number, col: number): Square => {
    const mine = Boolean(ask(game, isMine, "isMine", [row, col]));
    if (!ask(game, isVisible, "isVisible", [row, col])) {
      return { look: MARK_LOOKS[game.board[row][col][0]] ?? "covered", mine };
    }
    return { look: "open", mine, count: ask(game, numMines, "numMines", [row, col]) };
  };
  return { ...game, squares: game.board.map((squares, row) => squares.map((_, col) => squareAt(row, col))) };
}

/** The function's answer, or undefined if it throws or answers with the wrong kind of thing. */
function ask<Answer>(
  game: Game,
  question: (board: Board, ...place: number[]) => Answer,
  name: string,
  place: number[],
): Answer | undefined {
  const call = `${name}(${["board", ...place].join(", ")})`;
  const note = (problem: string): undefined => void (game.problems.has(name) || game.problems.set(name, problem));
  try {
    // A question that changed the board would get another function blamed.
    const answer = question(copyOf(game.board), ...place);
    const wantsCount = question === numMines;
    if (wantsCount ? isCount(answer) : typeof answer === "boolean") return answer;
    const due = wantsCount ? `a whole number from 0 to ${MAX_NEIGHBOURS}` : `${showValue(true)} or ${showValue(false)}`;
    return note(`${call} returned ${showValue(answer)}. It should return ${due}.`);
  } catch (error) {
    if (error instanceof StudentError) return note(error.message);
    throw error;
  }
}

function copyOf(board: Board): Board {
  return board.map((squares) => [...squares]);
}

function isCount(value: unknown): boolean {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= MAX_NEIGHBOURS;
}
