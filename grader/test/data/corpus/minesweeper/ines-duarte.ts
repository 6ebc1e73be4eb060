// Inês Duarte, 30171145
// Minesweeper: the rules of the game, used by the provided page.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

const STEPS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]] as const;

// Yields each neighbour of (row, col).
function* near(board: Board, row: number, col: number): Generator<[number, number]> {
  for (const [a, b] of STEPS) if (board[row + a]?.[col + b]) yield [row + a, col + b];
}

// Gives every square a lottery ticket; the lowest tickets get mines.
export function createBoard(rows: number, cols: number, mines: number): Board {
  const board: Board = Array.from({ length: rows }, () => Array(cols).fill("C "));
  board
    .flatMap((line, r) => line.map((_, c) => ({ r, c, ticket: Math.random() })))
    .sort((p, q) => p.ticket - q.ticket)
    .slice(0, mines)
    .forEach(({ r, c }) => (board[r][c] = "C*"));
  return board;
}

// Looks at the second character for a mine.
export function isMine(board: Board, row: number, col: number): boolean {
  const [, under] = board[row][col];
  return under === "*";
}

// Counts the mined neighbours.
export function numMines(board: Board, row: number, col: number): number {
  return [...near(board, row, col)].filter((p) => isMine(board, ...p)).length;
}

// Looks at the first character for a V.
export function isVisible(board: Board, row: number, col: number): boolean {
  const [top] = board[row][col];
  return top === "V";
}

// Won when only open squares and covered or marked mines remain.
export function hasWon(board: Board): boolean {
  const kinds = new Set(board.flat());
  for (const ok of ["V ", "C*", "M*"]) kinds.delete(ok);
  return kinds.size === 0;
}

// Flood fill with a stack.
export function reveal(board: Board, row: number, col: number): void {
  const todo: [number, number][] = [[row, col]];
  do {
    const [r, c] = todo.pop()!;
    if (isVisible(board, r, c)) continue;
    board[r][c] = "V ";
    if (!numMines(board, r, c)) todo.push(...near(board, r, c));
  } while (todo.length);
}
