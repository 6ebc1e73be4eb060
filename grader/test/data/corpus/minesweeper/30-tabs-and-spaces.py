# Name: Ethan Park
# Student number: 30172684
# Description: minesweeper, did half at the lab and half at home

import random


# returns starting board
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    cells = ["C "] * (rows * cols)
    while cells.count("C*") < mines:
        cells[random.randrange(len(cells))] = "C*"
    return [cells[i::rows] for i in range(rows)]


# returns true if mine
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    return "*" == board[row][col][1]


# returns surrounding mines
def numMines(board: list[list[str]], row: int, col: int) -> int:
    hits = 0
    for i in range(row - 1 if row else 0, row + 2):
        for j in range(col - 1 if col else 0, col + 2):
            if i < len(board) and j < len(board[0]) and (i != row or j != col):
                if isMine(board, i, j):
					hits += 1
    return hits


# returns true if visible
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    return "V" == board[row][col][0]


# returns true if won
def hasWon(board: list[list[str]]) -> bool:
    for i in range(len(board)):
        for j in range(len(board[0])):
            if isMine(board, i, j):
                if board[i][j][0] == "?":
                    return False
            elif not isVisible(board, i, j):
                return False
    return True


# opens up board
def reveal(board: list[list[str]], row: int, col: int) -> None:
    board[row][col] = "V "
    if numMines(board, row, col) != 0:
        return None
    for i in range(row - 1 if row else 0, row + 2):
        for j in range(col - 1 if col else 0, col + 2):
            if i < len(board) and j < len(board[0]) and not isVisible(board, i, j):
                reveal(board, i, j)
