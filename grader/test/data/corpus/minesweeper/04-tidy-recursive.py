# Name: Mateo Alvarez
# Student number: 30166540
# Description: Minesweeper logic, using recursion to open empty areas.

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

import random


# Builds a rows by cols board, draws the mines from a bag of positions, and returns it.
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
	board = [["C " for col in range(cols)] for row in range(rows)]
	bag = [(row, col) for row in range(rows) for col in range(cols)]
	for _ in range(mines):
		row, col = bag.pop(random.randrange(len(bag)))
		board[row][col] = "C*"
	return board


# Returns whether there is a mine on board at row, col.
def isMine(board: list[list[str]], row: int, col: int) -> bool:
	shown, hidden = board[row][col]
	return hidden == "*"


# Returns the number of mines around row, col on board.
def numMines(board: list[list[str]], row: int, col: int) -> int:
	nearby = 0
	for down in (-1, 0, 1):
		for across in (-1, 0, 1):
			if row + down in range(len(board)) and col + across in range(len(board[0])):
				if (down != 0 or across != 0) and isMine(board, row + down, col + across):
					nearby += 1
	return nearby


# Returns whether the player can see row, col on board.
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
	shown, hidden = board[row][col]
	return shown == "V"


# Returns whether the game on board is won.
def hasWon(board: list[list[str]]) -> bool:
	for line in board:
		for shown, hidden in line:
			if shown == "?" or (hidden == " " and shown != "V"):
				return False
	return True


# Opens row, col on board, then calls itself on the neighbours if it is clear. No result.
def reveal(board: list[list[str]], row: int, col: int) -> None:
	board[row][col] = "V "
	if numMines(board, row, col) > 0:
		return
	for r in range(row - 1, row + 2):
		for c in range(col - 1, col + 2):
			if r in range(len(board)) and c in range(len(board[0])) and not isVisible(board, r, c):
				reveal(board, r, c)
