# Name: YOUR NAME HERE
# Student number: YOUR STUDENT NUMBER HERE
# Description: TODO describe this file

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

import random


# TODO: replace this line with a comment that says what createBoard does.
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    board = []
    for x in range(rows):
        row = []
        for y in range(cols):
            row.append("C ")
        board.append(row)
    used = []
    while len(used) < mines:
        pick = [random.randint(1, rows) - 1, random.randint(1, cols) - 1]
        if pick not in used:
            used.append(pick)
            board[pick[0]][pick[1]] = "C*"
    return board


# TODO: replace this line with a comment that says what isMine does.
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    if board[row][col] == "C*":
        return True
    elif board[row][col] == "V*":
        return True
    elif board[row][col] == "M*":
        return True
    elif board[row][col] == "?*":
        return True
    return False


# TODO: replace this line with a comment that says what numMines does.
def numMines(board: list[list[str]], row: int, col: int) -> int:
    num = 0
    top = row == 0
    bottom = row == len(board) - 1
    left = col == 0
    right = col == len(board[0]) - 1
    if not top and not left and isMine(board, row - 1, col - 1):
        num += 1
    if not top and isMine(board, row - 1, col):
        num += 1
    if not top and not right and isMine(board, row - 1, col + 1):
        num += 1
    if not left and isMine(board, row, col - 1):
        num += 1
    if not right and isMine(board, row, col + 1):
        num += 1
    if not bottom and not left and isMine(board, row + 1, col - 1):
        num += 1
    if not bottom and isMine(board, row + 1, col):
        num += 1
    if not bottom and not right and isMine(board, row + 1, col + 1):
        num += 1
    return num


# TODO: replace this line with a comment that says what isVisible does.
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    if board[row][col] == "V ":
        return True
    elif board[row][col] == "V*":
        return True
    return False


# TODO: replace this line with a comment that says what hasWon does.
def hasWon(board: list[list[str]]) -> bool:
    for x in board:
        for y in x:
            if y == "C ":
                return False
            elif y == "M ":
                return False
            elif y == "? ":
                return False
            elif y == "?*":
                return False
    return True


# TODO: replace this line with a comment that says what reveal does.
def reveal(board: list[list[str]], row: int, col: int) -> None:
    if row < 0 or col < 0 or row > len(board) - 1 or col > len(board[0]) - 1:
        return
    if isVisible(board, row, col):
        return
    board[row][col] = "V "
    if numMines(board, row, col) == 0:
        reveal(board, row - 1, col - 1)
        reveal(board, row - 1, col)
        reveal(board, row - 1, col + 1)
        reveal(board, row, col - 1)
        reveal(board, row, col + 1)
        reveal(board, row + 1, col - 1)
        reveal(board, row + 1, col)
        reveal(board, row + 1, col + 1)
