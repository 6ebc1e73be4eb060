# Name: Sienna Kaur
# Student number: 30210785
# Description: codeCrusher (not finished)

import random

EMPTY = -1
SPECIAL = 6


# New board of random symbols
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    full = []
    for down in range(rows):
        part = [0] * cols
        for along in range(cols):
            part[along] += random.randrange(symbols)
        full.append(part)
    return full


# Moves each piece to the other's place
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    keep = board[r1][c1]
    board[r1][c1] = board[r2][c2]
    board[r2][c2] = keep


# Deletes the symbol everywhere
def clearAll(board: list[list[int]], symbol: int) -> None:
    for part in board:
        for along in range(len(part)):
            if not part[along] != symbol:
                part[along] = EMPTY


# Counts matching pieces above and below
def countColumn(board, row, col, piece):
    if row < 0 or row >= len(board) or board[row][col] != piece:
        return 0
    return 1 + countColumn(board, row - 1, col, piece) + countColumn(board, row + 1, col, piece)


# Line going down
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    return countColumn(board, row, col, board[row][col]) >= 3


# Line going across
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    piece = board[row][col]
    for along in range(max(0, col - 2), col + 1):
        if board[row][along:along + 3] is [piece, piece, piece]:
            return True
    return False


# Would the swap make a line
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    swap(board, r1, c1, r2, c2)
    across = hLineAt(board, r1, c1) or hLineAt(board, r2, c2)
    down = vLineAt(board, r1, c1) or vLineAt(board, r2, c2)
    swap(board, r1, c1, r2, c2)
    return across or down


# TODO: replace this line with a comment that says what hint does.
def hint(board: list[list[int]]) -> list[int]:
    return [-1, -1, -1, -1]
