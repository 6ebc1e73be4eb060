# Name: Hassan Ali
# Student number: 30206628
# Description: Match 3 assignment

import random

EMPTY = -1
SPECIAL = 6


# fill a board of zeros with random numbers
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    board = [[0] * cols] * rows
    for r in range(rows):
        for c in range(cols):
            board[r][c] = random.randrange(symbols)
    return board


# swap using a temp
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    tmp = board[r1][c1]
    board[r1][c1] = board[r2][c2]
    board[r2][c2] = tmp
    pass


# set matching to empty
def clearAll(board: list[list[int]], symbol: int) -> None:
    for r in range(len(board)):
        board[r] = [p if p != symbol else EMPTY for p in board[r]]
    pass


# go to the top of the run then see if there are 2 more
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    while row > 0 and board[row - 1][col] == board[row][col]:
        row -= 1
    return row + 2 < len(board) and board[row][col] == board[row + 1][col] == board[row + 2][col]


# go to the left of the run then see if there are 2 more
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    while col > 0 and board[row][col - 1] == board[row][col]:
        col -= 1
    return board[row][col:col + 3].count(board[row][col]) == 3


# use a copy so the real board doesnt change
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    fake = board.copy()
    swap(fake, r1, c1, r2, c2)
    return vLineAt(fake, r1, c1) or hLineAt(fake, r1, c1) or vLineAt(fake, r2, c2) or hLineAt(fake, r2, c2)


# try down and right from everywhere
def hint(board: list[list[int]]) -> list[int]:
    R = len(board)
    C = len(board[0])
    for n in range(R * C):
        r, c = divmod(n, C)
        for dr, dc in [(1, 0), (0, 1)]:
            if r + dr < R and c + dc < C and canSwap(board, r, c, r + dr, c + dc):
                return [r, c, r + dr, c + dc]
    return [-1, -1, -1, -1]
