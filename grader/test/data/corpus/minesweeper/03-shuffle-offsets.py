# Name: Hannah O'Brien
# Student number: 30190017
# Description: Six functions that the minesweeper page calls.

import random

DIRECTIONS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]]


# createBoard - shuffles a deck of squares and deals it into rows
# Parameters: rows, cols (size), mines (how many)
# Returns: the board
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    deck = ["C*"] * mines + ["C "] * (rows * cols - mines)
    random.shuffle(deck)
    grid = []
    for start in range(0, len(deck), cols):
        grid.append(deck[start:start + cols])
    return grid


# isMine - looks for the star
# Parameters: board, row, col
# Returns: True for a mine
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    return "*" in board[row][col]


# onBoard - checks a position exists
# Parameters: board, row, col
# Returns: True if it does
def onBoard(board, row, col):
    return row >= 0 and col >= 0 and row < len(board) and col < len(board[0])


# numMines - counts in all eight directions
# Parameters: board, row, col
# Returns: the count
def numMines(board: list[list[str]], row: int, col: int) -> int:
    total = 0
    for step in DIRECTIONS:
        if onBoard(board, row + step[0], col + step[1]) and isMine(board, row + step[0], col + step[1]):
            total = total + 1
    return total


# isVisible - looks for the V
# Parameters: board, row, col
# Returns: True if open
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    return "V" in board[row][col]


# hasWon - looks for anything left to do
# Parameters: board
# Returns: True if there is nothing
def hasWon(board: list[list[str]]) -> bool:
    for line in board:
        if "C " in line or "M " in line or "? " in line or "?*" in line:
            return False
    return True


# reveal - opens a square and the empty area round it
# Parameters: board, row, col
# Returns: nothing
def reveal(board: list[list[str]], row: int, col: int) -> None:
    waiting = [[row, col]]
    board[row][col] = "V "
    while waiting != []:
        spot = waiting.pop(0)
        if numMines(board, spot[0], spot[1]) == 0:
            for step in DIRECTIONS:
                newRow = spot[0] + step[0]
                newCol = spot[1] + step[1]
                if onBoard(board, newRow, newCol) and not isVisible(board, newRow, newCol):
                    board[newRow][newCol] = "V "
                    waiting.append([newRow, newCol])
