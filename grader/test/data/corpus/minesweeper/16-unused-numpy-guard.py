# Name: Samir Haddad
# Student number: 30159921
# Description: Minesweeper back end. Pads the board to avoid edge cases.

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

import random
import math
import numpy as np
import turtle

# Start full of mines and take them away until the right number is left
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    field = [["C*"] * cols for _ in range(rows)]
    for n in random.sample(range(rows * cols), rows * cols - mines):
        field[math.floor(n / cols)][n % cols] = "C "
    return field

# Mine test
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col].count("*") == 1

# Put a safe border round a copy, then count
def numMines(board: list[list[str]], row: int, col: int) -> int:
    edge = ["V "] * (len(board[0]) + 2)
    padded = [edge] + [["V "] + line + ["V "] for line in board] + [edge]
    padded[row + 1][col + 1] = "V "
    # return np.sum(padded[row:row+3, col:col+3] == "*")
    return sum(1 for i in range(3) for j in range(3) if isMine(padded, row + i, col + j))

# Visibility test
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col][0] not in "CM?"

# Win test
def hasWon(board: list[list[str]]) -> bool:
    for line in board:
        for cell in line:
            match cell:
                case "C " | "M " | "? " | "?*":
                    return False
    return True

# Open an area
def reveal(board: list[list[str]], row: int, col: int) -> None:
    frontier = {(row, col)}
    while frontier:
        i, j = frontier.pop()
        if i in (-1, len(board)) or j in (-1, len(board[0])) or isVisible(board, i, j):
            continue
        board[i][j] = "V "
        if numMines(board, i, j) == 0:
            frontier |= {(i + a, j + b) for a in (-1, 0, 1) for b in (-1, 0, 1)}

if __name__ == "__main__":
    assert numMines([["C*", "C "]], 0, 1) == 1
    assert hasWon([["V ", "C*", "M*"]])
    print("all good")
