# Name: Olivia Marsh
# Student number: 30194478
# Description: Minesweeper, plus a text version so I could play it in the terminal.

import random


# Goes through the squares once, giving each a fair chance of a mine. Returns the board.
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    board = []
    remaining = rows * cols
    for r in range(rows):
        line = []
        for c in range(cols):
            if random.randrange(remaining) < mines:
                line.append("C*")
                mines = mines - 1
            else:
                line.append("C ")
            remaining = remaining - 1
        board.append(line)
    return board


# Tells you if a square is a mine.
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    square = board[row][col]
    return square[1] == "*"


# Works out the corners of the box around a square.
def box(board, row, col):
    return max(row - 1, 0), min(row + 1, len(board) - 1), max(col - 1, 0), min(col + 1, len(board[0]) - 1)


# Tells you how many mines are next to a square.
def numMines(board: list[list[str]], row: int, col: int) -> int:
    top, bottom, left, right = box(board, row, col)
    found = -1 if isMine(board, row, col) else 0
    for r in range(top, bottom + 1):
        for c in range(left, right + 1):
            if isMine(board, r, c):
                found += 1
    return found


# Tells you if a square is open.
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    square = board[row][col]
    return square[0] == "V"


# Tells you if you won.
def hasWon(board: list[list[str]]) -> bool:
    safe = opened = 0
    for line in board:
        for square in line:
            if "?" in square:
                return False
            safe += square[1] == " "
            opened += square == "V "
    return safe == opened


# Opens up the squares.
def reveal(board: list[list[str]], row: int, col: int) -> None:
    board[row][col] = "V "
    rowsToDo = [row]
    colsToDo = [col]
    while rowsToDo:
        row = rowsToDo.pop()
        col = colsToDo.pop()
        if numMines(board, row, col) == 0:
            top, bottom, left, right = box(board, row, col)
            for r in range(top, bottom + 1):
                for c in range(left, right + 1):
                    if not isVisible(board, r, c):
                        board[r][c] = "V "
                        rowsToDo.append(r)
                        colsToDo.append(c)


# Plays a game in the terminal.
def main():
    size = int(input("How big? "))
    board = createBoard(size, size, size)
    while not hasWon(board):
        row = int(input("Row: "))
        col = int(input("Col: "))
        if isMine(board, row, col):
            print("BOOM")
            return
        reveal(board, row, col)
        for r in range(size):
            print(*[numMines(board, r, c) if isVisible(board, r, c) else "#" for c in range(size)])
    print("You win!")

main()
