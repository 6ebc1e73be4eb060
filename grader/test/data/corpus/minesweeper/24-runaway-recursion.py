# Name: Liam Fitzgerald
# Student number: 30189952
# Description: Minesweeper. reveal crashes sometimes, not sure why

import random


def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    """makes the board"""
    board = [["C "] * cols for each in range(rows)]
    for each in range(mines):
        dropMine(board)
    return board


def dropMine(board):
    """puts one mine down, tries again if taken"""
    r = random.randrange(len(board))
    c = random.randrange(len(board[0]))
    while board[r][c] == "C*":
        r = random.randrange(len(board))
        c = random.randrange(len(board[0]))
    board[r][c] = "C*"


def isMine(board: list[list[str]], row: int, col: int) -> bool:
    """mine check"""
    return (board[row][col][1] == "*")


def around(board, row, col):
    """squares around this one"""
    maybe = [(row-1, col-1), (row-1, col), (row-1, col+1), (row, col-1),
             (row, col+1), (row+1, col-1), (row+1, col), (row+1, col+1)]
    return [m for m in maybe if min(m) >= 0 and m[0] < len(board) and m[1] < len(board[0])]


def numMines(board: list[list[str]], row: int, col: int) -> int:
    """adds up the mines"""
    return len([m for m in around(board, row, col) if isMine(board, m[0], m[1])])


def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    """visible check"""
    return (board[row][col][0] == "V")


def hasWon(board: list[list[str]]) -> bool:
    """win check"""
    return all([set(r).isdisjoint(["C ", "M ", "? ", "?*"]) for r in board])


def reveal(board: list[list[str]], row: int, col: int) -> None:
    """opens squares with recursion"""
    board[row][col] = "V "
    if numMines(board, row, col) == 0:
        for m in around(board, row, col):
            reveal(board, m[0], m[1])
