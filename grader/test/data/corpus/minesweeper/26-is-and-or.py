# Name: Carlos Mendes
# Student number: 30178829
# Description: Code for minesweeper

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

import random


# Board with the mines
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    table = []
    for a in range(rows):
        table.append(["C " for b in range(cols)])
    places = [[a, b] for a in range(rows) for b in range(cols)]
    for n in range(mines):
        p = random.choice(places)
        places.remove(p)
        table[p[0]][p[1]] = "C*"
    return table


# Says if is a mine
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    first = board[row][col][0]
    if board[row][col] is first + "*":
        return True
    return False


# Says how many mines
def numMines(board: list[list[str]], row: int, col: int) -> int:
    q = 0
    for a, line in enumerate(board):
        for b, thing in enumerate(line):
            if (a - row) ** 2 + (b - col) ** 2 in (1, 2) and thing[1] == "*":
                q += 1
    return q


# Says if is visible
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    if board[row][col][0] != "V":
        return False
    return True


# Says if won
def hasWon(board: list[list[str]]) -> bool:
    for line in board:
        for thing in line:
            if thing == "C " or "M " or "? " or "?*":
                return False
    return True


# Opens
def reveal(board: list[list[str]], row: int, col: int) -> None:
    board[row][col] = "V "
    if numMines(board, row, col) == 0:
        if row > 0 and not isVisible(board, row - 1, col):
            reveal(board, row - 1, col)
        if row < len(board) - 1 and not isVisible(board, row + 1, col):
            reveal(board, row + 1, col)
        if col > 0 and not isVisible(board, row, col - 1):
            reveal(board, row, col - 1)
        if col < len(board[0]) - 1 and not isVisible(board, row, col + 1):
            reveal(board, row, col + 1)
