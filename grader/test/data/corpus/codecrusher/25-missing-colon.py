# Name: Lucia Ferraro
# Student number: 30214108
# Description: codeCrusher assignment functions

import random

EMPTY = -1
SPECIAL = 6

# returns the random board
def createBoard(rows, cols, symbols):
    tiles = []
    for r in range(1, rows + 1):
        tiles.append([random.randrange(symbols) for c in range(1, cols + 1)])
    return tiles

# swaps the tiles
def swap(board, r1, c1, r2, c2)
    tile = board[r1][c1]
    board[r1][c1] = board[r2][c2]
    board[r2][c2] = tile

# clears the tiles
def clearAll(board, symbol):
    for tiles in board:
        for c, tile in enumerate(tiles):
            tiles[c] = EMPTY if tile == symbol else tile

# returns if there is a vertical line
def vLineAt(board, row, col):
    for r in range(len(board) - 2):
        if board[r][col] == board[r + 1][col] and board[r + 1][col] == board[r + 2][col]:
            return True
    return False

# returns if there is a horizontal line
def hLineAt(board, row, col):
    for c in range(len(board[row]) - 2):
        if col in (c, c + 1, c + 2) and len(set(board[row][c:c + 3])) == 1:
            return True
    return False

# returns if the tiles can swap
def canSwap(board, r1, c1, r2, c2):
    swap(board, r1, c1, r2, c2)
    if vLineAt(board, r1, c1) or hLineAt(board, r1, c1):
        answer = True
    else:
        answer = vLineAt(board, r2, c2) or hLineAt(board, r2, c2)
    swap(board, r1, c1, r2, c2)
    return answer

# returns a hint
def hint(board):
    found = []
    for r in range(len(board)):
        for c in range(len(board[r])):
            if r + 1 < len(board) and canSwap(board, r, c, r + 1, c):
                found += [r, c, r + 1, c]
            if c + 1 < len(board[r]) and canSwap(board, r, c, r, c + 1):
                found += [r, c, r, c + 1]
    return found[:4] or [-1, -1, -1, -1]
