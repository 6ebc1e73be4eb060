# Name: Tenzin Dorje
# Student number: 30202251
# Description: Seven functions for the codeCrusher puzzle.

from random import choice

EMPTY = -1
SPECIAL = 6
ALL_PIECES = [0, 1, 2, 3, 4, 5]


# Deal the pieces
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    return [[choice(ALL_PIECES[:symbols]) for c in range(cols)] for r in range(rows)]


# Exchange the pieces
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    rowOne, rowTwo = board[r1], board[r2]
    rowOne[c1], rowTwo[c2] = rowTwo[c2], rowOne[c1]


# Remove the pieces
def clearAll(board: list[list[int]], symbol: int) -> None:
    for r in board:
        for c in range(len(r)):
            r[c] = {symbol: EMPTY}.get(r[c], r[c])


# Column line, from the set of rows that match
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    alike = {r - row for r in range(len(board)) if board[r][col] == board[row][col]}
    return {-2, -1} <= alike or {-1, 1} <= alike or {1, 2} <= alike


# Row line, from the set of columns that match
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    alike = {c - col for c in range(len(board[0])) if board[row][c] == board[row][col]}
    return {-2, -1} <= alike or {-1, 1} <= alike or {1, 2} <= alike


# Test the exchange
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    made = []
    swap(board, r1, c1, r2, c2)
    for r, c in zip([r1, r2], [c1, c2]):
        made.append(vLineAt(board, r, c))
        made.append(hLineAt(board, r, c))
    swap(board, r1, c1, r2, c2)
    return any(made)


# Suggest an exchange
def hint(board: list[list[int]]) -> list[int]:
    for r in range(len(board)):
        for c in range(len(board[0])):
            if len(board[0]) - c > 1 and canSwap(board, r, c, r, c + 1):
                return [r, c, r, c + 1
            if len(board) - r > 1 and canSwap(board, r, c, r + 1, c):
                return [r, c, r + 1, c]
    return [-1, -1, -1, -1]
