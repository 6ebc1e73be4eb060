# Name: Destiny Howard
# Student number: 30217145
# Description: codeCrusher assignment, version 5

import random

EMPTY = -1
SPECIAL = 6
tries = 0

# makes the board
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    myBoard = []
    for x in range(rows):
        myRow = []
        for y in range(cols):
            num = random.randint(0, symbols - 1)
            myRow = myRow + [num]
        myBoard = myBoard + [myRow]
    print("made", myBoard)
    return myBoard

# swaps them
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    one = board[r1][c1]
    two = board[r2][c2]
    print("swapping", one, two)
    board[r1][c1] = two
    board[r2][c2] = one
    return

# clears them
def clearAll(board: list[list[int]], symbol: int) -> None:
    for x in range(len(board)):
        for y in range(len(board[x])):
            if board[x][y] == symbol:
                board[x][y] = EMPTY
            else:
                board[x][y] = board[x][y]

# up and down line
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    me = board[row][col]
    if row >= 2 and board[row - 1][col] == me and board[row - 2][col] == me:
        print("bottom")
        return True
    elif row >= 1 and row <= len(board) - 2 and board[row - 1][col] == me and board[row + 1][col] == me:
        print("middle")
        return True
    elif row <= len(board) - 3 and board[row + 1][col] == me and board[row + 2][col] == me:
        print("top")
        return True
    else:
        return False

# sideways line
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    me = board[row][col]
    if col >= 2 and board[row][col - 1] == me and board[row][col - 2] == me:
        return True
    elif col >= 1 and col <= len(board[0]) - 2 and board[row][col - 1] == me and board[row][col + 1] == me:
        return True
    elif col <= len(board[0]) - 3 and board[row][col + 1] == me and board[row][col + 2] == me:
        return True
    else:
        return False

# can you swap
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    global tries
    tries = tries + 1
    swap(board, r1, c1, r2, c2)
    if vLineAt(board, r1, c1):
        swap(board, r1, c1, r2, c2)
        return True
    if vLineAt(board, r2, c2):
        swap(board, r1, c1, r2, c2)
        return True
    if hLineAt(board, r1, c1):
        swap(board, r1, c1, r2, c2)
        return True
    if hLineAt(board, r2, c2):
        swap(board, r1, c1, r2, c2)
        return True
    swap(board, r1, c1, r2, c2)
    return False

# gives a hint
def hint(board: list[list[int]]) -> list[int]:
    for x in range(len(board)):
        for y in range(len(board[0])):
            print("checking", x, y, "tries so far", tries)
            if x != len(board) - 1:
                if canSwap(board, x, y, x + 1, y):
                    return [x, y, x + 1, y]
            if y != len(board[0]) - 1:
                if canSwap(board, x, y, x, y + 1):
                    return [x, y, x, y + 1]
    return [-1, -1, -1, -1]

createBoard(2, 3, 5)
print(hint([[1, 2, 1], [3, 1, 4], [5, 0, 0]]))
