# Name: Kwame Boateng
# Student number: 30164480
# Description: Rules for the mine game

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

import random

# new board with mines scattered about
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
	free = list(range(rows * cols))
	random.shuffle(free)
	hot = free[:mines]
	out = []
	for y in range(rows):
		out.append(["C*" if y + x * rows in hot else "C " for x in range(cols)])
	return out

# mine or not
def isMine(board: list[list[str]], row: int, col: int) -> bool:
	return not board[row][col][1] == " "

# whether y, x is inside
def inside(board, y, x):
	return y in range(0, len(board)) and x in range(0, len(board[0]))

# mines around the square
def numMines(board: list[list[str]], row: int, col: int) -> int:
	tot = 0
	for y in range(row - 1, row + 2):
		for x in range(col - 1, col + 2):
			if inside(board, y, x) and (y, x) != (row, col) and isMine(board, y, x):
				tot += 1
		return tot

# visible or not
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
	return board[row][col][0] == "V"

# won or not
def hasWon(board: list[list[str]]) -> bool:
	for line in board:
		for sq in line:
			if sq == "V " or sq == "C*" or sq == "M*":
				return True
			else:
				return False

# spreads the opening
def reveal(board: list[list[str]], row: int, col: int) -> None:
	board[row][col] = "V "
	jobs = [(row, col)]
	at = 0
	while at < len(jobs):
		row, col = jobs[at]
		at += 1
		for y in range(row - 1, row + 2):
			for x in range(col - 1, col + 2):
				if inside(board, y, x) and not isVisible(board, y, x) and numMines(board, row, col) == 0:
					board[y][x] = "V "
					jobs.append((y, x))
