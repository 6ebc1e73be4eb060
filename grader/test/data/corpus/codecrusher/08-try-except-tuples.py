# Name: Zach Pruitt
# Student number: 30218804
# Description: code crusher

import random

EMPTY = -1
SPECIAL = 6


def createBoard(rows, cols, symbols):
	return [[int(random.random()*symbols) for a in range(cols)] for b in range(rows)]


def swap(board, r1, c1, r2, c2):
	t=board[r1][c1]; board[r1][c1]=board[r2][c2]; board[r2][c2]=t


def clearAll(board, symbol):
	for r in board:
		while True:
			try:
				r[r.index(symbol)]=-1
			except ValueError:
				break


def vLineAt(board, row, col):
	for s in (row-2,row-1,row):
		if s<0: continue
		try:
			if len({board[s][col],board[s+1][col],board[s+2][col]})==1: return True
		except IndexError:
			pass
	return False


# same as above but sideways
def hLineAt(board, row, col):
	for s in (col-2,col-1,col):
		if s<0: continue
		try:
			if len({board[row][s],board[row][s+1],board[row][s+2]})==1: return True
		except IndexError:
			pass
	return False


def canSwap(board, r1, c1, r2, c2):
	swap(board,r1,c1,r2,c2)
	try:
		return vLineAt(board,r1,c1) or hLineAt(board,r1,c1) or vLineAt(board,r2,c2) or hLineAt(board,r2,c2)
	finally:
		swap(board,r1,c1,r2,c2)


def hint(board):
	for r in range(len(board)):
		for c in range(len(board[0])):
			for m in ((r,c,r+1,c),(r,c,r,c+1)):
				try:
					board[m[2]][m[3]]
				except:
					continue
				if canSwap(board,*m): return m
	return -1,-1,-1,-1
