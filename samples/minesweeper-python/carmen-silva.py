# Name: Carmen Silva
# Student number: 30074480
# Description: Sets up a Minesweeper board, counts mines, opens squares and checks for a win.

import random


# Creates the starting board.
# Parameters: rows, cols and the number of mines. Returns the board.
def createBoard(rows, cols, mines):
    board = [["C "] * cols] * rows
    positions = []
    for r in range(rows):
        for c in range(cols):
            positions.append((r, c))
    random.shuffle(positions)
    for i in range(mines):
        board[positions[i][0]][positions[i][1]] = "C*"
    return board


# Checks one square for a mine.
# Parameters: board, row, col. Returns True or False.
def isMine(board, row, col):
    square = board[row][col]
    if square[1] == "*":
        return True
    else:
        return False


# Counts the neighbouring mines.
# Parameters: board, row, col. Returns the count.
def numMines(board, row, col):
    count = 0
    for r in range(row - 1, row + 2):
        if r >= 0 and r < len(board):
            for c in range(col - 1, col + 2):
                if c >= 0 and c < len(board[r]):
                    if isMine(board, r, c) == True:
                        count = count + 1
    if isMine(board, row, col) == True:
        count = count - 1
    return count


# Checks whether one square is showing.
# Parameters: board, row, col. Returns True or False.
def isVisible(board, row, col):
    square = board[row][col]
    if square[0] == "V":
        return True
    else:
        return False


# Checks whether the game is won.
# Parameters: board. Returns True or False.
def hasWon(board):
    won = True
    for r in range(len(board)):
        for c in range(len(board[r])):
            if isMine(board, r, c) == False and isVisible(board, r, c) == False:
                won = False
            elif board[r][c] == "?*":
                won = False
    return won


# Opens a square, and its neighbours if it touches no mine.
# Parameters: board, row, col. Returns nothing.
def reveal(board, row, col):
    if row < 0 or row >= len(board) or col < 0 or col >= len(board[0]):
        return
    if isVisible(board, row, col) == True:
        return
    board[row][col] = "V "
    if numMines(board, row, col) == 0:
        for r in range(row - 1, row + 2):
            for c in range(col - 1, col + 2):
                reveal(board, r, c)
