# Name: Oksana Melnyk
# Student number: 30203362
# Description: My solution of codeCrusher task

import random

EMPTY = -1
SPECIAL = 6


# TODO: replace this line with a comment that says what createBoard does.
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    matrix = list()
    i = 0
    while i < rows:
        matrix.append(list())
        j = 0
        while j < cols:
            matrix[i].append(random.randrange(symbols))
            j += 1
        i += 1
    return matrix


# TODO: replace this line with a comment that says what swap does.
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    if r1 != r2 or c1 != c2:
        board[r1][c1] = board[r1][c1] + board[r2][c2]
        board[r2][c2] = board[r1][c1] - board[r2][c2]
        board[r1][c1] = board[r1][c1] - board[r2][c2]


# TODO: replace this line with a comment that says what clearAll does.
def clearAll(board: list[list[int]], symbol: int) -> None:
    i = len(board) - 1
    while i >= 0:
        j = len(board[i]) - 1
        while j >= 0:
            if board[i][j] == symbol:
                board[i][j] = EMPTY
            j -= 1
        i -= 1


# TODO: replace this line with a comment that says what vLineAt does.
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    good = []
    i = 0
    while i + 2 < len(board):
        if board[i][col] == board[i + 1][col] and board[i][col] == board[i + 2][col]:
            good = good + [i, i + 1, i + 2]
        i += 1
    return row in good


# TODO: replace this line with a comment that says what hLineAt does.
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    good = []
    j = 0
    while j + 2 < len(board[0]):
        if board[row][j] == board[row][j + 1] and board[row][j] == board[row][j + 2]:
            good = good + [j, j + 1, j + 2]
        j += 1
    return col in good


# TODO: replace this line with a comment that says what canSwap does.
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    swap(board, r1, c1, r2, c2)
    lines = []
    for i in range(len(board)):
        for j in range(len(board[0])):
            if vLineAt(board, i, j) == True or hLineAt(board, i, j) == True:
                lines.append([i, j])
    swap(board, r1, c1, r2, c2)
    return [r1, c1] in lines or [r2, c2] in lines


# TODO: replace this line with a comment that says what hint does.
def hint(board: list[list[int]]) -> list[int]:
    result = [-1, -1, -1, -1]
    for a in range(len(board)):
        for b in range(len(board[0])):
            for c in range(len(board)):
                for d in range(len(board[0])):
                    if abs(a - c) + abs(b - d) == 1 and canSwap(board, a, b, c, d):
                        result = [a, b, c, d]
    return result
