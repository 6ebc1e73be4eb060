// Nom : Camille Roy
// Numéro d'étudiante : 30 145 902
// Description : les règles du démineur

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// Crée une grille couverte et y place les mines au hasard
export function createBoard (rows: number, cols: number, mines: number): Board {
  const grille: Board = Array.from({ length: rows }, () => Array(cols).fill('C '))
  while (mines > 0) {
    const rangée = grille[Math.floor(Math.random() * rows)]
    const c = Math.floor(Math.random() * cols)
    if (rangée[c] === 'C ') { rangée[c] = 'C*'; mines-- }
  }
  return grille
}

// Indique si la case est minée
export function isMine (board: Board, row: number, col: number): boolean {
  return board[row][col][1] === '*'
}

// Renvoie les cases voisines
function voisines (grille: Board, l: number, c: number): number[][] {
  return [[l - 1, c - 1], [l - 1, c], [l - 1, c + 1], [l, c - 1], [l, c + 1], [l + 1, c - 1], [l + 1, c], [l + 1, c + 1]]
    .filter(([a, b]) => grille[a]?.[b])
}

// Compte les mines autour de la case
export function numMines (board: Board, row: number, col: number): number {
  return voisines(board, row, col).filter(([a, b]) => isMine(board, a, b)).length
}

// Indique si la case est dévoilée
export function isVisible (board: Board, row: number, col: number): boolean {
  return board[row][col][0] === 'V'
}

// Indique si la partie est gagnée
export function hasWon (board: Board): boolean {
  return board.flat().every(s => s === 'V ' || (s[1] === '*' && s[0] !== '?'))
}

// Dévoile la case, puis ses voisines s'il n'y a aucune mine à côté
export function reveal (board: Board, row: number, col: number): void {
  board[row][col] = 'V '
  if (numMines(board, row, col) > 0) return
  for (const [a, b] of voisines(board, row, col)) if (!isVisible(board, a, b)) reveal(board, a, b)
}
