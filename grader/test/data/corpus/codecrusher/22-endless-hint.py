# Name: Mason Delgado
# Student number: 30218026
# Description: crusher game, hint is random so its different every time

import random

EMPTY = -1
SPECIAL = 6

# board
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    out = []
    for _ in range(rows):
        out += [[random.randrange(symbols) for _ in range(cols)]]
    return out

# swap em
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    x = board[r1][c1]
    board[r1][c1] = board[r2][c2]
    board[r2][c2] = x

# clear em
def clearAll(board: list[list[int]], symbol: int) -> None:
    for r in board:
        for _ in range(r.count(symbol)):
            r[r.index(symbol)] = -1

# vert
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    up = 0
    while row - up - 1 >= 0 and board[row - up - 1][col] == board[row][col]:
        up += 1
    down = 0
    while row + down + 1 < len(board) and board[row + down + 1][col] == board[row][col]:
        down += 1
    return up + down >= 2

# horiz, reuses vert
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    return vLineAt([[x] for x in board[row]], col, 0)

# legal or nah
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    swap(board, r1, c1, r2, c2)
    yes = vLineAt(board, r1, c1) or hLineAt(board, r1, c1)
    swap(board, r1, c1, r2, c2)
    return yes

# guess till one works
def hint(board: list[list[int]]) -> list[int]:
    while True:
        r = random.randrange(len(board))
        c = random.randrange(len(board[0]))
        dr, dc = random.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        if 0 <= r + dr < len(board) and 0 <= c + dc < len(board[0]):
            if canSwap(board, r, c, r + dr, c + dc):
                return [r, c, r + dr, c + dc]
    return [-1, -1, -1, -1]
