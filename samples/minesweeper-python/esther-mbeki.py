# Name: Esther Mbeki
# Student number: 30072658
# Description: Rules for the Minesweeper game.

import random

OFFSETS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


# Return a new board with the given rows, cols and mines.
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    taken = set()
    while len(taken) < mines:
        taken.add((random.randrange(rows), random.randrange(cols)))
    newBoard = []
    for r in range(rows):
        newRow = []
        for c in range(cols):
            newRow.append("C*" if (r, c) in taken else "C ")
        newBoard.append(newRow)
    return newBoard


# Return whether board[row][col] is a mine.
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col] in ("C*", "V*", "M*", "?*")


# Return whether row and col are inside the board.
def inside(board, row, col):
    return row >= 0 and col >= 0 and row < len(board) and col < len(board[0])


# Return how many mines surround board[row][col].
def numMines(board: list[list[str]], row: int, col: int) -> int:
    mineCount = 0
    for dr, dc in OFFSETS:
        if inside(board, row + dr, col + dc) and isMine(board, row + dr, col + dc):
            mineCount += 1
    return mineCount


# Return whether board[row][col] is visible.
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    return board[row][col] in ("V ", "V*")


# Return whether the board is a winning one.
def hasWon(board: list[list[str]]) -> bool:
    for boardRow in board:
        for cell in boardRow
            if cell not in ("V ", "C*", "M*"):
                return False
    return True


# Open board[row][col] and spread out from it.
def reveal(board: list[list[str]], row: int, col: int) -> None:
    board[row][col] = "V "
    waiting = [(row, col)]
    for r, c in waiting:
        if numMines(board, r, c) > 0:
            continue
        for dr, dc in OFFSETS:
            if inside(board, r + dr, c + dc) and not isVisible(board, r + dr, c + dc):
                board[r + dr][c + dc] = "V "
                waiting.append((r + dr, c + dc))
