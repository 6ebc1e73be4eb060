# Name: Rohan Mehta
# Student number: 30196308
# Description: mine sweeper

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

import random

def createBoard(rows, cols, mines):
    arr = [["C " for _ in range(cols)] for _ in range(rows)]
    k = 0
    while k < mines:
        val = random.randint(0, rows*cols-1)
        x = val // cols
        y = val % cols
        if arr[x][y] != "C*":
            arr[x][y] = "C*"
            k += 1
    print "placed", k, "mines"
    return arr

def isMine(board, row, col):
    val = board[row][col]
    return val[1] == '*'

def numMines(board, row, col):
    k = 0
    for x in range(row-1, row+2):
        for y in range(col-1, col+2):
            if x >= 0 and y >= 0 and x < len(board) and y < len(board[0]) and isMine(board, x, y):
                k += 1
    return k

def isVisible(board, row, col):
    val = board[row][col]
    return val[0] == 'V'

def hasWon(board):
    flag = 1
    for arr in board:
        for val in arr:
            if val[0] == '?' or val == 'C ' or val == 'M ':
                flag = 0
    return flag == 1

def reveal(board, row, col):
    board[row][col][0] = 'V'
    # do the neighbours here
