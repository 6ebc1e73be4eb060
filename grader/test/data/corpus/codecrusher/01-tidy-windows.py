# Name: Leila Farouk
# Student number: 30211408
# Description: The rules of codeCrusher, a match-three game.

import random

EMPTY = -1
SPECIAL = 6
LINE = 3


# Returns a board of rows by cols pieces, each random from 0 to symbols - 1.
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    board = []
    for _ in range(rows):
        pieces = []
        for _ in range(cols):
            pieces.append(random.randrange(symbols))
        board.append(pieces)
    return board


# Exchanges the pieces of board at r1, c1 and r2, c2. Returns nothing.
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    board[r1][c1], board[r2][c2] = board[r2][c2], board[r1][c1]


# Changes every symbol on board to EMPTY. Returns nothing.
def clearAll(board: list[list[int]], symbol: int) -> None:
    for row in range(len(board)):
        for col in range(len(board[row])):
            if board[row][col] == symbol:
                board[row][col] = EMPTY


# Returns True if row, col is in a vertical line on board.
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    for top in range(row - LINE + 1, row + 1):
        if top >= 0 and top + LINE <= len(board):
            if board[top][col] == board[top + 1][col] == board[top + 2][col]:
                return True
    return False


# Returns True if row, col is in a horizontal line on board.
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    for left in range(col - LINE + 1, col + 1):
        if left >= 0 and left + LINE <= len(board[row]):
            if board[row][left] == board[row][left + 1] == board[row][left + 2]:
                return True
    return False


# Returns True if swapping r1, c1 with r2, c2 would make a line on board.
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    swap(board, r1, c1, r2, c2)
    first = vLineAt(board, r1, c1) or hLineAt(board, r1, c1)
    second = vLineAt(board, r2, c2) or hLineAt(board, r2, c2)
    swap(board, r1, c1, r2, c2)
    return first or second


# Returns a legal swap on board, or four -1s if there is none.
def hint(board: list[list[int]]) -> list[int]:
    for row in range(len(board)):
        for col in range(len(board[row])):
            if col + 1 < len(board[row]) and canSwap(board, row, col, row, col + 1):
                return [row, col, row, col + 1]
            if row + 1 < len(board) and canSwap(board, row, col, row + 1, col):
                return [row, col, row + 1, col]
    return [-1, -1, -1, -1]
