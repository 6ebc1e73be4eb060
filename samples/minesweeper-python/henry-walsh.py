# Name: Henry Walsh
# Student number: 30067725
# Description: Minesweeper assignment. I ran out of time for hasWon.

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

import random


# Gives back a board with rows rows and cols columns, and puts the mines on it
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    squares = []
    for x in range(rows):
        squares.append([])
        for y in range(cols):
            squares[x].append("C ")
    for n in range(mines):
        squares[int(random.random() * rows)][int(random.random() * cols)] = "C*"
    return squares


# Gives back whether the square at row and col on the board is a mine
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col].find("*") != -1


# Gives back the amount of mines beside row and col on the board
def numMines(board: list[list[str]], row: int, col: int) -> int:
    amount = 0
    x = row - 1
    while x <= row + 1:
        y = col - 1
        while y <= col + 1:
            if x >= 0 and y >= 0 and x <= len(board) - 1 and y <= len(board[0]) - 1:
                if (x != row or y != col) and isMine(board, x, y):
                    amount += 1
            y += 1
        x += 1
    return amount


# Gives back whether the square at row and col on the board can be seen
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col].find("V") != -1


# TODO: replace this line with a comment that says what hasWon does.
def hasWon(board: list[list[str]]) -> bool:
    return False


# Changes the first letter at row and col on the board to V
def reveal(board: list[list[str]], row: int, col: int) -> None:
    board[row][col][0] = "V"
