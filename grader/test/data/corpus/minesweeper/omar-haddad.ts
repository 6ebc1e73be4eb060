// Name: Omar Haddad
// Student number: 30152290
// Description: Six functions that implement the rules of Minesweeper.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// Walks the squares, giving each a mine with chance (mines left / squares left). Returns the board.
export function createBoard(rows: number, cols: number, mines: number): Board {
  const result: Board = [];
  let left = rows * cols;
  for (let r = 0; r < rows; r++) {
    const line: string[] = [];
    for (let c = 0; c < cols; c++) {
      const hit = Math.random() * left < mines;
      line.push(hit ? "C*" : "C ");
      if (hit) mines--;
      left--;
    }
    result.push(line);
  }
  return result;
}

// True when the second character is a star.
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col].trim().length === 2;
}

// Cuts out the 3x3 block and counts the stars, minus our own.
export function numMines(board: Board, row: number, col: number): number {
  const text = board.slice(Math.max(row - 1, 0), row + 2).map((l) => l.slice(Math.max(col - 1, 0), col + 2).join("")).join("");
  return text.split("*").length - 1 - (isMine(board, row, col) ? 1 : 0);
}

// True when the first character is V.
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col].indexOf("V") === 0;
}

// True when nothing is left to do.
export function hasWon(board: Board): boolean {
  return !board.some((l) => l.includes("C ") || l.includes("M ") || l.includes("? ") || l.includes("?*"));
}

// Works on a copy, sweeping until nothing changes, then puts the copy back.
export function reveal(board: Board, row: number, col: number): void {
  const copy: Board = JSON.parse(JSON.stringify(board));
  copy[row][col] = "V ";
  let before = "";
  while (before !== JSON.stringify(copy)) {
    before = JSON.stringify(copy);
    for (let r = 0; r < copy.length; r++)
      for (let c = 0; c < copy[r].length; c++)
        if (isVisible(copy, r, c) && !isVisible(board, r, c) && numMines(copy, r, c) === 0)
          for (const a of [r - 1, r, r + 1])
            for (const b of [c - 1, c, c + 1])
              if (a in copy && b in copy[a]) copy[a][b] = "V ";
  }
  board.splice(0, board.length, ...copy);
}
