# Name: YOUR NAME HERE
# Student number: YOUR STUDENT NUMBER HERE
# Description: TODO describe this file

import random
import time
import tkinter as tk

EMPTY = -1
SPECIAL = 6


# One random row
def makeRow(cols, symbols):
    if cols == 0:
        return []
    return [random.randrange(symbols)] + makeRow(cols - 1, symbols)


# A whole random board
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    if rows == 0:
        return []
    return [makeRow(cols, symbols)] + createBoard(rows - 1, cols, symbols)


# Swap two squares
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    saved = [board[r1][c1], board[r2][c2]]
    board[r1][c1] = saved.pop()
    board[r2][c2] = saved.pop()


# Clear a symbol
def clearAll(board: list[list[int]], symbol: int) -> None:
    width = len(board[0])
    for n in range(len(board) * width):
        if board[n // width][n % width] == symbol:
            board[n // width][n % width] = EMPTY


# Vertical line test, with two dummy values on each end
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    strip = ["a", "b"] + [r[col] for r in board] + ["c", "d"]
    a, b, c, d, e = strip[row:row + 5]
    return a == b == c or b == c == d or c == d == e


# Horizontal line test
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    strip = ["a", "b"] + board[row] + ["c", "d"]
    a, b, c, d, e = strip[col:col + 5]
    return a == b == c or b == c == d or c == d == e


# Legal move test
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    if board[r1][c1] == board[r2][c2]:
        return False
    swap(board, r1, c1, r2, c2)
    total = vLineAt(board, r1, c1) + hLineAt(board, r1, c1) + vLineAt(board, r2, c2) + hLineAt(board, r2, c2)
    swap(board, r1, c1, r2, c2)
    return total > 0


# Find a move, from the bottom up
def hint(board: list[list[int]]) -> list[int]:
    for r in reversed(range(len(board))):
        for c in reversed(range(len(board[r]))):
            if r and canSwap(board, r, c, r - 1, c):
                return [r, c, r - 1, c]
            if c and canSwap(board, r, c, r, c - 1):
                return [r, c, r, c - 1]
    return [-1] * 4


# My tester
def main():
    board = createBoard(5, 5, 4)
    while input("Again? ") != "n":
        for r in board:
            print(r)
        move = [int(x) for x in input("r1 c1 r2 c2: ").split()]
        print(canSwap(board, *move), hint(board))

if __name__ == "__main__":
    main()
