# Name: Isabelle Roy
# Student number: 30185072
# Description: The six minesweeper functions.

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

import random


# Part 1: the board
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    result = []
    for r in range(rows):
        result.append(["C "] * cols)
    mineCount = 0
    while mineCount < mines:
        r = random.randint(0, (rows - 1)
        c = random.randint(0, (cols - 1))
        if result[r][c] == "C ":
            mineCount += 1
        result[r][c] = "C*"
    return result


# Part 2: is the square a mine
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    return list(board[row][col])[1] == "*"


# Part 3: mines that touch the square
def numMines(board: list[list[str]], row: int, col: int) -> int:
    mineCount = 0
    for r in range((row - 1), (row + 2)):
        for c in range((col - 1), (col + 2)):
            if (r >= 0) and (c >= 0) and (r < len(board)) and (c < len(board[0])):
                if ((r, c) != (row, col)) and (isMine(board, r, c)):
                    mineCount += 1
    return mineCount


# Part 4: is the square open
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    return list(board[row][col])[0] == "V"


# Part 5: is the game won
def hasWon(board: list[list[str]]) -> bool:
    problems = 0
    for r in board:
        problems += r.count("C ") + r.count("M ") + r.count("? ") + r.count("?*")
    return (problems == 0)


# Part 6: open squares
def reveal(board: list[list[str]], row: int, col: int) -> None:
    board[row][col] = "V "
    check = [(row, col)]
    while (check != []):
        (y, x) = check.pop()
        if (numMines(board, y, x) == 0):
            for r in range((y - 1), (y + 2)):
                for c in range((x - 1), (x + 2)):
                    if (r >= 0) and (c >= 0) and (r < len(board)) and (c < len(board[0])):
                        if (board[r][c] == "C "):
                            board[r][c] = "V "
                            check.append((r, c))
