# Name: Abigail Turner
# Student number: 30180571
# Description: Plays minesweeper and ends the game when you win.

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

import copy
import random
import sys


# Gives back a board of covered squares and mines.
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    layout = []
    mineSpots = random.sample(range(1, rows * cols + 1), mines)
    position = 0
    for down in range(rows):
        layout.append([])
        for across in range(cols):
            position += 1
            layout[-1].append("C*" if position in mineSpots else "C ")
    return layout


# Gives back whether it's a mine.
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    return len(board[row][col].strip()) == 2


# Gives back the squares next door.
def nextDoor(board, row, col):
    houses = []
    for down in (row - 1, row, row + 1):
        for across in (col - 1, col, col + 1):
            if down >= 0 and across >= 0 and down < len(board) and across < len(board[down]):
                houses.append((down, across))
    houses.remove((row, col))
    return houses


# Gives back the mines next door.
def numMines(board: list[list[str]], row: int, col: int) -> int:
    danger = 0
    for down, across in nextDoor(board, row, col):
        danger += 1 if isMine(board, down, across) else 0
    return danger


# Gives back whether it's showing.
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col].strip(" *") == "V"


# Ends the game if it's won.
def hasWon(board: list[list[str]]) -> bool:
    for line in board:
        for square in line:
            if square.strip() in ("C", "M", "?", "?*"):
                return False
    print("Congratulations, you won!")
    sys.exit()
    return True


# Gives back the opened board.
def reveal(board: list[list[str]], row: int, col: int) -> None:
    board = copy.deepcopy(board)
    board[row][col] = "V "
    toVisit = [(row, col)]
    while toVisit:
        down, across = toVisit.pop()
        if numMines(board, down, across) == 0:
            for r, c in nextDoor(board, down, across):
                if not isVisible(board, r, c):
                    board[r][c] = "V "
                    toVisit.append((r, c))
    return board
