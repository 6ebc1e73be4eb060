# Name: Fatima Zahra Idrissi
# Student number: 30207702
# Description: Rules of the game codeCrusher

import random

EMPTY = -1
SPECIAL = 6


# Generation of the board
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    return [[random.randrange(symbols) for i in range(rows)] for j in range(cols)]


# Permutation of two pieces
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    aux = board[r1][c1]
    board[r1][c1] = board[r2][c2]
    board[r2][c2] = aux
    return None


# Suppression of a symbol
def clearAll(board: list[list[int]], symbol: int) -> None:
    targets = [(i, j) for i in range(len(board)) for j in range(len(board[i])) if board[i][j] == symbol]
    for i, j in targets:
        board[i][j] = EMPTY


# Verification in the column
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    n = len(board)
    for k in range(n - 2):
        if k <= row <= k + 2 and all(board[k + d][col] == board[row][col] for d in range(3)):
            return True
    return False


# Verification in the row
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    n = len(board)
    for k in range(n - 2):
        if k <= col <= k + 2 and all(board[row][k + d] == board[row][col] for d in range(3)):
            return True
    return False


# Verification of a permutation
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    other = [[p for p in line] for line in board]
    other[r1][c1] = board[r2][c2]
    other[r2][c2] = board[r1][c1]
    return (vLineAt(other, r1, c1) or vLineAt(other, r2, c2)
            or hLineAt(other, r1, c1) or hLineAt(other, r2, c2))


# Research of a permutation
def hint(board: list[list[int]]) -> list[int]:
    squares = [(i, j) for i in range(len(board)) for j in range(len(board[0]))]
    for i, j in squares:
        for voisin in [(i + 1, j), (i, j + 1)]:
            if voisin in squares and canSwap(board, i, j, voisin[0], voisin[1]):
                return [i, j, voisin[0], voisin[1]]
    return [-1, -1, -1, -1]
