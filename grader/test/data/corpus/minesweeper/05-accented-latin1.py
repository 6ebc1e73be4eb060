# -*- coding: latin-1 -*-
# Name: Zoé Bélanger-Côté
# Student number: 30155893
# Description: Rules for Minesweeper (démineur).

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

import random

MINE = "*"


# Returns a grid of size rows x cols with the given number of mines.
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    positions = set()
    while len(positions) < mines:
        positions.add((random.randint(0, rows - 1), random.randint(0, cols - 1)))
    grille = [["C "] * cols for ligne in range(rows)]
    for ligne, colonne in positions:
        grille[ligne][colonne] = "C" + MINE
    return grille


# Returns True when the case (row, col) of board is mined.
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col][-1] == MINE


# Returns the mines next to (row, col), by cutting a small window out of board.
def numMines(board: list[list[str]], row: int, col: int) -> int:
    texte = ""
    for ligne in board[max(0, row - 1):row + 2]:
        texte += "".join(ligne[max(0, col - 1):col + 2])
    if isMine(board, row, col):
        return texte.count(MINE) - 1
    return texte.count(MINE)


# Returns True when the case (row, col) of board is déjà open.
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col] in ["V ", "V*"]


# Returns True when no case of board remains to resolve.
def hasWon(board: list[list[str]]) -> bool:
    restant = 0
    for ligne in board:
        restant += len(ligne) - ligne.count("V ") - ligne.count("C*") - ligne.count("M*")
    return restant == 0


# Opens board from (row, col), one wave at a time. Returns nothing.
def reveal(board: list[list[str]], row: int, col: int) -> None:
    vague = {(row, col)}
    while vague:
        for y, x in vague:
            board[y][x] = "V "
        suivante = set()
        for y, x in vague:
            if numMines(board, y, x) == 0:
                for ligne in range(max(0, y - 1), min(len(board), y + 2)):
                    for colonne in range(max(0, x - 1), min(len(board[0]), x + 2)):
                        if not isVisible(board, ligne, colonne):
                            suivante.add((ligne, colonne))
        vague = suivante
