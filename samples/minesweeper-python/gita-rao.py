# Name: Gita Rao
# Student number: 30073092
# Description: This file has the six functions for the Minesweeper assignment.

import random


def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    # Fill rows and cols with covered squares, add the mines and return the board.
    board = []
    while len(board) < rows:
        board.append(list(["C "] * cols))
    minesAdded = 0
    while minesAdded < mines:
        mineRow = random.randint(0, rows)
        mineCol = random.randint(0, cols)
        if not isMine(board, mineRow, mineCol):
            board[mineRow][mineCol] = "C*"
            minesAdded = minesAdded + 1
    return board


def isMine(board: list[list[str]], row: int, col: int) -> bool:
    # Return True if the second character at row and col of the board is a star.
    cover, content = board[row][col]
    return content == "*"


def numMines(board: list[list[str]], row: int, col: int) -> int:
    # Look at each side of row and col on the board, and return the total of mines.
    rowsToCheck = [row]
    colsToCheck = [col]
    if row > 0:
        rowsToCheck.append(row - 1)
    if row < len(board) - 1:
        rowsToCheck.append(row + 1)
    if col > 0:
        colsToCheck.append(col - 1)
    if col < len(board[0]) - 1:
        colsToCheck.append(col + 1)
    total = 0
    for r in rowsToCheck:
        for c in colsToCheck:
            if [r, c] != [row, col] and isMine(board, r, c):
                total = total + 1
    return total


def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    # Return True if the first character at row and col of the board is a V.
    cover, content = board[row][col]
    if cover == "V":
        return True


def hasWon(board: list[list[str]]) -> bool:
    # Return True if nothing on the board is left to do.
    for row in range(len(board)):
        for col in range(len(board[0])):
            cover, content = board[row][col]
            if cover == "?":
                return False
            elif content == " " and cover != "V":
                return False
    return True


def reveal(board: list[list[str]], row: int, col: int) -> None:
    # Follow the work list from the handout, starting at row and col of the board.
    board[row][col] = "V "
    workList = [[row, col]]
    while workList != []:
        current = workList.pop()
        if numMines(board, current[0], current[1]) == 0:
            for r in range(current[0] - 1, current[0] + 2):
                for c in range(current[1] - 1, current[1] + 2):
                    if r > -1 and c > -1 and r < len(board) and c < len(board[0]):
                        if not isVisible(board, r, c):
                            board[r][c] = "V "
                            workList.append([r, c])
