  // ===== codeCrusher: rules of the match-three game =====
  // by Iris Vogel (ID 30416648)

  export type Board = number[][]
  export type Move = [number, number, number, number]
  export const EMPTY = -1
  export const SPECIAL = 6

  export function createBoard(rows: number, cols: number, symbols: number): Board
  {
    // Builds and returns a random board.
    const brett: Board = []
    while (brett.length < rows) brett.push(Array.from(Array(cols), () => Math.trunc(Math.random() * symbols)))
    return brett
  }

  export function swap(board: Board, r1: number, c1: number, r2: number, c2: number): void
  {
    // Exchanges two pieces by their difference.
    const d = board[r2][c2] - board[r1][c1]
    board[r1][c1] += d
    board[r2][c2] -= d
  }

  export function clearAll(board: Board, symbol: number): void
  {
    // Removes each piece of this symbol.
    for (const zeile of board) for (const c of zeile.keys()) if (zeile[c] === symbol) zeile[c] = EMPTY
  }

  export function vLineAt(board: Board, row: number, col: number): boolean
  {
    // Treats the column as a board of one row.
    return hLineAt([board.map(z => z[col])], 0, row)
  }

  export function hLineAt(board: Board, row: number, col: number): boolean
  {
    // True if three equal pieces include this square.
    let n = 0
    for (let c = col - 2; c <= col + 2 && n < 3; c++) n = board[row][c] === board[row][col] ? n + 1 : 0
    return n === 3
  }

  export function canSwap(board: Board, r1: number, c1: number, r2: number, c2: number): boolean
  {
    // Swaps, looks for a line, and swaps back (no break or continue needed).
    swap(board, r1, c1, r2, c2)
    const gut = hLineAt(board, r1, c1) || vLineAt(board, r1, c1)
             || hLineAt(board, r2, c2) || vLineAt(board, r2, c2)
    swap(board, r1, c1, r2, c2)
    return gut
  }

  export function hint(board: Board): Move
  {
    // Returns the last legal swap found.
    let zug: Move = [-1, -1, -1, -1]
    for (const r of board.keys()) for (const c of board[r].keys())
    {
      if (r && canSwap(board, r, c, r - 1, c)) zug = [r, c, r - 1, c]
      if (c && canSwap(board, r, c, r, c - 1)) zug = [r, c, r, c - 1]
    }
    return zug
  }
