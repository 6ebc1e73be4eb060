# Name: Nguyen Thi Mai
# Student number: 30173391
# Description: I write the 6 function for mine sweeper game.

# A board is a list of rows, so board[row][col] is one square. A square is two characters.
# The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
# The second is "*" for a mine, or else a space.

import random;

# make the board and put the mine
def createBoard(rows: int, cols: int, mines: int) -> list[list[str]]:
    board = [];
    i = 0;
    while (i < rows):
        temp = [];
        j = 0;
        while (j < cols):
            temp = temp + ["C "];
            j = j + 1;
        board = board + [temp];
        i = i + 1;
    k = 0;
    while (k != mines):
        i = int(random.random() * rows);
        j = int(random.random() * cols);
        if (isMine(board, i, j) == False):
            board[i][j] = "C*";
            k = k + 1;
    return (board);

# check is mine
def isMine(board: list[list[str]], row: int, col: int) -> bool:
    result = False;
    if (board[row][col][1] == "*"):
        result = True;
    return (result);

# look all the board and count mine that have distance 1
def numMines(board: list[list[str]], row: int, col: int) -> int:
    count = 0;
    i = 0;
    while (i < len(board)):
        j = 0;
        while (j < len(board[i])):
            if (max(abs(i - row), abs(j - col)) == 1 and isMine(board, i, j) == True):
                count = count + 1;
            j = j + 1;
        i = i + 1;
    return (count);

# check is visible
def isVisible(board: list[list[str]], row: int, col: int) -> bool:
    result = False;
    if (board[row][col][0] == "V"):
        result = True;
    return (result);

# check is win
def hasWon(board: list[list[str]]) -> bool:
    i = 0;
    while (i < len(board) * len(board[0])):
        s = board[i // len(board[0])][i % len(board[0])];
        if (s != "V " and s != "C*" and s != "M*"):
            return (False);
        i = i + 1;
    return (True);

# open again and again until no more change
def reveal(board: list[list[str]], row: int, col: int) -> None:
    board[row][col] = "V ";
    mine_opened = [[row, col]];
    change = True;
    while (change == True):
        change = False;
        for i in range(len(board)):
            for j in range(len(board[0])):
                if ([i, j] in mine_opened and numMines(board, i, j) == 0):
                    for a in range(max(i - 1, 0), min(i + 2, len(board))):
                        for b in range(max(j - 1, 0), min(j + 2, len(board[0]))):
                            if (isVisible(board, a, b) == False):
                                board[a][b] = "V ";
                                mine_opened.append([a, b]);
                                change = True;
