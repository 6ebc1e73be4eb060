# Name: Sofia Petrova
# Student number: 30170096
# Description: Minesweeper on an x,y grid

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

import random


# Returns the starting grid
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    grid = [["C " for y in range(rows)] for x in range(cols)]
    while mines > 0:
        x = random.randrange(cols)
        y = random.randrange(rows)
        if grid[x][y] == "C ":
            grid[x][y] = "C*"
            mines = mines - 1
    return grid


# Returns if the cell has a mine
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    cell = board[row][col]
    return cell[len(cell) - 1] == "*"


# Returns the number for the cell
def numMines(board: list[list[str]], row: int, col: int) -> int:
    width = len(board)
    height = len(board[0])
    number = 0
    for y in range(max(0, row - 1), min(height, row + 2)):
        for x in range(max(0, col - 1), min(width, col + 2)):
            if not (y == row and x == col) and isMine(board, y, x):
                number += 1
    return number


# Returns if the cell is visible
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    cell = board[row][col]
    return cell == "V " or cell == "V*"


# Returns if the game is won
def hasWon(board: list[list[str]]) -> bool:
    cells = [cell for line in board for cell in line]
    return cells.count("V ") + cells.count("M*") + cells.count("C*") == len(cells)


# Opens cells
def reveal(board: list[list[str]], row: int, col: int) -> None:
    width = len(board)
    height = len(board[0])
    board[row][col] = "V "
    if numMines(board, row, col) == 0:
        for y in range(max(0, row - 1), min(height, row + 2)):
            for x in range(max(0, col - 1), min(width, col + 2)):
                if not isVisible(board, y, x):
                    reveal(board, y, x)
