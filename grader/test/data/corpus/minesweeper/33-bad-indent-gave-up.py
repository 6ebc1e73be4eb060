# Name: Dylan Reid
# Student number: 30198816
# Description: TODO describe this file


# make board
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    board = []
    for i in range(rows):
        board.append(["C"] * cols)
    for i in range(mines):
        board[random.randrange(rows)][random.randrange(cols)] = "C*"
    return board


# mine
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    if board[row][col][1] == "*":
            return True
    return False


# TODO: replace this line with a comment that says what numMines does.
def numMines(board: list[list[str]], row: int, col: int) -> int:
    mines = 0
    if isMine(board, row + 1, col):
        mines = mines + 1
  if isMine(board, row - 1, col):
        mines = mines + 1
    # how do i do the corners??
    return mines


# visible
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    if board[row][col][0] == "V":
            return True
    return False


# TODO: replace this line with a comment that says what hasWon does.
def hasWon(board: list[list[str]]) -> bool:
    return False


# TODO: replace this line with a comment that says what reveal does.
def reveal(board: list[list[str]], row: int, col: int) -> None:
    board[row][col] = "V "
