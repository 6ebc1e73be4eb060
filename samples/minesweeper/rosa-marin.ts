// Name: Rosa Marin
// Student number: 30048811
// Description: Minesweeper, with the board handled as one long list of squares.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// Takes a board and a square's index, and returns the indexes of the squares beside it.
function touching(board: Board, index: number): number[] {
  const width = board[0].length;
  const result: number[] = [];
  const hasLeft = index % width !== 0;
  const hasRight = index % width !== width - 1;
  for (const centre of [index - width, index, index + width]) {
    if (centre >= 0 && centre < width * board.length) {
      if (hasLeft) {
        result.push(centre - 1);
      }
      if (centre !== index) {
        result.push(centre);
      }
      if (hasRight) {
        result.push(centre + 1);
      }
    }
  }
  return result;
}

// Returns a board of rows by cols. Each square gets a mine with the chance of mines left over squares left.
export function createBoard(rows: number, cols: number, mines: number): Board {
  const grid: Board = [];
  let minesLeft = mines;
  for (let index = 0; index < rows * cols; index++) {
    if (index % cols === 0) {
      grid.push([]);
    }
    const lucky = Math.random() * (rows * cols - index) >= minesLeft;
    grid[grid.length - 1].push(lucky ? "C " : "C*");
    if (!lucky) {
      minesLeft -= 1;
    }
  }
  return grid;
}

// Returns true when the board has a star at row and col.
export function isMine(board: Board, row: number, col: number): boolean {
  const [, content] = board[row][col];
  return content !== " ";
}

// Returns how many mines on the board are beside row and col.
export function numMines(board: Board, row: number, col: number): number {
  const width = board[0].length;
  return touching(board, row * width + col).reduce(
    (total, index) => total + (isMine(board, Math.floor(index / width), index % width) ? 1 : 0),
    0,
  );
}

// Returns true when the board is uncovered at row and col.
export function isVisible(board: Board, row: number, col: number): boolean {
  const [cover] = board[row][col];
  return cover === "V";
}

// Returns true when nothing on the board stands in the way of a win.
export function hasWon(board: Board): boolean {
  const kinds = new Set(board.flat());
  kinds.delete("V ");
  kinds.delete("C*");
  kinds.delete("M*");
  return kinds.size === 0;
}

// Uncovers the board from row and col outwards, one ring at a time. Returns nothing.
export function reveal(board: Board, row: number, col: number): void {
  const width = board[0].length;
  let ring = [row * width + col];
  while (ring.length !== 0) {
    let outer: number[] = [];
    for (const index of ring) {
      const y = Math.floor(index / width);
      const x = index % width;
      if (!isVisible(board, y, x)) {
        board[y][x] = "V ";
        outer = numMines(board, y, x) ? outer : outer.concat(touching(board, index));
      }
    }
    ring = outer;
  }
}
