# Name: Yusuf Demir
# Student number: 30167713
# Description: Minesweeper rules, final version

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

import random

# Produces the covered board
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    taken = {}
    while len(taken) < mines:
        taken[random.randrange(rows), random.randrange(cols)] = "C*"
    return [[taken.get((r, c), "C ") for c in range(cols)] for r in range(rows)]

# True for mines
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col][1] in "*"

# Lists the squares of the 3 by 3 patch
def patch(board, row, col):
    squares = []
    for n in range(9):
        r = row - 1 + n % 3
        c = col - 1 + n // 3
        if n != 4 and len(board) > r >= 0 and len(board[0]) > c >= 0:
            squares.append([r, c])
    return squares

# Number of mines in the patch
def numMines(board: list[list[str]], row: int, col: int) -> int:
    return sum([1 for r, c in patch(board, row, col) if isMine(board, r, c)])

# True for open squares
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col][0] in "V"

# True at the end of a won game
def hasWon(board: list[list[str]]) -> bool:
    for line in board:
        for square in line:
            if square[0] == "?":
                return False
            elif square[1] == " " and square[0] != "V"
                return False
    return True

# Opens the area
def reveal(board: list[list[str]], row: int, col: int) -> None:
    board[row][col] = "V "
    if not numMines(board, row, col):
        for r, c in patch(board, row, col):
            if not isVisible(board, r, c):
                reveal(board, r, c)
