# Name: Ben Castillo
# Student number: 30175508
# Description: Functions for minesweeper

import random


# Makes a board with random mines
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    grid = [["C " for j in range(cols)] for i in range(rows)]
    done = 0
    while done != mines:
        i, j = random.randrange(rows), random.randrange(cols)
        if "*" not in grid[i][j]:
            grid[i][j] = "C*"
            done += 1
    return grid


# Checks for a mine
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col] in ("C*", "M*", "?*", "V*")


# Counts mines, ignoring squares that dont exist
def numMines(board: list[list[str]], row: int, col: int) -> int:
    bombs = 0
    for i, j in [(-1,-1), (-1,0), (-1,1), (0,-1), (0,1), (1,-1), (1,0), (1,1)]:
        try:
            if isMine(board, row + i, col + j):
                bombs += 1
        except IndexError:
            pass
    return bombs


# Checks for visible
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col][0] == 'V'


# Checks for a win
def hasWon(board: list[list[str]]) -> bool:
    for i in board:
        for j in i:
            if j in ("C ", "M ", "? ", "?*"):
                return False
    return True


# Opens the squares
def reveal(board: list[list[str]], row: int, col: int) -> None:
    board[row][col] = "V "
    if numMines(board, row, col) == 0:
        for i, j in [(-1,-1), (-1,0), (-1,1), (0,-1), (0,1), (1,-1), (1,0), (1,1)]:
            if 0 <= row + i < len(board) and 0 <= col + j < len(board[0]):
                if not isVisible(board, row + i, col + j):
                    reveal(board, row + i, col + j)
