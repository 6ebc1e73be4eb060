# Name: Felix Brandt
# Student number: 30150049
# Description: Minesweeper in as few lines as I could manage

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

import random, sys


# random board
def createBoard(h, w, n):
    spots = sorted(range(h * w), key=lambda _: random.random())[:n]
    return [["C" + " *"[y * w + x in spots] for x in range(w)] for y in range(h)]


# mine?
def isMine(b, y, x): return b[y][x][1] == "*"


# neighbours
def nb(b, y, x):
    return filter(lambda p: p != (y, x) and 0 <= p[0] < len(b) and 0 <= p[1] < len(b[0]), ((y + i, x + j) for i in (-1, 0, 1) for j in (-1, 0, 1)))


# neighbouring mines
def numMines(b, y, x): return sum(map(lambda p: isMine(b, *p), nb(b, y, x)))


# open?
def isVisible(b, y, x): return b[y][x][0] == "V"


# won?
def hasWon(b): return all(s[0] != "?" and (s[0] == "V" or s[1] == "*") for r in b for s in r)


# flood fill
def reveal(b, y, x):
    sys.setrecursionlimit(10000)

    # one step of it
    def go(p):
        b[p[0]][p[1]] = "V "
        if not numMines(b, *p):
            for q in nb(b, *p):
                if not isVisible(b, *q): go(q)
    go((y, x))
