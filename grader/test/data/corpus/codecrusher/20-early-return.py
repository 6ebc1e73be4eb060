# Name: Jordan Blackwood
# Student number: 30212930
# Description: Functions to run codeCrusher.

import random

EMPTY = -1
SPECIAL = 6


# Returns a random 2d list
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
	rowsMade = []
	while len(rowsMade) != rows:
		rowsMade.append([random.choice(range(symbols)) for c in range(cols)])
	return rowsMade


# Trades the 2 spots
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
	a, b = board[r1][c1], board[r2][c2]
	board[r1][c1], board[r2][c2] = b, a


# Empties the symbol
def clearAll(board: list[list[int]], symbol: int) -> None:
	for r in range(len(board)):
		for c in range(len(board[r])):
			if board[r][c] == symbol:
				board[r][c] = EMPTY
				return


# True if the spot exists and holds value
def same(board, r, c, value):
	return 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == value


# Column check
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
	for a, b in [(-2, -1), (-1, 1), (1, 2)]:
		if same(board, row + a, col, board[row][col]) and same(board, row + b, col, board[row][col]):
			return True
	return False


# Row check
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
	for a, b in [(-2, -1), (-1, 1), (1, 2)]:
		if same(board, row, col + a, board[row][col]) and same(board, row, col + b, board[row][col]):
			return True
	return False


# Swap, look, swap back
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
	swap(board, r1, c1, r2, c2)
	if vLineAt(board, r1, c1) or hLineAt(board, r1, c1) or vLineAt(board, r2, c2) or hLineAt(board, r2, c2):
		return True
	swap(board, r1, c1, r2, c2)
	return False


# Search for a move
def hint(board: list[list[int]]) -> list[int]:
	for r in range(len(board)):
		for c in range(len(board[r])):
			if r < len(board) - 1 and canSwap(board, r, c, r + 1, c):
				return [r, c, r + 1, c]
			if c < len(board[r]) - 1 and canSwap(board, r, c, r, c + 1):
				return [r, c, r, c + 1]
		return [-1, -1, -1, -1]
