# Name: Amelia Brooks
# Student number: 30213379
# Description: Logic for the codeCrusher game

import random

EMPTY = -1
SPECIAL = 6

# Sets up a random board
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    grid = []
    for i in range(rows):
        grid.append([random.randrange(symbols) for j in range(cols)])
    return grid

# Switches two pieces around
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    spare = board[r2][c2]
    board[r2][c2] = board[r1][c1]
    board[r1][c1] = spare

# Gets rid of a symbol
def clearAll(board: list[list[int]], symbol: int) -> None:
    for i in range(0, len(board)):
        for j in range(0, len(board[0])):
            if symbol == board[i][j]:
                board[i][j] = EMPTY

# Three in a column
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    for i in [row - 2, row - 1, row]:
        try:
            if board[i][col] == board[i + 1][col] == board[i + 2][col]:
                return True
        except IndexError:
            pass
    return False

# Three in a row
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    line = board[row]
    if len(line) < 3:
        return False
    if line[col] == line[col - 1] == line[col - 2]:
        return True
    if col + 1 < len(line) and line[col - 1] == line[col] == line[col + 1]:
        return True
    return col + 2 < len(line) and line[col] == line[col + 1] == line[col + 2]

# Whether the switch works
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    swap(board, r1, c1, r2, c2)
    good = False
    for spot in [[r1, c1], [r2, c2]]:
        if vLineAt(board, spot[0], spot[1]) or hLineAt(board, spot[0], spot[1]):
            good = True
    swap(board, r1, c1, r2, c2)
    return good

# Finds a switch that works
def hint(board: list[list[int]]) -> list[int]:
    for j in range(len(board[0])):
        for i in range(len(board)):
            if i + 1 != len(board) and canSwap(board, i, j, i + 1, j):
                return [i, j, i + 1, j]
            elif j + 1 != len(board[0]) and canSwap(board, i, j, i, j + 1):
                return [i, j, i, j + 1]
    return [-1, -1, -1, -1]
