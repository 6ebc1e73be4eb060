"""
Name: Wen-Hao Liu
Student number: 30177302
Description: Game logic for the Minesweeper assignment.
"""
from collections import deque
from random import sample


def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    """Return a rows x cols covered board that hides exactly `mines` mines."""
    chosen = set(sample(range(rows * cols), mines))
    return [["C*" if r * cols + c in chosen else "C " for c in range(cols)] for r in range(rows)]


def isMine(board: list[list[str]], row: int, col: int) -> bool:
    """Return whether board[row][col] is a mine."""
    return board[row][col].endswith("*")


def block(board, row, col):
    """Yield every position of the 3x3 block round (row, col) that is on the board."""
    for r in range(max(row - 1, 0), min(row + 2, len(board))):
        for c in range(max(col - 1, 0), min(col + 2, len(board[r]))):
            yield r, c


def numMines(board: list[list[str]], row: int, col: int) -> int:
    """Return the number of mines touching (row, col) on board."""
    return sum(isMine(board, r, c) for r, c in block(board, row, col) if (r, c) != (row, col))


def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    """Return whether board[row][col] has been opened."""
    return board[row][col].startswith("V")


def hasWon(board: list[list[str]]) -> bool:
    """Return whether board is a winning position."""
    return all(square in ("V ", "C*", "M*") for line in board for square in line)


def reveal(board: list[list[str]], row: int, col: int) -> None:
    """Flood-open board from (row, col), breadth first. Returns nothing."""
    queue = deque([(row, col)])
    board[row][col] = "V "
    while queue:
        here = queue.popleft()
        if numMines(board, *here):
            continue
        for r, c in block(board, *here):
            if not isVisible(board, r, c):
                board[r][c] = "V "
                queue.append((r, c))
