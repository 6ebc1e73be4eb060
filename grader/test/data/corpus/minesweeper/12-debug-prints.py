# Name: Chloe Tran
# Student number: 30181156
# Description: Minesweeper!! (finally works)

import random


# creates the board
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    board = [["C "] * cols for i in range(rows)]
    left = mines
    while left > 0:
        a = random.randrange(0, rows)
        b = random.randrange(0, cols)
        print("trying", a, b)
        if board[a][b] == "C*":
            print("already one there!!")
            continue
        board[a][b] = "C*"
        left -= 1
    return board


# is it a mine
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    # print(board[row][col])
    return True if board[row][col][1] == "*" else False


# how many mines are around
def numMines(board: list[list[str]], row: int, col: int) -> int:
    ans = 0
    for a in range(row - 1, row + 2):
        if a < 0 or a == len(board):
            continue
        for b in range(col - 1, col + 2):
            if b < 0 or b == len(board[a]) or (a == row and b == col):
                continue
            ans += isMine(board, a, b)
    print("numMines", row, col, "=", ans)
    return ans


# is it visible
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    return True if board[row][col][0] == "V" else False


# did they win
def hasWon(board: list[list[str]]) -> bool:
    bad = [s for r in board for s in r if s[0] == "?" or s in ("C ", "M ")]
    print("still left:", bad)
    return len(bad) == 0


# opens squares
def reveal(board: list[list[str]], row: int, col: int) -> None:
    stuff = [(row, col)]
    while len(stuff) != 0:
        a, b = stuff.pop()
        print("HERE", a, b, len(stuff))
        board[a][b] = "V "
        if numMines(board, a, b) == 0:
            for c in range(a - 1, a + 2):
                for d in range(b - 1, b + 2):
                    if 0 <= c < len(board) and 0 <= d < len(board[0]) and not isVisible(board, c, d):
                        stuff.append((c, d))

print(createBoard(2, 3, 1))
test = [["C*", "V ", "C ", "C "], ["M ", "M*", "C ", "? "]]
print(numMines(test, 0, 1))  # should be 2
