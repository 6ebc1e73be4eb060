# Name: Kayla Jensen
# Student number: 30219911
# Description: My codeCrusher functions :)

import random

EMPTY = -1
SPECIAL = 6


# Makes the game board!
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    gameboard = []
    for a in range(rows):
        newrow = []
        for b in range(cols):
            newrow.append(random.randint(0, symbols))
        gameboard.append(newrow)
    return gameboard


# Swaps the pieces!
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    piece1 = board[r1][c1]
    piece2 = board[r2][c2]
    board[r2][c2] = piece1
    board[r1][c1] = piece2


# Clears the pieces!
def clearAll(board: list[list[int]], symbol: int) -> None:
    for a in board:
        position = 0
        for b in a:
            if b == symbol:
                a[position] = EMPTY
            position = position + 1


# Looks for vertical lines!
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    for a in range(1, len(board) - 1):
        if board[a - 1][col] == board[a][col] == board[a + 1][col] and abs(a - row) < 2:
            return True
    return False


# Looks for horizontal lines!
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    for b in range(1, len(board[row]) - 1):
        if board[row][b - 1] == board[row][b] == board[row][b + 1] and abs(b - col) < 2:
            return True
    return False


# Checks if you can swap!
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    swap(board, r1, c1, r2, c2)
    check1 = vLineAt(board, r1, c1)
    check2 = hLineAt(board, r1, c1)
    check3 = vLineAt(board, r2, c2)
    check4 = hLineAt(board, r2, c2)
    swap(board, r1, c1, r2, c2)
    if check1 or check2 or check3 or check4:
        return True
    return False


# Gives a hint! (-1 so it doesn't go out of range)
def hint(board: list[list[int]]) -> list[int]:
    for a in range(len(board) - 1):
        for b in range(len(board[0]) - 1):
            if canSwap(board, a, b, a, b + 1):
                return [a, b, a, b + 1]
            if canSwap(board, a, b, a + 1, b):
                return [a, b, a + 1, b]
    return [-1, -1, -1, -1]
