# Name: Connor Walsh
# Student number: 30212287
# Description: codeCrusher game functions. A+ attempt.

import random

EMPTY = -1
SPECIAL = 6
SHORTEST_LINE = 3


# Given rows, cols and symbols, returns a random board.
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    board = []
    for count in range(rows * cols):
        if count % cols == 0:
            board.append([])
        board[-1].append(random.randint(1, symbols) - 1)
    return board


# Given board and squares r1, c1 and r2, c2, swaps them and returns nothing.
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    temp = board[r1][c1]
    board[r1][c1] = board[r2][c2]
    board[r2][c2] = temp


# Given board and symbol, clears that symbol and returns nothing.
def clearAll(board: list[list[int]], symbol: int) -> None:
    for col in range(len(board[0])):
        for line in board:
            if line[col] == symbol:
                line[col] = EMPTY


# Given board, row and col, returns the matching pieces in a row going by rowStep, colStep.
def matches(board, row, col, rowStep, colStep):
    nextRow = row + rowStep
    nextCol = col + colStep
    if nextRow < 0 or nextCol < 0 or nextRow == len(board) or nextCol == len(board[0]):
        return 0
    if board[nextRow][nextCol] != board[row][col]:
        return 0
    return 1 + matches(board, nextRow, nextCol, rowStep, colStep)


# Given board, row and col, returns True for a vertical line.
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    return matches(board, row, col, -1, 0) + 1 + matches(board, row, col, 1, 0) >= SHORTEST_LINE


# Given board, row and col, returns True for a horizontal line.
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    return matches(board, row, col, 0, -1) + 1 + matches(board, row, col, 0, 1) >= SHORTEST_LINE


# Given board and squares r1, c1 and r2, c2, returns True if the swap is allowed.
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    allowed = False
    swap(board, r1, c1, r2, c2)
    if hLineAt(board, r1, c1) or hLineAt(board, r2, c2):
        allowed = True
    elif vLineAt(board, r1, c1) or vLineAt(board, r2, c2):
        allowed = True
    swap(board, r1, c1, r2, c2)
    return allowed


# Given board, returns the swap that makes the longest line, or four -1s.
def hint(board: list[list[int]]) -> list[int]:
    answer = [-1, -1, -1, -1]
    longest = 0
    for row in range(len(board)):
        for col in range(len(board[0])):
            for r, c in [[row, col + 1], [row + 1, col], [row, col - 1], [row - 1, col]]:
                if 0 <= r < len(board) and 0 <= c < len(board[0]) and canSwap(board, row, col, r, c):
                    swap(board, row, col, r, c)
                    size = max(matches(board, r, c, 1, 0) + matches(board, r, c, -1, 0),
                               matches(board, r, c, 0, 1) + matches(board, r, c, 0, -1))
                    swap(board, row, col, r, c)
                    if size > longest:
                        longest = size
                        answer = [row, col, r, c]
    return answer
