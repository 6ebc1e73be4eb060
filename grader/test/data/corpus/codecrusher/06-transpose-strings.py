'''
Name: Hye-jin Seo
Student number: 30205519
Description: Board handling and move checking for codeCrusher.
'''

import random

EMPTY = -1
SPECIAL = 6


def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    '''Returns a new rows by cols board drawn from symbols pieces.'''
    pieces = [random.randrange(0, symbols) for _ in range(rows * cols)]
    return [pieces[start:start + cols] for start in range(0, rows * cols, cols)]


def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    '''Swaps r1, c1 with r2, c2 on board. Returns nothing.'''
    board[r2][c2], board[r1][c1] = board[r1][c1], board[r2][c2]


def clearAll(board: list[list[int]], symbol: int) -> None:
    '''Replaces symbol with EMPTY on board. Returns nothing.'''
    for row in range(len(board)):
        for col in [c for c in range(len(board[row])) if board[row][c] == symbol]:
            board[row][col] = EMPTY


def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    '''Returns True if row, col is in a column line, by turning board on its side.'''
    turned = [list(column) for column in zip(*board)]
    return hLineAt(turned, col, row)


def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    '''Returns True if row, col is in a row line of board.'''
    nearby = board[row][max(col - 2, 0):col + 3]
    pattern = "".join("x" if piece == board[row][col] else "." for piece in nearby)
    return "xxx" in pattern


def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    '''Returns True if swapping r1, c1 with r2, c2 on board is legal.'''
    preview = [list(row) for row in board]
    swap(preview, r1, c1, r2, c2)
    for row, col in [(r1, c1), (r2, c2)]:
        if vLineAt(preview, row, col) or hLineAt(preview, row, col):
            return True
    return False


def hint(board: list[list[int]]) -> list[int]:
    '''Returns one of the legal swaps on board, or four -1s.'''
    options = []
    for row in range(len(board)):
        for col in range(len(board[0])):
            if row > 0 and canSwap(board, row, col, row - 1, col):
                options.append([row, col, row - 1, col])
            if col > 0 and canSwap(board, row, col, row, col - 1):
                options.append([row, col, row, col - 1])
    if options:
        return random.choice(options)
    return [-1, -1, -1, -1]
