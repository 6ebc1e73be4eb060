# Name: Arjun Gill
# Student number: 30168702
# Description: Assignment 3 minesweeper functions

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

import random

count = 0
worklist = []

#sets up the board
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
	global count
	count = 0
	board = [list(("C ",) * cols) for r in range(rows)]
	while count < mines:
		r, c = divmod(random.randrange(rows * cols), cols)
		if not isMine(board, r, c):
			board[r][c] = "C*"
			count += 1
	return board

#true when mine
def isMine(board: list[list[str]], row: int, col: int) -> bool:
	return board[row][col].find("*") != -1

#adds one to count if theres a mine there
def tally(board, r, c):
	global count
	if -1 < r < len(board) and -1 < c < len(board[0]) and isMine(board, r, c):
		count += 1

#number of mines touching
def numMines(board: list[list[str]], row: int, col: int) -> int:
	global count
	count = 0
	for c in (col - 1, col, col + 1):
		tally(board, row - 1, c)
		tally(board, row + 1, c)
	tally(board, row, col - 1)
	tally(board, row, col + 1)
	return count

#true when visible
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
	return board[row][col].find("V") == 0

#true when won
def hasWon(board: list[list[str]]) -> bool:
	for s in sum(board, []):
		if not (s == "V " or s == "M*" or s == "C*"):
			return False
	return True

#work list from the handout
def reveal(board: list[list[str]], row: int, col: int) -> None:
	board[row][col] = "V "
	worklist.append((row, col))
	while worklist:
		r, c = worklist[0]
		del worklist[0]
		if numMines(board, r, c) < 1:
			for k in range(9):
				y = r + k // 3 - 1
				x = c + k % 3 - 1
				if -1 < y < len(board) and -1 < x < len(board[0]) and not isVisible(board, y, x):
					board[y][x] = "V "
					worklist.append((y, x))
