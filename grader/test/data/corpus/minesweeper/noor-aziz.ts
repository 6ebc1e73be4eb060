/* Name: Noor Aziz
   Student number: 30188816
   Description: Rules of minesweeper. Uses a border so I don't need edge checks. */

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

const SAFE = "C ", BOMB = "C*", OPEN = "V ";

/* Puts the mines first and then shuffles the grid. */
export function createBoard(rows: number, cols: number, mines: number): Board {
  const cells: string[] = new Array(rows * cols).fill(SAFE).fill(BOMB, 0, mines);
  for (let i = cells.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [cells[i], cells[j]] = [cells[j], cells[i]];
  }
  const grid: Board = [];
  while (cells.length) grid.push(cells.splice(0, cols));
  return grid;
}

/* Tells if the square has a bomb. */
export function isMine(b: Board, r: number, c: number): boolean {
  return b[r][c][1] !== " ";
}

/* Counts bombs around the square on a copy with a border. */
export function numMines(b: Board, r: number, c: number): number {
  const edge = new Array(b[0].length + 2).fill(SAFE);
  const big: Board = [edge, ...b.map((line) => [SAFE, ...line, SAFE]), edge];
  big[r + 1][c + 1] = SAFE;
  let total = 0;
  for (let i = 0; i < 3; i++) for (let j = 0; j < 3; j++) total += +isMine(big, r + i, c + j);
  return total;
}

/* Tells if the square is uncovered. */
export function isVisible(b: Board, r: number, c: number): boolean {
  return !"CM?".includes(b[r][c][0]);
}

/* Tells if the game is over with a win. */
export function hasWon(b: Board): boolean {
  let won = true;
  for (const i in b) for (const j in b[i]) won &&= b[i][j][0] !== "?" && isMine(b, +i, +j) !== isVisible(b, +i, +j);
  return won;
}

/* Uncovers using two lists, one for rows and one for columns. */
export function reveal(b: Board, r: number, c: number): void {
  const rs = [r], cs = [c];
  b[r][c] = OPEN;
  for (let k = 0; k < rs.length; k++)
    if (numMines(b, rs[k], cs[k]) === 0)
      for (let i = rs[k] - 1; i <= rs[k] + 1; i++)
        for (let j = cs[k] - 1; j <= cs[k] + 1; j++)
          if (b[i] !== undefined && b[i][j] !== undefined && b[i][j] !== OPEN) {
            b[i][j] = OPEN;
            rs.push(i);
            cs.push(j);
          }
}
