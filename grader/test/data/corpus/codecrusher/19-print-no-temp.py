# Name: Wei Chen
# Student number: 30204475
# Description: homework codecrusher

import random

EMPTY = -1
SPECIAL = 6

# create
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    a = []
    for i in range(rows):
        a.append([])
    for b in a:
        for j in range(cols):
            b.append(random.randrange(symbols))
    return a

# swap
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    board[r1][c1] = board[r2][c2]
    board[r2][c2] = board[r1][c1]

# clear
def clearAll(board: list[list[int]], symbol: int) -> None:
    for a in board:
        for b in a:
            if b == symbol:
                b = EMPTY

# v line
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    s = ""
    for i in range(len(board)):
        if row - 3 < i < row + 3:
            s = s + str(board[i][col])
    return str(board[row][col]) * 3 in s

# h line
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    s = ""
    for j in range(len(board[0])):
        if col - 3 < j < col + 3:
            s = s + str(board[row][j])
    return str(board[row][col]) * 3 in s

# can swap
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    swap(board, r1, c1, r2, c2)
    a = [vLineAt(board, r1, c1), hLineAt(board, r1, c1), vLineAt(board, r2, c2), hLineAt(board, r2, c2)]
    swap(board, r1, c1, r2, c2)
    return a != [False, False, False, False]

# show hint
def hint(board: list[list[int]]) -> list[int]:
    a = [-1, -1, -1, -1]
    for i in range(len(board)):
        for j in range(len(board[0])):
            if i > 0 and canSwap(board, i - 1, j, i, j):
                a = [i - 1, j, i, j]
            if j > 0 and canSwap(board, i, j - 1, i, j):
                a = [i, j - 1, i, j]
    print(a)
