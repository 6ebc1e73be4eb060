# Name: Noor Rahman
# Description: the minesweeper functions for the lab

import random

# build board
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    board = []
    while len(board) < rows:
        board.append(["C "] * cols)
    while True:
        if mines == 0:
            break
        rr = random.randrange(rows)
        cc = random.randrange(cols)
        if board[rr][cc] != "C*":
            board[rr][cc] = "C*"
            mines -= 1
    return board

# second character is *
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col][1] == "*"

# count them
def numMines(board: list[list[str]], row: int, col: int) -> int:
    m = 0
    for dr in range(-1, 2):
        for dc in range(-1, 2):
            rr = row + dr
            cc = col + dc
            if dr == 0 and dc == 0:
                pass
            elif rr < 0 or cc < 0 or rr >= len(board) or cc >= len(board[0]):
                pass
            elif isMine(board, rr, cc):
                m += 1
    return m

# square is V
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col] == "V "

# no covered safe squares or ?
def hasWon(board: list[list[str]]) -> bool:
    ok = True
    for line in board:
        for s in line:
            ok = ok and s[0] != "?" and s != "C " and s != "M "
    return ok

# copied the steps from the handout
def reveal(board: list[list[str]], row: int, col: int) -> None:
    # open the square, and put it on the list
    board[row][col] = "V "
    work = [(row, col)]
    # while the list is not empty
    while len(work) > 0:
        # take a square off the list
        r, c = work[0]
        if numMines(board, r, c) == 0:
            for rr in range(max(0, r - 1), min(len(board), r + 2)):
                for cc in range(max(0, c - 1), min(len(board[0]), c + 2)):
                    if not isVisible(board, rr, cc):
                        board[rr][cc] = "V "
                        work.append((rr, cc))
