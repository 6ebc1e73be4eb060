# Name: Andrés Quiroga
# Student number: 30216620
# Description: Functions for a match three game (codeCrusher).

import random

EMPTY = -1
SPECIAL = 6
NO_MOVE = [-1, -1, -1, -1]


# Make a random board with rows, cols and symbols, and return it.
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    choices = list(range(symbols))
    board = []
    for row in range(rows):
        board.append([random.choice(choices) for col in range(cols)])
    return board


# Switch r1, c1 and r2, c2 in board. Nothing is returned.
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    moving = board[r2][c2]
    board[r2][c2] = board[r1][c1]
    board[r1][c1] = moving


# Take symbol off the board. Nothing is returned.
def clearAll(board: list[list[int]], symbol: int) -> None:
    for row, line in enumerate(board):
        for col, piece in enumerate(line):
            if piece == symbol:
                board[row][col] = EMPTY


# Return the piece at row, col, or None if that is off the board.
def pieceAt(board, row, col):
    if row in range(len(board)) and col in range(len(board[0])):
        return board[row][col]
    return None


# Return whether row, col is the top, middle or bottom of a line in board.
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    piece = board[row][col]
    isTop = pieceAt(board, row + 1, col) == piece and pieceAt(board, row + 2, col) == piece
    isMiddle = pieceAt(board, row - 1, col) == piece and pieceAt(board, row + 1, col) == piece
    isBottom = pieceAt(board, row - 2, col) == piece and pieceAt(board, row - 1, col) == piece
    return isTop or isMiddle or isBottom


# Return whether row, col is the left, middle or right of a line in board.
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    piece = board[row][col]
    isLeft = pieceAt(board, row, col + 1) == piece and pieceAt(board, row, col + 2) == piece
    isMiddle = pieceAt(board, row, col - 1) == piece and pieceAt(board, row, col + 1) == piece
    isRight = pieceAt(board, row, col - 2) == piece and pieceAt(board, row, col - 1) == piece
    return isLeft or isMiddle or isRight


# Return whether there is any line at row, col in board.
def lineAt(board, row, col):
    return hLineAt(board, row, col) or vLineAt(board, row, col)


# Return whether switching r1, c1 and r2, c2 in board gives a line.
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    swap(board, r1, c1, r2, c2)
    works = lineAt(board, r1, c1) or lineAt(board, r2, c2)
    swap(board, r2, c2, r1, c1)
    return works


# Return a move for board, or NO_MOVE.
def hint(board: list[list[int]]) -> list[int]:
    for row in range(len(board)):
        for col in range(len(board[0])):
            for toRow, toCol in [(row - 1, col), (row, col - 1)]:
                if pieceAt(board, toRow, toCol) is not None and canSwap(board, row, col, toRow, toCol):
                    return [row, col, toRow, toCol]
    return list(NO_MOVE)
