# Name: Paige Underwood
# Student number: 30216684
# Description: I only got the first few working

import random

EMPTY = -1
SPECIAL = 6

# makes a board with random numbers
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    board = []
    for number in range(rows):
        numbers = []
        for number in range(cols):
            numbers.append(random.randrange(symbols))
        board.append(numbers)
    return board

# swaps two numbers
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    first = board[r1][c1]
    second = board[r2][c2]
    board[r1].pop(c1)
    board[r1].insert(c1, second)
    board[r2].pop(c2)
    board[r2].insert(c2, first)

# makes the numbers empty
def clearAll(board: list[list[int]], symbol: int) -> None:
    r = 0
    for numbers in board:
        c = 0
        for number in numbers:
            if number == symbol:
                board[r][c] = EMPTY
            c = c + 1
        r = r + 1

# looks for three
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    if board[row][col] == board[row + 1][col] and board[row + 2][col]:
        return True

# TODO: replace this line with a comment that says what hLineAt does.
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    # same as the last one but with col

# TODO: replace this line with a comment that says what canSwap does.
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    return True

# TODO: replace this line with a comment that says what hint does.
def hint(board: list[list[int]]) -> list[int]:
    return [-1, -1, -1, -1]
