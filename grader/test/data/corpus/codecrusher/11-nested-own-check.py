# Name: Viktor Halasz
# Student number: 30201190
# Description: Match-3 logic, functional style

import random
from itertools import groupby

EMPTY = -1
SPECIAL = 6


# fresh grid
def createBoard(height, width, kinds):
    return [list(map(lambda _: random.randrange(kinds), range(width))) for _ in range(height)]


# exchange in place
def swap(g, r1, c1, r2, c2):
    g[r1][c1], g[r2][c2] = g[r2][c2], g[r1][c1]


# wipe one kind in place
def clearAll(g, kind):
    for r in g: r[:] = map(lambda v: EMPTY if v == kind else v, r)


# for each item, the size of the group it is in
def sizes(seq):
    return [n for n in (len(list(grp)) for _, grp in groupby(seq)) for _ in range(n)]


# in a column run?
def vLineAt(g, r, c):
    return sizes(x[c] for x in g)[r] >= 3


# in a row run?
def hLineAt(g, r, c):
    return sizes(g[r])[c] >= 3


# legal? never touches the grid
def canSwap(g, r1, c1, r2, c2):
    # value as if swapped
    def at(r, c):
        return g[r2][c2] if (r, c) == (r1, c1) else g[r1][c1] if (r, c) == (r2, c2) else g[r][c]
    # run through r, c as if swapped
    def hit(r, c):
        return sizes(at(i, c) for i in range(len(g)))[r] > 2 or sizes(at(r, j) for j in range(len(g[0])))[c] > 2
    return hit(r1, c1) or hit(r2, c2)


# first legal move
def hint(g):
    every = ((r, c, r + d, c + 1 - d) for d in (0, 1) for r in range(len(g) - d) for c in range(len(g[0]) - 1 + d))
    return next((m for m in every if canSwap(g, *m)), (-1,) * 4)
