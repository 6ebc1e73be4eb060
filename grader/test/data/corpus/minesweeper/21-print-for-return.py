# Name: Madison Clarke
# Student number: 30183367
# Description: Minesweeper assignment for intro programming

import random


# gives a board with mines in it
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    everything = []
    for i in range(rows * cols):
        if i < mines:
            everything.append("C*")
        else:
            everything.append("C ")
    random.shuffle(everything)
    board = []
    for i in range(rows):
        oneRow = []
        for j in range(cols):
            oneRow.append(everything.pop())
        board.append(oneRow)
    return board


# outputs True if its a mine
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    if board[row][col][1] == "*":
        print(True)
    else:
        print(False)


# outputs the amount of mines
def numMines(board: list[list[str]], row: int, col: int) -> int:
    amount = 0
    for i in range(row - 1, row + 2):
        for j in range(col - 1, col + 2):
            if i >= 0 and j >= 0 and i < len(board) and j < len(board[0]):
                if board[i][j][1] == "*" and (i != row or j != col):
                    amount = amount + 1
    print(amount)


# outputs True if its visible
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    print(board[row][col][0] == "V")


# outputs True if you won
def hasWon(board: list[list[str]]) -> bool:
    answer = "True"
    for i in board:
        if "C " in i or "M " in i or "? " in i or "?*" in i:
            answer = "False"
    print(answer)


# opens the square and the ones beside it
def reveal(board: list[list[str]], row: int, col: int) -> None:
    board[row][col] = "V "
    if numMines(board, row, col) == 0:
        for i in range(row - 1, row + 2):
            for j in range(col - 1, col + 2):
                if i >= 0 and j >= 0 and i < len(board) and j < len(board[0]):
                    board[i][j] = "V "
