# Name: Brianna Scott
# Student number: 30191140
# Description: All of my minesweeper code

import random


# sets the game up
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    list = []
    for i in range(rows):
        list.append(["C "] * cols)
    spots = list(range(rows * cols))
    random.shuffle(spots)
    for i in spots[0:mines]:
        list[i // cols][i % cols] = "C*"
    return list


# finds out if theres a mine
def isMine(board, row, col):
    str = board[row][col]
    return str[1] == "*"


# finds out the number of mines
def numMines(board, row, col):
    sum = 0
    for i in [-1, 0, 1]:
        for j in [-1, 0, 1]:
            if 0 <= row+i <= len(board)-1 and 0 <= col+j <= len(board[0])-1:
                sum = sum + int(isMine(board, row+i, col+j))
    return sum - int(isMine(board, row, col))


# finds out if its visable
def isVisable(board, row, col):
    str = board[row][col]
    return str[0] == "V"


# finds out if they won
def hasWon(board):
    for list in board:
        for str in list:
            if str not in ["V ", "M*", "C*"]:
                return False
    return True


# reveals the squares
def reveal(board, row, col):
    board[row][col] = "V "
    list = [(row, col)]
    while list:
        next = list.pop()
        if numMines(board, next[0], next[1]) == 0:
            for i in range(next[0]-1, next[0]+2):
                for j in range(next[1]-1, next[1]+2):
                    if 0 <= i < len(board) and 0 <= j < len(board[0]) and not isVisable(board, i, j):
                        board[i][j] = "V "
                        list.append((i, j))
