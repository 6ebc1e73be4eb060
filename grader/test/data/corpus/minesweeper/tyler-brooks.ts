// Name: tyler brooks
// Student number: 30168871
// Description: mine sweeper

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// make board
export function createBoard(rows: number, cols: number, mines: number): Board {
  let a: Board = []
  for (let i = 0; i < rows; i++) { a.push(Array(cols).fill("C ")) }
  for (let n = 0; n < mines;) {
    let i = Math.floor(Math.random()*rows)
    let j = Math.floor(Math.random()*cols)
    if (a[i][j] != "C*") { a[i][j] = "C*"; n++ }
  }
  return a
}

// check mine
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col][1] == "*"
}

// count mines
export function numMines(board: Board, row: number, col: number): number {
  let n = 0
  for (let i = row-1; i <= row+1; i++)
    for (let j = col-1; j <= col+1; j++)
      if (board[i] != undefined && board[i][j] != undefined && isMine(board,i,j)) n++
  return n
}

// check visible
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col][0] == "V"
}

// check win
export function hasWon(board: Board): boolean {
  for (let s of board.flat()) { if (!(s == "V " || s == "C*" || s == "M*")) return false }
  return true
}

// open squares
export function reveal(board: Board, row: number, col: number): void {
  board[row][col] = "V "
  if (numMines(board,row,col) == 0)
    for (let i = row-1; i <= row+1; i++)
      for (let j = col-1; j <= col+1; j++)
        if (board[i] != undefined && board[i][j] == "C ") reveal(board,i,j)
}

console.log(createBoard(3,3,2))
