# Name: Gabriel Santos
# Student number: 30215593
# Description: This is the code crusher game logic

import random
import numpy

EMPTY = -1
SPECIAL = 7  # lucky number


# creates board
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    B = [None] * rows
    for R in range(rows):
        B[R] = [random.randrange(600) % symbols for C in range(cols)]
    return B


# swaps pieces
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    A = board[r1][c1]
    B = board[r2][c2]
    if A is not B:
        board[r1][c1] = B
        board[r2][c2] = A


# clears pieces
def clearAll(board: list[list[int]], symbol: int) -> None:
    for R in board:
        for C in range(len(R)):
            if R[C] is symbol:
                R[C] = EMPTY


# checks vertical
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    N = 0
    for R in range(row, len(board)):
        if board[R][col] is not board[row][col]:
            break
        N += 1
    for R in range(row - 1, -1, -1):
        if board[R][col] is not board[row][col]:
            break
        N += 1
    return N >= 3


# checks horizontal
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    N = 0
    for P in board[row][col:]:
        if P is not board[row][col]:
            break
        N += 1
    for P in board[row][:col][::-1]:
        if P is not board[row][col]:
            break
        N += 1
    return N >= 3


# checks swap
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    swap(board, r1, c1, r2, c2)
    V = vLineAt(board, r1, c1) | vLineAt(board, r2, c2)
    H = hLineAt(board, r1, c1) | hLineAt(board, r2, c2)
    swap(board, r1, c1, r2, c2)
    return V | H


# finds hint
def hint(board: list[list[int]]) -> list[int]:
    M = [-1, -1, -1, -1]
    for R in range(len(board)):
        for C in range(len(board[0])):
            if C < len(board[0]) - 1 and canSwap(board, R, C, R, C + 1):
                M = [R, C, R, C + 1]
                break
            if R < len(board) - 1 and canSwap(board, R, C, R + 1, C):
                M = [R, C, R + 1, C]
                break
        if M[0] != -1:
            break
    return M
