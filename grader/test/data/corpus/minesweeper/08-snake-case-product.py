# Tomasz Wrona, 30162278
# This file holds the game rules for Minesweeper: set-up, queries and opening squares.

import itertools
import random

STEPS: tuple[int, ...] = (-1, 0, 1)
UNFINISHED = frozenset({"C ", "M ", "? ", "?*"})


def all_cells(rows: int, cols: int) -> list[tuple[int, int]]:
    '''Return every position in a rows by cols grid.'''
    return list(itertools.product(range(rows), range(cols)))


def adjacent_cells(board, row, col):
    '''Return the on-board positions next to row, col.'''
    height, width = len(board), len(board[0])
    return [
        (row + dr, col + dc)
        for dr, dc in itertools.product(STEPS, repeat=2)
        if (dr or dc) and 0 <= row + dr < height and 0 <= col + dc < width
    ]


def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    '''Return a fresh rows by cols board with `mines` mines.'''
    board = [cols * ["C "] for _ in range(rows)]
    for row, col in random.sample(all_cells(rows, cols), k=mines):
        board[row][col] = "C*"
    return board


def isMine(board: list[list[str]], row: int, col: int) -> bool:
    '''Return True if row, col of board is mined.'''
    return board[row][col][1:] == "*"


def numMines(board: list[list[str]], row: int, col: int) -> int:
    '''Return the mine count around row, col of board.'''
    return [isMine(board, r, c) for r, c in adjacent_cells(board, row, col)].count(True)


def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    '''Return True if row, col of board is uncovered.'''
    return board[row][col][:1] == "V"


def hasWon(board: list[list[str]]) -> bool:
    '''Return True if board has no unfinished square.'''
    return not any(cell in UNFINISHED for cell in itertools.chain(*board))


def reveal(board: list[list[str]], row: int, col: int) -> None:
    '''Find the region that opens from row, col, then open it on board. Return None.'''
    region = {(row, col)}
    stack = [(row, col)]
    while stack:
        r, c = stack.pop()
        if numMines(board, r, c) == 0:
            fresh = [p for p in adjacent_cells(board, r, c) if p not in region and not isVisible(board, *p)]
            region.update(fresh)
            stack.extend(fresh)
    for r, c in region:
        board[r][c] = "V "
