# Name: Amara Diallo
# Student number: 30071204
# Description: Assignment 1. The functions that make the Minesweeper game work.

import random

MINE = "*"
OPEN = "V "


def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    """Makes and returns a covered board with rows rows, cols columns and that many mines."""
    board = [["C " for c in range(cols)] for r in range(rows)]
    for spot in random.sample(range(rows * cols), mines):
        r, c = divmod(spot, cols)
        board[r][c] = "C" + MINE
    return board


def isMine(board: list[list[str]], row: int, col: int) -> bool:
    """Returns True when the board has a mine at row, col."""
    return board[row][col][1] == MINE


def nearby(board, row, col):
    """Returns the positions next to row, col that are on the board."""
    spots = []
    for r in range(max(0, row - 1), min(len(board), row + 2)):
        for c in range(max(0, col - 1), min(len(board[0]), col + 2)):
            if (r, c) != (row, col):
                spots.append((r, c))
    return spots


def numMines(board: list[list[str]], row: int, col: int) -> int:
    """Returns how many mines are next to row, col on the board."""
    return sum(1 for r, c in nearby(board, row, col) if isMine(board, r, c))


def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    """Returns True when the board is open at row, col."""
    return board[row][col][0] == "V"


def hasWon(board: list[list[str]]) -> bool:
    """Returns True when the board has no safe square left to open, and no question mark."""
    for line in board:
        for square in line:
            if square[0] == "?":
                return False
            if square[1] != MINE and square != OPEN:
                return False
    return True


def reveal(board: list[list[str]], row: int, col: int) -> None:
    """Opens row, col on the board, and keeps going while there are no mines nearby."""
    board[row][col] = OPEN
    if numMines(board, row, col) == 0:
        for r, c in nearby(board, row, col):
            if not isVisible(board, r, c):
                reveal(board, r, c)
