# Name: Aisha Siddiqui
# Student number: 30188810
# Description: Implements the board and rules for a game of Minesweeper.

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

import random as rnd

SHOWN = 0
CONTENT = 1


def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    # Slips the mines into a list of safe squares, then returns it cut into rows of cols.
    squares = ['C '] * (rows * cols - mines)
    for count in range(mines):
        squares.insert(rnd.randint(0, len(squares)), 'C*')
    return [squares[n * cols:(n + 1) * cols] for n in range(rows)]


def isMine(board: list[list[str]], row: int, col: int) -> bool:
    # Returns True if the content of board at row, col is a mine.
    return board[row][col][CONTENT] != ' '


def near(index, size):
    # Returns index and the indexes either side of it that fit in size.
    return [n for n in [index - 1, index, index + 1] if n != -1 and n != size]


def numMines(board: list[list[str]], row: int, col: int) -> int:
    # Returns how many mines touch row, col on board.
    touching = [(r, c) for r in near(row, len(board)) for c in near(col, len(board[0]))]
    touching.remove((row, col))
    return len([1 for r, c in touching if isMine(board, r, c)])


def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    # Returns True if board shows row, col.
    return board[row][col][SHOWN] == 'V'


def hasWon(board: list[list[str]]) -> bool:
    # Returns True if only open squares and unquestioned mines are on board.
    kinds = set()
    for line in board:
        kinds.update(line)
    return kinds <= {'V ', 'C*', 'M*'}


def reveal(board: list[list[str]], row: int, col: int) -> None:
    # Opens row, col on board and spreads out. Nothing is returned.
    opened = [(row, col)]
    board[row][col] = 'V '
    for y, x in opened:
        if numMines(board, y, x) == 0:
            for r in near(y, len(board)):
                for c in near(x, len(board[0])):
                    if not isVisible(board, r, c):
                        board[r][c] = 'V '
                        opened.append((r, c))
