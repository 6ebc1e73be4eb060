# Name: Emily Zhao
# Student number: 30192213
# Description: This program is the rules of minesweeper.

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

import random

# This function creates the board.
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    board = [["C "] * cols] * rows
    for number in random.sample(range(rows * cols), mines):
        board[number // cols][number % cols] = "C*"
    return board

# This function checks if it is a mine.
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    secondLetter = board[row][col][1]
    return secondLetter == "*"

# This function counts the mines.
def numMines(board: list[list[str]], row: int, col: int) -> int:
    counter = 0
    for r in range(len(board)):
        if abs(r - row) <= 1:
            for c in range(len(board[r])):
                if abs(c - col) <= 1 and not (r == row and c == col) and isMine(board, r, c):
                    counter = counter + 1
    return counter

# This function checks if it is visible.
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    firstLetter = board[row][col][0]
    return firstLetter == "V"

# This function checks if you won.
def hasWon(board: list[list[str]]) -> bool:
    for r in range(len(board)):
        for c in range(len(board[0])):
            if not isMine(board, r, c):
                if not isVisible(board, r, c):
                    return False
    return True

# This function reveals.
def reveal(board: list[list[str]], row: int, col: int) -> None:
    board[row][col] = "V "
    myList = [[row, col]]
    while len(myList) > 0:
        item = myList.pop()
        if numMines(board, item[0], item[1]) == 0:
            for r in range(len(board)):
                for c in range(len(board[r])):
                    if abs(r - item[0]) <= 1 and abs(c - item[1]) <= 1 and not isVisible(board, r, c):
                        board[r][c] = "V "
                        myList.append([r, c])
