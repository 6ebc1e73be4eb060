# Name: YOUR NAME HERE
# Student number: YOUR STUDENT NUMBER HERE
# Description: TODO describe this file

EMPTY = -1
SPECIAL = 6


# TODO: replace this line with a comment that says what createBoard does.
def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    return []


# TODO: replace this line with a comment that says what swap does.
def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    pass


# TODO: replace this line with a comment that says what clearAll does.
def clearAll(board: list[list[int]], symbol: int) -> None:
    pass


# TODO: replace this line with a comment that says what vLineAt does.
def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    return False


# TODO: replace this line with a comment that says what hLineAt does.
def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    return False


# TODO: replace this line with a comment that says what canSwap does.
def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    return True


# TODO: replace this line with a comment that says what hint does.
def hint(board: list[list[int]]) -> list[int]:
    return [-1, -1, -1, -1]
