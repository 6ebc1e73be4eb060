# Name: Priya Raman
# Student number: 30184421
# Description: The rules of Minesweeper: making a board, counting mines and opening squares.

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

import random

COVERED_SAFE = "C "
COVERED_MINE = "C*"
OPEN = "V "


# Returns a new covered board of rows by cols squares, with mines mines placed at random.
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    board = []
    for _ in range(rows):
        board.append([COVERED_SAFE] * cols)
    placed = 0
    while placed < mines:
        row = random.randrange(rows)
        col = random.randrange(cols)
        if board[row][col] == COVERED_SAFE:
            board[row][col] = COVERED_MINE
            placed += 1
    return board


# Returns True if the square of board at row, col holds a mine.
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col][1] == "*"


# Returns a list of the positions on board that touch row, col.
def neighbours(board, row, col):
    found = []
    for r in range(row - 1, row + 2):
        for c in range(col - 1, col + 2):
            if 0 <= r < len(board) and 0 <= c < len(board[0]) and (r, c) != (row, col):
                found.append((r, c))
    return found


# Returns how many neighbours of row, col on board hold a mine.
def numMines(board: list[list[str]], row: int, col: int) -> int:
    count = 0
    for r, c in neighbours(board, row, col):
        if isMine(board, r, c):
            count += 1
    return count


# Returns True if the square of board at row, col is open.
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col][0] == "V"


# Returns True if every safe square of board is open and nothing is marked unknown.
def hasWon(board: list[list[str]]) -> bool:
    for row in range(len(board)):
        for col in range(len(board[row])):
            if board[row][col][0] == "?":
                return False
            if not isMine(board, row, col) and not isVisible(board, row, col):
                return False
    return True


# Opens row, col on board and spreads from squares that touch no mine. Returns nothing.
def reveal(board: list[list[str]], row: int, col: int) -> None:
    board[row][col] = OPEN
    work = [(row, col)]
    while len(work) > 0:
        r, c = work.pop()
        if numMines(board, r, c) == 0:
            for nextRow, nextCol in neighbours(board, r, c):
                if not isVisible(board, nextRow, nextCol):
                    board[nextRow][nextCol] = OPEN
                    work.append((nextRow, nextCol))
