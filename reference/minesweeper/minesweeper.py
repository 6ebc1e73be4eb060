# Name: Robin Okafor
# Student number: 30018472
# Description: The rules of Minesweeper: laying the mines, counting them, opening squares and spotting a win.

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

import random


# Returns a new board of rows by cols covered squares, with the given number of mines in random places.
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    board = [["C "] * cols for _ in range(rows)]

    # A square that has a mine already does not count, so keep drawing until enough are placed.
    placed = 0
    while placed < mines:
        row = random.randrange(rows)
        col = random.randrange(cols)
        if not isMine(board, row, col):
            board[row][col] = "C*"
            placed += 1
    return board


# Returns True if the square at row and col of the board holds a mine, however it is marked.
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col][1] == "*"


# Returns the (row, column) pairs of the squares on the board that touch the one at row and col.
def neighbours(board: list[list[str]], row: int, col: int) -> list[tuple[int, int]]:
    found = []
    for r in range(row - 1, row + 2):
        for c in range(col - 1, col + 2):
            onBoard = 0 <= r < len(board) and 0 <= c < len(board[r])
            if onBoard and (r != row or c != col):
                found.append((r, c))
    return found


# Returns how many mines touch the square at row and col of the board. The square itself is not counted.
def numMines(board: list[list[str]], row: int, col: int) -> int:
    count = 0
    for r, c in neighbours(board, row, col):
        if isMine(board, r, c):
            count += 1
    return count


# Returns True if the square at row and col of the board has been opened.
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col][0] == "V"


# Returns True if every safe square of the board is open and no square is marked as unknown.
def hasWon(board: list[list[str]]) -> bool:
    for row in range(len(board)):
        for col in range(len(board[row])):
            stillToOpen = not isMine(board, row, col) and not isVisible(board, row, col)
            if stillToOpen or board[row][col][0] == "?":
                return False
    return True


# Opens the safe square at row and col of the board. Wherever an opened square touches no mine, its neighbours
# are opened too. Returns nothing.
def reveal(board: list[list[str]], row: int, col: int) -> None:
    # Each square is opened as it joins the work list, so none can join twice.
    board[row][col] = "V "
    workList = [(row, col)]

    while len(workList) > 0:
        nextRow, nextCol = workList.pop()
        if numMines(board, nextRow, nextCol) == 0:
            for r, c in neighbours(board, nextRow, nextCol):
                if not isVisible(board, r, c):
                    board[r][c] = "V "
                    workList.append((r, c))
