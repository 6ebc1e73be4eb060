# Name: Owen McAllister
# Student number:
# Description: the functions for code crusher

import random
import sys

EMPTY = -1
SPECIAL = 6


# makes a list of lists
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    list = []
    for i in range(rows):
        list2 = []
        for j in range(cols):
            list2.insert(0, random.randrange(symbols))
        list.append(list2)
    return list


# flips two
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    id = board[r1][c1]
    board[r1][c1] = board[r2][c2]
    board[r2][c2] = id


# wipes a symbol
def clearAll(board: list[list[int]], symbol: int) -> None:
    len = len(board)
    for i in range(len):
        for j in range(len(board[i])):
            if board[i][j] == symbol:
                board[i][j] = EMPTY


# vertical
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    max = len(board) - 1
    type = board[row][col]
    up1 = row > 0 and board[row - 1][col] == type
    up2 = row > 1 and board[row - 2][col] == type
    down1 = row < max and board[row + 1][col] == type
    down2 = row < max - 1 and board[row + 2][col] == type
    return (up1 and up2) or (up1 and down1) or (down1 and down2)


# horizontal
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    max = len(board[0]) - 1
    type = board[row][col]
    left1 = col > 0 and board[row][col - 1] == type
    left2 = col > 1 and board[row][col - 2] == type
    right1 = col < max and board[row][col + 1] == type
    right2 = col < max - 1 and board[row][col + 2] == type
    return (left1 and left2) or (left1 and right1) or (right1 and right2)


# tests a flip
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    swap(board, r1, c1, r2, c2)
    bool = vLineAt(board, r1, c1) or vLineAt(board, r2, c2) or hLineAt(board, r1, c1) or hlineAt(board, r2, c2)
    swap(board, r1, c1, r2, c2)
    return bool


# finds a flip or its game over
def hint(board: list[list[int]]) -> list[int]:
    for i in range(len(board)):
        for j in range(len(board[i])):
            if j >= 1 and canSwap(board, i, j, i, j - 1):
                return [i, j, i, j - 1]
            if i >= 1 and canSwap(board, i, j, i - 1, j):
                return [i, j, i - 1, j]
    print("No moves left, game over")
    sys.exit(0)
