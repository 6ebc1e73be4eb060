# Name: Felix Wagner
# Student number: 30070346
# Description: Minesweeper, with a little text version at the bottom to try it out

import random

placed = 0


# makes a board of rows and cols with some mines, and returns it
def createBoard(rows, cols, mines):
  global placed
  placed = 0
  field = [cols * ["C "] for i in range(rows)]
  while placed != mines:
    line = random.choice(field)
    index = random.randrange(0, cols)
    if line[index] != "C*":
      line[index] = "C*"
      placed += 1
  return field

# returns True for a mine at row, col of the board
def isMine(board, row, col):
  return board[row][col][-1] == "*"

# returns the number of mines in the 3x3 block of the board around row, col, less the middle
def numMines(board, row, col):
  block = ""
  for line in board[max(row-1, 0):row+2]:
    block += "".join(line[max(col-1, 0):col+2])
  return block.count("*") - board[row][col].count("*")

# returns True for an open square at row, col of the board
def isVisible(board, row, col):
  return board[row][col][:1] == "V"

# returns True once the board is solved
def hasWon(board):
  text = "".join(["".join(line) for line in board])
  return not ("?" in text or "C " in text or "M " in text)

# flood fills the board from row, col
def reveal(board, row, col):
  board[row][col] = "V "
  if numMines(board, row, col) != 0:
    return
  for i in range(max(row-1, 0), row+2):
    for j in range(max(col-1, 0), col+2):
      if i < len(board) and j < len(board[i]) and board[i][j] != "V ":
        reveal(board, i, j)

# plays a game in the terminal
def main():
  board = createBoard(5, 5, 2)
  while not hasWon(board):
    row = int(input("row? "))
    col = int(input("column? "))
    if isMine(board, row, col):
      print("boom")
      return
    reveal(board, row, col)
  print("you win")

main()
