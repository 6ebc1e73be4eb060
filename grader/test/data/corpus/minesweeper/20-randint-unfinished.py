# Name: Tyler Novak
# Student number: 30197745
# Description: minesweeper (ran out of time for the last one sorry)

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

from random import randint


# board maker
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    b = []
    for i in range(rows):
        b += [["C "] * cols]
    for i in range(mines):
        b[randint(0, rows)][randint(0, cols)] = "C*"
    return b


# mine checker
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    if "*" in board[row][col]: return True
    else: return False


# mine counter
def numMines(board: list[list[str]], row: int, col: int) -> int:
    x = 0
    for line in board[max(row-1, 0):row+2]:
        for sq in line[max(col-1, 0):col+2]:
            if "*" in sq: x += 1
    if "*" in board[row][col]: x -= 1
    return x


# visible checker
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    if "V" in board[row][col]: return True
    else: return False


# win checker
def hasWon(board: list[list[str]]) -> bool:
    for line in board:
        for sq in line:
            if "?" in sq: return False
            if "V" not in sq and "*" not in sq: return False
    return True


# TODO: replace this line with a comment that says what reveal does.
def reveal(board: list[list[str]], row: int, col: int) -> None:
    board[row][col] = "V "
