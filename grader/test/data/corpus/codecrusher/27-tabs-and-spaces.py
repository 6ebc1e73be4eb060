# Name: Brody Sinclair
# Student number: 30219347
# Description: codecrusher.py

import random

EMPTY = -1
SPECIAL = 6


def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    z = []
    for q in range(rows):
        w = []
        while len(w) < cols:
            w.append(random.randint(0, symbols - 1))
        z.append(w)
    return z


def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    z = board[r2][c2]
    w = board[r1][c1]
    board[r1][c1] = z
    board[r2][c2] = w


def clearAll(board: list[list[int]], symbol: int) -> None:
    for q in range(len(board)):
        for w in range(len(board[q])):
			if board[q][w] == symbol:
				board[q][w] = -1


def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    if row == 0 or row == len(board) - 1:
        return False
    return board[row - 1][col] == board[row][col] == board[row + 1][col]


def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    if col == 0 or col == len(board[0]) - 1:
        return False
    return board[row][col - 1] == board[row][col] == board[row][col + 1]


def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    z = 0
    swap(board, r1, c1, r2, c2)
    if vLineAt(board, r1, c1) or hLineAt(board, r1, c1): z = 1
    if vLineAt(board, r2, c2) or hLineAt(board, r2, c2): z = 1
    swap(board, r1, c1, r2, c2)
    return bool(z)


def hint(board: list[list[int]]) -> list[int]:
    for q in range(len(board)):
        for w in range(len(board[0]) - 1):
            if canSwap(board, q, w, q, w + 1): return [q, w, q, w + 1]
    for q in range(len(board) - 1):
        for w in range(len(board[0])):
            if canSwap(board, q, w, q + 1, w): return [q, w, q + 1, w]
    return [-1, -1, -1, -1]
