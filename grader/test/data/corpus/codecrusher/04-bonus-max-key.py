# Name: Ifeoma Nwosu
# Student number: 30207731
# Description: codeCrusher rules and a best-move finder.
# A+

from random import randint

EMPTY = -1
SPECIAL = 6


# Returns rows lists of cols random pieces, using symbols kinds.
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
	board = [[EMPTY] * cols for _ in range(rows)]
	for r in range(rows):
		for c in range(cols):
			board[r][c] = randint(0, symbols - 1)
	return board


# Swaps board[r1][c1] with board[r2][c2]; no result.
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
	pair = (board[r1][c1], board[r2][c2])
	board[r2][c2], board[r1][c1] = pair


# Blanks out symbol all over board; no result.
def clearAll(board: list[list[int]], symbol: int) -> None:
	for line in board:
		line[:] = [EMPTY if piece == symbol else piece for piece in line]


# Returns how long the streak of equal values at index is.
def streak(values, index):
	low = high = index
	while low > 0 and values[low - 1] == values[index]:
		low -= 1
	while high < len(values) - 1 and values[high + 1] == values[index]:
		high += 1
	return high - low + 1


# Returns column col of board as a list.
def column(board, col):
	return [line[col] for line in board]


# Returns True for a vertical line through row, col of board.
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
	return streak(column(board, col), row) > 2


# Returns True for a horizontal line through row, col of board.
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
	return streak(board[row], col) > 2


# Returns a copy of board with the two squares swapped.
def swapped(board, r1, c1, r2, c2):
	after = [line[:] for line in board]
	swap(after, r1, c1, r2, c2)
	return after


# Returns True if r1, c1 and r2, c2 of board may be swapped.
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
	after = swapped(board, r1, c1, r2, c2)
	return True in [vLineAt(after, r1, c1), hLineAt(after, r1, c1), vLineAt(after, r2, c2), hLineAt(after, r2, c2)]


# Returns a score for move on board; higher is better.
def score(board, move):
	after = swapped(board, *move)
	sizes = []
	for r, c in (move[:2], move[2:]):
		if vLineAt(after, r, c) and hLineAt(after, r, c):
			sizes.append(5)
		sizes += [streak(after[r], c), streak(column(after, c), r)]
	return max(sizes)


# Returns the highest scoring legal move on board, or four -1s.
def hint(board: list[list[int]]) -> list[int]:
	height, width = len(board), len(board[0])
	moves = [[r, c, r + 1, c] for r in range(height - 1) for c in range(width)]
	moves += [[r, c, r, c + 1] for r in range(height) for c in range(width - 1)]
	legal = [move for move in moves if canSwap(board, *move)]
	return max(legal, key=lambda move: score(board, move), default=[-1, -1, -1, -1])
