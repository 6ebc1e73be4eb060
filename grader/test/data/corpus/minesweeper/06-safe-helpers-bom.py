# Name: Daniel Okafor
# Student number: 30171265
# Description: My minesweeper functions – assignment 3

import random


# Makes and returns the board (rows, cols). Keeps picking until all the mines are down.
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    newBoard = []
    for i in range(0, rows):
        newBoard.append([])
        for j in range(0, cols):
            newBoard[i].append("C ")
    for mine in range(0, mines):
        spot = random.randrange(rows * cols)
        while newBoard[spot // cols][spot % cols] == "C*":
            spot = random.randrange(rows * cols)
        newBoard[spot // cols][spot % cols] = "C*"
    return newBoard


# Returns True if board has a mine at row and col, otherwise False.
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    if board[row][col][1] == "*":
        return True
    else:
        return False


# Returns 1 for a mine at row and col, and 0 if it’s safe or off the board.
def mineValue(board, row, col):
    if row < 0 or row >= len(board) or col < 0 or col >= len(board[0]):
        return 0
    if isMine(board, row, col):
        return 1
    return 0


# Returns the total of the mines above, beside and below row and col.
def numMines(board: list[list[str]], row: int, col: int) -> int:
    above = mineValue(board, row - 1, col - 1) + mineValue(board, row - 1, col) + mineValue(board, row - 1, col + 1)
    beside = mineValue(board, row, col - 1) + mineValue(board, row, col + 1)
    below = mineValue(board, row + 1, col - 1) + mineValue(board, row + 1, col) + mineValue(board, row + 1, col + 1)
    return above + beside + below


# Returns True if board is open at row and col, otherwise False.
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    if board[row][col][0] == "V":
        return True
    else:
        return False


# Returns True if the player has finished the board.
def hasWon(board: list[list[str]]) -> bool:
    won = True
    for line in board:
        for square in line:
            if square == "C " or square == "M " or square[0] == "?":
                won = False
    return won


# Opens row and col if it can be opened, and adds it to pending. Returns nothing.
def openSquare(board, row, col, pending):
    if 0 <= row < len(board) and 0 <= col < len(board[0]) and not isVisible(board, row, col):
        board[row][col] = "V "
        pending.append((row, col))


# Opens row and col and everything that follows from it. Returns nothing.
def reveal(board: list[list[str]], row: int, col: int) -> None:
    pending = []
    openSquare(board, row, col, pending)
    while pending:
        row, col = pending.pop()
        if numMines(board, row, col) == 0:
            for rowStep in range(-1, 2):
                for colStep in range(-1, 2):
                    openSquare(board, row + rowStep, col + colStep, pending)
