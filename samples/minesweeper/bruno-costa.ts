// Name: Bruno Costa
// Student number: 30023746
// Description: the six minesweeper functions

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][]

// makes the board (rows x cols), puts the mines in randomly and returns it
export function createBoard(rows: number, cols: number, mines: number): Board {
    const squares: string[] = []
    for (let i = 0; i < rows * cols; i++) {
        squares.push(i < mines ? "C*" : "C ")
    }
    for (let i = squares.length - 1; i > 0; i--) {
        const j = Math.floor(Math.random() * (i + 1))
        const temp = squares[i]
        squares[i] = squares[j]
        squares[j] = temp
    }
    const board: Board = []
    for (let r = 0; r < rows; r++) {
        board.push(squares.slice(r * cols, (r + 1) * cols))
    }
    return board
}

// checks the board at row, col and returns true if its a mine
export function isMine(board: Board, row: number, col: number): boolean {
    return board[row][col].endsWith("*")
}

// counts the mines around row, col on the board and returns the total
export function numMines(board: Board, row: number, col: number): number {
    let count = isMine(board, row, col) ? -1 : 0
    for (let r = Math.max(0, row - 1); r <= Math.min(board.length - 1, row + 1); r++) {
        for (let c = Math.max(0, col - 1); c <= Math.min(board[r].length - 1, col + 1); c++) {
            if (isMine(board, r, c)) {
                count++
            }
        }
    }
    return count
}

// returns true if row, col on the board is uncovered
export function isVisible(board: Board, row: number, col: number): boolean {
    return board[row][col].startsWith("V")
}

// goes over the board and returns true if the player won
export function hasWon(board: Board): boolean {
    for (const line of board) {
        for (const square of line) {
            if (square === "C " || square === "M " || square[0] === "?") {
                return false
            }
        }
    }
    return true
}

// uncovers row, col on the board plus the empty area around it, returns nothing
export function reveal(board: Board, row: number, col: number): void {
    if (row < 0 || row >= board.length || col < 0 || col >= board[0].length || isVisible(board, row, col)) {
        return
    }
    board[row][col] = "V" + board[row][col][1]
    if (numMines(board, row, col) > 0) {
        return
    }
    for (let down = -1; down <= 1; down++) {
        for (let right = -1; right <= 1; right++) {
            reveal(board, row + down, col + right)
        }
    }
}
