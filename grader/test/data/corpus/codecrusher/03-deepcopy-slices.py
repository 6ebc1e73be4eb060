# Name: Megan Doyle
# Student number: 30214456
# Description: Seven functions that make the codeCrusher game work.

import copy
import random

EMPTY = -1
SPECIAL = 6


# Purpose: deal a new board
# Inputs: rows, cols, symbols    Output: the board
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    return [random.choices(range(symbols), k=cols) for row in range(rows)]


# Purpose: trade two pieces
# Inputs: board, r1, c1, r2, c2    Output: nothing
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    firstPiece = board[r1][c1]
    secondPiece = board[r2][c2]
    board[r1][c1] = secondPiece
    board[r2][c2] = firstPiece


# Purpose: remove one kind of piece
# Inputs: board, symbol    Output: nothing
def clearAll(board: list[list[int]], symbol: int) -> None:
    for row in board:
        while symbol in row:
            row[row.index(symbol)] = EMPTY


# Purpose: look for a triple covering one place in a list
# Inputs: pieces, place    Output: True or False
def tripleAt(pieces, place):
    triple = [pieces[place]] * 3
    for start in range(max(0, place - 2), place + 1):
        if pieces[start:start + 3] == triple:
            return True
    return False


# Purpose: check the column
# Inputs: board, row, col    Output: True or False
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    return tripleAt([line[col] for line in board], row)


# Purpose: check the row
# Inputs: board, row, col    Output: True or False
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    return tripleAt(board[row], col)


# Purpose: try a swap on a copy
# Inputs: board, r1, c1, r2, c2    Output: True if it makes a line
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    trial = copy.deepcopy(board)
    swap(trial, r1, c1, r2, c2)
    if vLineAt(trial, r1, c1) or vLineAt(trial, r2, c2):
        return True
    return hLineAt(trial, r1, c1) or hLineAt(trial, r2, c2)


# Purpose: suggest a move
# Inputs: board    Output: the move, or four -1s
def hint(board: list[list[int]]) -> list[int]:
    for row in range(len(board)):
        for col in range(1, len(board[0])):
            if canSwap(board, row, col - 1, row, col):
                return [row, col - 1, row, col]
    for row in range(1, len(board)):
        for col in range(len(board[0])):
            if canSwap(board, row - 1, col, row, col):
                return [row - 1, col, row, col]
    return [-1, -1, -1, -1]
