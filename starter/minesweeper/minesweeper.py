# Name: YOUR NAME HERE
# Student number: YOUR STUDENT NUMBER HERE
# Description: TODO describe this file

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.


# TODO: replace this line with a comment that says what createBoard does.
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    return []


# TODO: replace this line with a comment that says what isMine does.
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    return False


# TODO: replace this line with a comment that says what numMines does.
def numMines(board: list[list[str]], row: int, col: int) -> int:
    return 0


# TODO: replace this line with a comment that says what isVisible does.
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    return False


# TODO: replace this line with a comment that says what hasWon does.
def hasWon(board: list[list[str]]) -> bool:
    return False


# TODO: replace this line with a comment that says what reveal does.
def reveal(board: list[list[str]], row: int, col: int) -> None:
    board[row][col] = "V "
