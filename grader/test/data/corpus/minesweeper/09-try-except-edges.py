# Name: Jake Morrison
# Student number: 30199034
# Description: minesweeper game

import random


def createBoard(rows, cols, mines):
    b = [['C ' for x in range(cols)] for y in range(rows)]
    while mines:
        r = random.choice(b)
        x = random.randrange(cols)
        if r[x] != 'C*':
            r[x] = 'C*'
            mines -= 1
    return b


def isMine(board, row, col):
    return board[row][col][1]=='*'


# try stops it crashing at the sides
def numMines(board, row, col):
    n=0
    for a in [row-1,row,row+1]:
        for b in [col-1,col,col+1]:
            try:
                if a>-1 and b>-1 and [a,b]!=[row,col] and isMine(board,a,b): n+=1
            except:
                pass
    return n


def isVisible(board, row, col):
    return board[row][col][0]=='V'


def hasWon(board):
    s=str(board)
    return not("'C '" in s or "'M '" in s or "?" in s)


def reveal(board, row, col):
    l=[(row,col)]
    board[row][col]='V '
    while l:
        y,x=l.pop()
        if numMines(board,y,x)==0:
            for a in [y-1,y,y+1]:
                for b in [x-1,x,x+1]:
                    try:
                        if a>-1 and b>-1 and not isVisible(board,a,b):
                            board[a][b]='V '
                            l.append((a,b))
                    except:
                        pass
