# Name: Robin Okafor
# Student number: 30018264
# Description: The logic of codeCrusher, a match-three game: dealing, swapping, finding lines and giving hints.
# A+: hint always gives a best swap.

import random

EMPTY = -1
SPECIAL = 6

# The fewest equal pieces that make a line.
SHORTEST_LINE = 3

# The rank of five in a line, a T or an L. A shorter line ranks by its length.
TOP_RANK = 5


def createBoard(rows: int, cols: int, symbols: int) -> list[list[int]]:
    """Returns a new board of `rows` rows and `cols` columns. Each piece is a random integer from 0 to `symbols` - 1."""
    board = []
    for _ in range(rows):
        board.append([random.randrange(symbols) for _ in range(cols)])
    return board


def swap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> None:
    """Exchanges the pieces at (`r1`, `c1`) and (`r2`, `c2`) on the `board`. Returns nothing."""
    firstPiece = board[r1][c1]
    board[r1][c1] = board[r2][c2]
    board[r2][c2] = firstPiece


def clearAll(board: list[list[int]], symbol: int) -> None:
    """Turns every piece on the `board` that equals `symbol` into EMPTY. Returns nothing."""
    for pieces in board:
        for col in range(len(pieces)):
            if pieces[col] == symbol:
                pieces[col] = EMPTY


def verticalRun(board: list[list[int]], row: int, col: int) -> int:
    """Returns the length of the vertical run of equal pieces through (`row`, `col`) on the `board`."""
    piece = board[row][col]
    top = row
    while top > 0 and board[top - 1][col] == piece:
        top -= 1
    bottom = row
    while bottom + 1 < len(board) and board[bottom + 1][col] == piece:
        bottom += 1
    return bottom - top + 1


def horizontalRun(board: list[list[int]], row: int, col: int) -> int:
    """Returns the length of the horizontal run of equal pieces through (`row`, `col`) on the `board`."""
    pieces = board[row]
    left = col
    while left > 0 and pieces[left - 1] == pieces[col]:
        left -= 1
    right = col
    while right + 1 < len(pieces) and pieces[right + 1] == pieces[col]:
        right += 1
    return right - left + 1


def vLineAt(board: list[list[int]], row: int, col: int) -> bool:
    """Returns whether the piece at (`row`, `col`) on the `board` is part of a vertical line."""
    return verticalRun(board, row, col) >= SHORTEST_LINE


def hLineAt(board: list[list[int]], row: int, col: int) -> bool:
    """Returns whether the piece at (`row`, `col`) on the `board` is part of a horizontal line."""
    return horizontalRun(board, row, col) >= SHORTEST_LINE


def canSwap(board: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> bool:
    """Returns whether swapping the neighbours (`r1`, `c1`) and (`r2`, `c2`) makes a line through either of them.

    The `board` is left as it was.
    """
    swap(board, r1, c1, r2, c2)
    lineAtFirst = vLineAt(board, r1, c1) or hLineAt(board, r1, c1)
    lineAtSecond = vLineAt(board, r2, c2) or hLineAt(board, r2, c2)
    swap(board, r1, c1, r2, c2)
    return lineAtFirst or lineAtSecond


def legalMoves(board: list[list[int]]) -> list[list[int]]:
    """Returns every swap that makes a line on the `board`. Looking only right and down meets each pair once."""
    moves = []
    for row in range(len(board)):
        for col in range(len(board[row])):
            if col + 1 < len(board[row]) and canSwap(board, row, col, row, col + 1):
                moves.append([row, col, row, col + 1])
            if row + 1 < len(board) and canSwap(board, row, col, row + 1, col):
                moves.append([row, col, row + 1, col])
    return moves


def rankAt(board: list[list[int]], row: int, col: int) -> int:
    """Returns the rank of the shape that the piece at (`row`, `col`) on the `board` is part of. Higher is better."""
    # Two lines through one square are a T or an L.
    if vLineAt(board, row, col) and hLineAt(board, row, col):
        return TOP_RANK
    return max(verticalRun(board, row, col), horizontalRun(board, row, col))


def rankOfMove(board: list[list[int]], move: list[int]) -> int:
    """Returns the rank of the better shape that the `move` makes at its two squares. The `board` is left as it was."""
    r1, c1, r2, c2 = move
    swap(board, r1, c1, r2, c2)
    rank = max(rankAt(board, r1, c1), rankAt(board, r2, c2))
    swap(board, r1, c1, r2, c2)
    return rank


def hint(board: list[list[int]]) -> list[int]:
    """Returns a best swap on the `board` as [r1, c1, r2, c2], or [-1, -1, -1, -1] if no swap makes a line."""
    bestMove = [-1, -1, -1, -1]
    bestRank = 0
    for move in legalMoves(board):
        rank = rankOfMove(board, move)
        if rank > bestRank:
            bestMove = move
            bestRank = rank
    return bestMove
