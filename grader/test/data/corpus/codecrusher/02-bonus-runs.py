# Name: Jun Takahashi
# Student number: 30209973
# Description: Game logic for codeCrusher. I am going for the A+.

import random

EMPTY = -1
SPECIAL = 6
THREE, FOUR, FIVE = 3, 4, 5


def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    """Return a rows x cols board of random pieces below symbols."""
    return [[random.randrange(symbols) for _ in range(cols)] for _ in range(rows)]


def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    """Exchange (r1, c1) and (r2, c2) on board. Return nothing."""
    held = board[r1][c1]
    board[r1][c1] = board[r2][c2]
    board[r2][c2] = held


def clearAll(board: list[list[int]], symbol: int) -> None:
    """Empty each square of board that holds symbol. Return nothing."""
    for line in board:
        for index, piece in enumerate(line):
            if piece == symbol:
                line[index] = EMPTY


def runLength(board, row, col, down, across):
    """Return the length of the run through (row, col) in the direction (down, across)."""
    length = 1
    for sign in (1, -1):
        r, c = row + sign * down, col + sign * across
        while 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == board[row][col]:
            length += 1
            r, c = r + sign * down, c + sign * across
    return length


def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    """Return whether (row, col) of board is part of a vertical line."""
    return runLength(board, row, col, 1, 0) >= THREE


def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    """Return whether (row, col) of board is part of a horizontal line."""
    return runLength(board, row, col, 0, 1) >= THREE


def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    """Return whether swapping (r1, c1) and (r2, c2) on board makes a line."""
    swap(board, r1, c1, r2, c2)
    legal = any(vLineAt(board, r, c) or hLineAt(board, r, c) for r, c in ((r1, c1), (r2, c2)))
    swap(board, r1, c1, r2, c2)
    return legal


def rankAt(board, row, col):
    """Return the worth of the shape at (row, col): its length, with a T or L as five."""
    tall = runLength(board, row, col, 1, 0)
    wide = runLength(board, row, col, 0, 1)
    if min(tall, wide) >= THREE:
        return FIVE
    return min(max(tall, wide), FIVE)


def hint(board: list[list[int]]) -> list[int]:
    """Return a best swap on board, or [-1, -1, -1, -1]."""
    best, bestRank = [-1, -1, -1, -1], THREE - 1
    for row in range(len(board)):
        for col in range(len(board[0])):
            for r, c in ((row + 1, col), (row, col + 1)):
                if r < len(board) and c < len(board[0]):
                    swap(board, row, col, r, c)
                    rank = max(rankAt(board, row, col), rankAt(board, r, c))
                    swap(board, row, col, r, c)
                    if rank > bestRank:
                        best, bestRank = [row, col, r, c], rank
    return best
