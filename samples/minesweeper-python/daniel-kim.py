# Name: Daniel Kim
# Student number: 30069917
# Description: My Minesweeper functions for A1

import random


# Returns a rows by cols board with the mines hidden in it
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    cells = ["C*"] * mines
    while len(cells) < rows * cols:
        cells.insert(random.randint(0, len(cells)), "C ")
    result = []
    for i in range(rows):
        result.append(cells[i * cols:(i + 1) * cols])
    return result


# Tells you if the board has a mine at row and col
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    if board[row][col].endswith("*"):
        print(True)
    else:
        print(False)


# Returns the number of mines touching row and col on the board
def numMines(board: list[list[str]], row: int, col: int) -> int:
    found = 0
    for i in range(len(board)):
        for j in range(len(board[i])):
            touching = abs(i - row) <= 1 and abs(j - col) <= 1
            if touching and not (i == row and j == col) and isMine(board, i, j):
                found += 1
    return found


# Returns True if row and col on the board is uncovered
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col].startswith("V")


# Returns True if the board is finished
def hasWon(board: list[list[str]]) -> bool:
    for i in range(len(board)):
        for j in range(len(board[i])):
            if board[i][j].startswith("?") or not (isMine(board, i, j) or isVisible(board, i, j)):
                return False
    return True


# Uncovers row and col on the board, using a stack for the squares still to do
def reveal(board: list[list[str]], row: int, col: int) -> None:
    stack = [(row, col)]
    while stack:
        i, j = stack.pop()
        if i in range(len(board)) and j in range(len(board[0])) and not isVisible(board, i, j):
            board[i][j] = "V "
            if numMines(board, i, j) == 0:
                stack += [(i - 1, j - 1), (i - 1, j), (i - 1, j + 1), (i, j - 1)]
                stack += [(i, j + 1), (i + 1, j - 1), (i + 1, j), (i + 1, j + 1)]
