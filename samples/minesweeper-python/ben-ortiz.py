# Name: Ben Ortiz
# Student number: 30068531
# Description: minesweeper game logic

from random import randint


# builds the board (rows x cols), drops the mines in and returns it
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    grid = []
    for i in range(rows):
        grid.append(["C "] * cols)
    while mines > 0:
        y = randint(0, rows - 1)
        x = randint(0, cols - 1)
        if grid[y][x] == "C ":
            grid[y][x] = "C*"
            mines -= 1
    return grid


# returns whether there is a mine on the board at row, col
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    return "*" in board[row][col]


# returns the count of mines around row, col on the board
def numMines(board: list[list[str]], row: int, col: int) -> int:
    total = 0
    for dy in [-1, 0, 1]:
        for dx in [-1, 0, 1]:
            try:
                if (dy != 0 or dx != 0) and isMine(board, row + dy, col + dx):
                    total += 1
            except:
                pass  # off the board
    return total


# returns whether row, col on the board has been clicked
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    return "V" in board[row][col]


# returns whether the player has cleared the board
def hasWon(board: list[list[str]]) -> bool:
    left = 0
    for line in board:
        left += line.count("C ") + line.count("M ") + line.count("? ") + line.count("?*")
    return left == 0


# opens row, col on the board and the empty area around it
def reveal(board: list[list[str]], row: int, col: int) -> None:
    todo = [[row, col]]
    board[row][col] = "V "
    while len(todo) > 0:
        y, x = todo.pop(0)
        if numMines(board, y, x) == 0:
            for ny in [y - 1, y, y + 1]:
                for nx in [x - 1, x, x + 1]:
                    if 0 <= ny < len(board) and 0 <= nx < len(board[0]) and not isVisible(board, ny, nx):
                        board[ny][nx] = "V "
                        todo.append([ny, nx])
