# Name: Marcus Lindqvist
# Student number: 30163925
# Description: Minesweeper with graphics, assignment 4.

from SimpleGraphics import *
from random import randrange

## Builds the starting board
def createBoard(rows, cols, mines):
    gameBoard = []
    for i in range(rows):
        gameRow = []
        for j in range(cols):
            gameRow.append("C ")
        gameBoard.append(gameRow)
    while mines != 0:
        i = randrange(0, rows - 1)
        j = randrange(0, cols - 1)
        if gameBoard[i][j] == "C ":
            gameBoard[i][j] = "C*"
            mines -= 1
    return gameBoard

## Checks one location for a mine
def isMine(board, row, col):
    return board[row][col][1] == chr(42)

## Counts the mines beside a location
def numMines(board, row, col):
    text = []
    for i in range(len(board)):
        if row - 1 <= i <= row + 1:
            text += [board[i][j] for j in range(len(board[i])) if col - 1 <= j <= col + 1 and (i, j) != (row, col)]
    return text.count("C*") + text.count("M*") + text.count("?*")

## Checks one location for being open
def isVisible(board, row, col):
    state = board[row][col][0]
    return not (state == "C" or state == "M" or state == "?")

## Checks that everything is opened or flagged
def hasWon(board):
    for gameRow in board:
        for location in gameRow:
            if location != "V " and location != "M*":
                return False
    return True

## Opens a location, and more if it is a zero
def reveal(board, row, col):
    board[row][col] = "V "
    zeros = [(row, col)] if numMines(board, row, col) == 0 else []
    while zeros:
        a, b = zeros.pop()
        for i in (a - 1, a, a + 1):
            for j in (b - 1, b, b + 1):
                if 0 <= i < len(board) and 0 <= j < len(board[0]) and not isVisible(board, i, j):
                    board[i][j] = "V "
                    if numMines(board, i, j) == 0:
                        zeros.append((i, j))

##############################################################################
#  The rest of this file is provided. Do not change anything below this line.
##############################################################################

TILE = 48
MARGIN = 60

images = {}
failures = 0
wasDown = False
state = "playing"

PALETTE = {
    "a": (79, 235, 123),
    "b": (92, 45, 66),
    "c": (185, 22, 247),
    "d": (157, 115, 228),
    "e": (207, 79, 232),
    "f": (146, 52, 140),
    "g": (156, 81, 151),
    "h": (61, 186, 206),
    "i": (228, 205, 239),
    "j": (186, 74, 52),
    "k": (154, 1, 56),
    "l": (36, 178, 219),
    "m": (73, 128, 194),
    "n": (10, 190, 13),
    "o": (204, 233, 153),
    "p": (17, 152, 117),
}

PIC_COVERED = [
    ".....................jjjjjj.....................",
    ".................kjjjjjjjjjjjjj.................",
    "..............kkkkjjjjjjjjjjjjjkkk..............",
    "............kkkkkkjjjjjjjjjjjjjkkkkk............",
    "...........kkkkkkkjjjjjjjjjjjjjkkkkkk...........",
    ".........llkkkkkkkjjjjjjjjjjjjjkkkkkkkl.........",
    "........lllkkkkkkkjjjjjjjjjjjjjkkkkkkkll........",
    ".......kkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkk.......",
    "......kkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkk......",
    ".....kkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkk.....",
    ".....kkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkk.....",
    "....kkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkk....",
    "...lkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkk...",
    "...lkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkk...",
    "..llkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkl..",
    "..llkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkl..",
    "..kkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjk..",
    ".kkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkk.",
    ".kkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkk.",
    ".kkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkk.",
    ".kkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkk.",
    "kkkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkkk",
    "kkkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkkk",
    "kkkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkkk",
    "kkkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkkk",
    "kkkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkkk",
    "kkkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkkk",
    ".kkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkk.",
    ".kkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkk.",
    ".kkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkk.",
    ".kkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkk.",
    "..kkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjk..",
    "..kkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjk..",
    "..llkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkl..",
    "...lkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkk...",
    "...lkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkk...",
    "....kkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkk....",
    ".....kkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkk.....",
    ".....kkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkk.....",
    "......kkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkk......",
    ".......kkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkk.......",
    "........kkkjjjjjjjiiiiiiiiiiiiijjjjjjjkk........",
    ".........llkkkkkkkjjjjjjjjjjjjjkkkkkkkl.........",
    "...........kkkkkkkjjjjjjjjjjjjjkkkkkk...........",
    "............kkkkkkjjjjjjjjjjjjjkkkkk............",
    "..............kkkkjjjjjjjjjjjjjkkk..............",
    ".................kjjjjjjjjjjjjj.................",
    ".....................jjjjjj.....................",
]

PIC_FLAG = [
    ".....................hhgggh.....................",
    ".................jjiihhggghhiij.................",
    "..............lkkjjiihhggghhiijjkk..............",
    "............mllkkjjiihhggghhiijjkkll............",
    "...........mmllkkjjiihhggghhiijjkkllm...........",
    ".........mmllkkjjiihhggfffgghhiijjkkllm.........",
    "........nmmllkkjjiihhggfffgghhiijjkkllmm........",
    ".......nnmmllkkjjiihhggfffgghhiijjkkllmmn.......",
    "......onnmmllkkjjiihhggfffgghhiijjkkllmmnn......",
    ".....oonnmmllkkjjiihhggfffgghhiijjkkllmmnno.....",
    ".....nnmmllkkjjiihhggffeeeffgghhiijjkkllmmn.....",
    "....onnmmllkkjjiihhggffeeeffgghhiijjkkllmmnn....",
    "...oonnmmllkkjjiihhggffeeeffgghhiijjkkllmmnno...",
    "...oonnmmllkkjjiihhggffeeeffgghhiijjkkllmmnno...",
    "..poonnmmllkkjjiihhggffeeeffgghhiijjkkllmmnnoo..",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    ".oonnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnno.",
    ".oonnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnno.",
    ".oonnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnno.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    ".oonnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnno.",
    ".oonnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnno.",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    "...oonnmmllkkjjiihhggffeeeffgghhiijjkkllmmnno...",
    "...oonnmmllkkjjiihhggffeeeffgghhiijjkkllmmnno...",
    "....onnmmllkkjjiihhggffeeeffgghhiijjkkllmmnn....",
    ".....nnmmllkkjjiihhggffeeeffgghhiijjkkllmmn.....",
    ".....nnmmllkkjjiihhggffeeeffgghhiijjkkllmmn.....",
    "......onnmmllkkjjiihhggfffgghhiijjkkllmmnn......",
    ".......nnmmllkkjjiihhggfffgghhiijjkkllmmn.......",
    "........nmmllkkjjiihhggfffgghhiijjkkllmm........",
    ".........mmllkkjjiihhggfffgghhiijjkkllm.........",
    "...........llkkjjiihhggfffgghhiijjkkl...........",
    "............mllkkjjiihhggghhiijjkkll............",
    "..............lkkjjiihhggghhiijjkk..............",
    ".................jjiihhggghhiij.................",
    ".....................hhgggh.....................",
]

PIC_UNKNOWN = [
    ".....................nnnnnn.....................",
    ".................nmmmmmmmmmmmmm.................",
    "..............nnnnmmmmmmmmmmmmmnnn..............",
    "............nnnnnnmmmmmmmmmmmmmnnnnn............",
    "...........nnnnnnnmmmmmmmmmmmmmnnnnnn...........",
    ".........nnmmmmmmmlllllllllllllmmmmmmmn.........",
    "........nnnmmmmmmmlllllllllllllmmmmmmmnn........",
    ".......nnnnmmmmmmmlllllllllllllmmmmmmmnnn.......",
    "......nnnnnmmmmmmmlllllllllllllmmmmmmmnnnn......",
    ".....mmmmmmlllllllkkkkkkkkkkkkklllllllmmmmm.....",
    ".....mmmmmmlllllllkkkkkkkkkkkkklllllllmmmmm.....",
    "....mmmmmmmlllllllkkkkkkkkkkkkklllllllmmmmmm....",
    "...nmmmmmmmlllllllkkkkkkkkkkkkklllllllmmmmmmm...",
    "...mlllllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllllll...",
    "..mmlllllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllllllm..",
    "..mmlllllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllllllm..",
    "..mmlllllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllllllm..",
    ".lllkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkll.",
    ".lllkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkll.",
    ".lllkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkll.",
    ".lllkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkll.",
    "kkkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkkk",
    "kkkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkkk",
    "kkkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkkk",
    "kkkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkkk",
    "kkkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkkk",
    "kkkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkkk",
    ".kkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkk.",
    ".lllkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkll.",
    ".lllkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkll.",
    ".lllkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkll.",
    "..llkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkl..",
    "..mmlllllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllllllm..",
    "..mmlllllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllllllm..",
    "...mlllllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllllll...",
    "...mlllllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllllll...",
    "....mmmmmmmlllllllkkkkkkkkkkkkklllllllmmmmmm....",
    ".....mmmmmmlllllllkkkkkkkkkkkkklllllllmmmmm.....",
    ".....mmmmmmlllllllkkkkkkkkkkkkklllllllmmmmm.....",
    "......mmmmmlllllllkkkkkkkkkkkkklllllllmmmm......",
    ".......nnnnmmmmmmmlllllllllllllmmmmmmmnnn.......",
    "........nnnmmmmmmmlllllllllllllmmmmmmmnn........",
    ".........nnmmmmmmmlllllllllllllmmmmmmmn.........",
    "...........mmmmmmmlllllllllllllmmmmmm...........",
    "............nnnnnnmmmmmmmmmmmmmnnnnn............",
    "..............nnnnmmmmmmmmmmmmmnnn..............",
    ".................nmmmmmmmmmmmmm.................",
    ".....................mmmmmm.....................",
]

PIC_MINE = [
    ".....................iiiiii.....................",
    ".................iiiihhhhhhhiii.................",
    "..............jjjiiiihhhhhhhiiiijj..............",
    "............kjjjjiiiihhhhhhhiiiijjjj............",
    "...........kkjjjjiiiihhhhhhhiiiijjjjk...........",
    ".........kkkkjjjjiiiihhhhhhhiiiijjjjkkk.........",
    "........lkkkkjjjjiiiihhhhhhhiiiijjjjkkkk........",
    ".......kkjjjjiiiihhhhggggggghhhhiiiijjjjk.......",
    "......kkkjjjjiiiihhhhggggggghhhhiiiijjjjkk......",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    "....lkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkk....",
    "...llkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkl...",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "....lkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkk....",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    "......kkkjjjjiiiihhhhggggggghhhhiiiijjjjkk......",
    ".......kkjjjjiiiihhhhggggggghhhhiiiijjjjk.......",
    "........kjjjjiiiihhhhggggggghhhhiiiijjjj........",
    ".........kkkkjjjjiiiihhhhhhhiiiijjjjkkk.........",
    "...........kkjjjjiiiihhhhhhhiiiijjjjk...........",
    "............kjjjjiiiihhhhhhhiiiijjjj............",
    "..............jjjiiiihhhhhhhiiiijj..............",
    ".................iiiihhhhhhhiii.................",
    ".....................hhhhhh.....................",
]

PIC_COUNT0 = [
    ".....................mmmmmm.....................",
    ".................llllllllllllll.................",
    "..............mmmlllllllllllllllmm..............",
    "............mmmmmlllllllllllllllmmmm............",
    "...........mmmmmmlllllllllllllllmmmmm...........",
    ".........mmmmmmmmlllllllllllllllmmmmmmm.........",
    "........nmmmmmmmmlllllllllllllllmmmmmmmm........",
    ".......mmllllllllkkkkkkkkkkkkkkkllllllllm.......",
    "......mmmllllllllkkkkkkkkkkkkkkkllllllllmm......",
    ".....mmmmllllllllkkkkkkkkkkkkkkkllllllllmmm.....",
    ".....mmmmllllllllkkkkkkkkkkkkkkkllllllllmmm.....",
    "....mmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmm....",
    "...mmmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmmm...",
    "...llllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllll...",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    ".llllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllllll.",
    ".llllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllllll.",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    ".llllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllllll.",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    "...llllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllll...",
    "...llllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllll...",
    "....mmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmm....",
    ".....mmmmllllllllkkkkkkkkkkkkkkkllllllllmmm.....",
    ".....mmmmllllllllkkkkkkkkkkkkkkkllllllllmmm.....",
    "......mmmllllllllkkkkkkkkkkkkkkkllllllllmm......",
    ".......mmllllllllkkkkkkkkkkkkkkkllllllllm.......",
    "........mllllllllkkkkkkkkkkkkkkkllllllll........",
    ".........mmmmmmmmlllllllllllllllmmmmmmm.........",
    "...........mmmmmmlllllllllllllllmmmmm...........",
    "............mmmmmlllllllllllllllmmmm............",
    "..............mmmlllllllllllllllmm..............",
    ".................llllllllllllll.................",
    ".....................llllll.....................",
]

PIC_COUNT1 = [
    ".....................mmmmmm.....................",
    ".................mmmmmmmmmmmmmm.................",
    "..............nnnmmmmmmmmmmmmmmmnn..............",
    "............nnnnnmmmmmmmmmmmmmmmnnnn............",
    "...........nnnnnnmmmmmmmmmmmmmmmnnnnn...........",
    ".........mmmmmmmmlllllllllllllllmmmmmmm.........",
    "........nmmmmmmmmlllllllllllllllmmmmmmmm........",
    ".......nnmmmmmmmmlllllllllllllllmmmmmmmmn.......",
    "......nnnmmmmmmmmlllllllllllllllmmmmmmmmnn......",
    ".....nnnnmmmmmmmmlllllllllllllllmmmmmmmmnnn.....",
    ".....mmmmllllllllkkkkkkkkkkkkkkkllllllllmmm.....",
    "....mmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmm....",
    "...mmmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmmm...",
    "...mmmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmmm...",
    "..mmmmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmmmm..",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    ".llllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllllll.",
    ".llllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllllll.",
    ".llllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllllll.",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    ".llllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllllll.",
    ".llllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllllll.",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    "...mmmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmmm...",
    "...mmmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmmm...",
    "....mmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmm....",
    ".....mmmmllllllllkkkkkkkkkkkkkkkllllllllmmm.....",
    ".....mmmmllllllllkkkkkkkkkkkkkkkllllllllmmm.....",
    "......nnnmmmmmmmmlllllllllllllllmmmmmmmmnn......",
    ".......nnmmmmmmmmlllllllllllllllmmmmmmmmn.......",
    "........nmmmmmmmmlllllllllllllllmmmmmmmm........",
    ".........mmmmmmmmlllllllllllllllmmmmmmm.........",
    "...........mmmmmmlllllllllllllllmmmmm...........",
    "............nnnnnmmmmmmmmmmmmmmmnnnn............",
    "..............nnnmmmmmmmmmmmmmmmnn..............",
    ".................mmmmmmmmmmmmmm.................",
    ".....................mmmmmm.....................",
]

PIC_COUNT2 = [
    ".....................mmmmmm.....................",
    ".................mmmmlllllllmmm.................",
    "..............nnnmmmmlllllllmmmmnn..............",
    "............onnnnmmmmlllllllmmmmnnnn............",
    "...........nnmmmmllllkkkkkkkllllmmmmn...........",
    ".........nnnnmmmmllllkkkkkkkllllmmmmnnn.........",
    "........onnnnmmmmllllkkkkkkkllllmmmmnnnn........",
    ".......nnmmmmllllkkkkjjjjjjjkkkkllllmmmmn.......",
    "......nnnmmmmllllkkkkjjjjjjjkkkkllllmmmmnn......",
    ".....nnnnmmmmllllkkkkjjjjjjjkkkkllllmmmmnnn.....",
    ".....mmmmllllkkkkjjjjiiiiiiijjjjkkkkllllmmm.....",
    "....nmmmmllllkkkkjjjjiiiiiiijjjjkkkkllllmmmm....",
    "...nnmmmmllllkkkkjjjjiiiiiiijjjjkkkkllllmmmmn...",
    "...mmllllkkkkjjjjiiiihhhhhhhiiiijjjjkkkkllllm...",
    "..mmmllllkkkkjjjjiiiihhhhhhhiiiijjjjkkkkllllmm..",
    "..mmmllllkkkkjjjjiiiihhhhhhhiiiijjjjkkkkllllmm..",
    "..lllkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkll..",
    ".llllkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkklll.",
    ".llllkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkklll.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    "lkkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkkk",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".llllkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkklll.",
    "..lllkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkll..",
    "..lllkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkll..",
    "..mmmllllkkkkjjjjiiiihhhhhhhiiiijjjjkkkkllllmm..",
    "...mmllllkkkkjjjjiiiihhhhhhhiiiijjjjkkkkllllm...",
    "...mmllllkkkkjjjjiiiihhhhhhhiiiijjjjkkkkllllm...",
    "....nmmmmllllkkkkjjjjiiiiiiijjjjkkkkllllmmmm....",
    ".....mmmmllllkkkkjjjjiiiiiiijjjjkkkkllllmmm.....",
    ".....mmmmllllkkkkjjjjiiiiiiijjjjkkkkllllmmm.....",
    "......nnnmmmmllllkkkkjjjjjjjkkkkllllmmmmnn......",
    ".......nnmmmmllllkkkkjjjjjjjkkkkllllmmmmn.......",
    "........nmmmmllllkkkkjjjjjjjkkkkllllmmmm........",
    ".........nnnnmmmmllllkkkkkkkllllmmmmnnn.........",
    "...........nnmmmmllllkkkkkkkllllmmmmn...........",
    "............nmmmmllllkkkkkkkllllmmmm............",
    "..............nnnmmmmlllllllmmmmnn..............",
    ".................mmmmlllllllmmm.................",
    ".....................llllll.....................",
]

PIC_COUNT3 = [
    ".....................hhhhhh.....................",
    ".................iiiihhhhhhhiii.................",
    "..............jjjiiiihhhhhhhiiiijj..............",
    "............kjjjjiiiihhhhhhhiiiijjjj............",
    "...........jjiiiihhhhggggggghhhhiiiij...........",
    ".........jjjjiiiihhhhggggggghhhhiiiijjj.........",
    "........kjjjjiiiihhhhggggggghhhhiiiijjjj........",
    ".......kkjjjjiiiihhhhggggggghhhhiiiijjjjk.......",
    "......kkkjjjjiiiihhhhggggggghhhhiiiijjjjkk......",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    "....kjjjjiiiihhhhggggfffffffgggghhhhiiiijjjj....",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "....kjjjjiiiihhhhggggfffffffgggghhhhiiiijjjj....",
    ".....jjjjiiiihhhhggggfffffffgggghhhhiiiijjj.....",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    "......kkkjjjjiiiihhhhggggggghhhhiiiijjjjkk......",
    ".......kkjjjjiiiihhhhggggggghhhhiiiijjjjk.......",
    "........kjjjjiiiihhhhggggggghhhhiiiijjjj........",
    ".........jjjjiiiihhhhggggggghhhhiiiijjj.........",
    "...........jjiiiihhhhggggggghhhhiiiij...........",
    "............jiiiihhhhggggggghhhhiiii............",
    "..............jjjiiiihhhhhhhiiiijj..............",
    ".................iiiihhhhhhhiii.................",
    ".....................hhhhhh.....................",
]

PIC_COUNT4 = [
    ".....................llllll.....................",
    ".................kkkkkkkkkkkkkk.................",
    "..............lllkkkkkkkkkkkkkkkll..............",
    "............lllllkkkkkkkkkkkkkkkllll............",
    "...........llllllkkkkkkkkkkkkkkklllll...........",
    ".........llllllllkkkkkkkkkkkkkkklllllll.........",
    "........mllllllllkkkkkkkkkkkkkkkllllllll........",
    ".......mmllllllllkkkkkkkkkkkkkkkllllllllm.......",
    "......mmmllllllllkkkkkkkkkkkkkkkllllllllmm......",
    ".....llllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklll.....",
    ".....llllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklll.....",
    "....lllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllll....",
    "...llllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllll...",
    "...llllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllll...",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    "..kkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkk..",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    "...llllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllll...",
    "...llllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllll...",
    "....lllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllll....",
    ".....llllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklll.....",
    ".....llllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklll.....",
    "......lllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkll......",
    ".......mmllllllllkkkkkkkkkkkkkkkllllllllm.......",
    "........mllllllllkkkkkkkkkkkkkkkllllllll........",
    ".........llllllllkkkkkkkkkkkkkkklllllll.........",
    "...........llllllkkkkkkkkkkkkkkklllll...........",
    "............lllllkkkkkkkkkkkkkkkllll............",
    "..............lllkkkkkkkkkkkkkkkll..............",
    ".................kkkkkkkkkkkkkk.................",
    ".....................kkkkkk.....................",
]

PIC_COUNT5 = [
    ".....................llllll.....................",
    ".................mlllllllllllll.................",
    "..............mmmmlllllllllllllmmm..............",
    "............mmmmmmlllllllllllllmmmmm............",
    "...........mmmmmmmlllllllllllllmmmmmm...........",
    ".........mmlllllllkkkkkkkkkkkkklllllllm.........",
    "........mmmlllllllkkkkkkkkkkkkklllllllmm........",
    ".......mmmmlllllllkkkkkkkkkkkkklllllllmmm.......",
    "......mmmmmlllllllkkkkkkkkkkkkklllllllmmmm......",
    ".....mmmmmmlllllllkkkkkkkkkkkkklllllllmmmmm.....",
    ".....llllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllll.....",
    "....lllllllkkkkkkkjjjjjjjjjjjjjkkkkkkkllllll....",
    "...mlllllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllllll...",
    "...mlllllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllllll...",
    "..mmlllllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllllllm..",
    "..llkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkl..",
    "..llkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkl..",
    ".lllkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkll.",
    ".lllkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkll.",
    ".lllkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkll.",
    ".kkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkk.",
    "kkkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkkk",
    "kkkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkkk",
    "kkkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkkk",
    "kkkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkkk",
    "kkkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkkk",
    "kkkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkkk",
    ".kkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkk.",
    ".kkkjjjjjjjiiiiiiihhhhhhhhhhhhhiiiiiiijjjjjjjkk.",
    ".lllkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkll.",
    ".lllkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkll.",
    "..llkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkl..",
    "..llkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkl..",
    "..llkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkl..",
    "...mlllllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllllll...",
    "...mlllllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllllll...",
    "....lllllllkkkkkkkjjjjjjjjjjjjjkkkkkkkllllll....",
    ".....llllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllll.....",
    ".....llllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllll.....",
    "......mmmmmlllllllkkkkkkkkkkkkklllllllmmmm......",
    ".......mmmmlllllllkkkkkkkkkkkkklllllllmmm.......",
    "........mmmlllllllkkkkkkkkkkkkklllllllmm........",
    ".........mmlllllllkkkkkkkkkkkkklllllllm.........",
    "...........lllllllkkkkkkkkkkkkkllllll...........",
    "............mmmmmmlllllllllllllmmmmm............",
    "..............mmmmlllllllllllllmmm..............",
    ".................mlllllllllllll.................",
    ".....................llllll.....................",
]

PIC_COUNT6 = [
    ".....................eeeeee.....................",
    ".................dddddddddddddd.................",
    "..............eeedddddddddddddddee..............",
    "............dddddcccccccccccccccdddd............",
    "...........ddddddcccccccccccccccddddd...........",
    ".........ccccccccbbbbbbbbbbbbbbbccccccc.........",
    "........dccccccccbbbbbbbbbbbbbbbcccccccc........",
    ".......ccbbbbbbbbaaaaaaaaaaaaaaabbbbbbbbc.......",
    "......cccbbbbbbbbaaaaaaaaaaaaaaabbbbbbbbcc......",
    ".....bbbbaaaaaaaapppppppppppppppaaaaaaaabbb.....",
    ".....bbbbaaaaaaaapppppppppppppppaaaaaaaabbb.....",
    "....aaaaappppppppoooooooooooooooppppppppaaaa....",
    "...aaaaaappppppppoooooooooooooooppppppppaaaaa...",
    "...ppppppoooooooonnnnnnnnnnnnnnnooooooooppppp...",
    "..pppppppoooooooonnnnnnnnnnnnnnnoooooooopppppp..",
    "..ooooooonnnnnnnnmmmmmmmmmmmmmmmnnnnnnnnoooooo..",
    "..ooooooonnnnnnnnmmmmmmmmmmmmmmmnnnnnnnnoooooo..",
    ".nnnnnnnnmmmmmmmmlllllllllllllllmmmmmmmmnnnnnnn.",
    ".nnnnnnnnmmmmmmmmlllllllllllllllmmmmmmmmnnnnnnn.",
    ".mmmmmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmmmmm.",
    ".mmmmmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmmmmm.",
    "mllllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllllll",
    "mllllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllllll",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "mllllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllllll",
    ".llllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllllll.",
    ".mmmmmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmmmmm.",
    ".mmmmmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmmmmm.",
    ".nnnnnnnnmmmmmmmmlllllllllllllllmmmmmmmmnnnnnnn.",
    "..nnnnnnnmmmmmmmmlllllllllllllllmmmmmmmmnnnnnn..",
    "..ooooooonnnnnnnnmmmmmmmmmmmmmmmnnnnnnnnoooooo..",
    "..ooooooonnnnnnnnmmmmmmmmmmmmmmmnnnnnnnnoooooo..",
    "...ppppppoooooooonnnnnnnnnnnnnnnooooooooppppp...",
    "...ppppppoooooooonnnnnnnnnnnnnnnooooooooppppp...",
    "....aaaaappppppppoooooooooooooooppppppppaaaa....",
    ".....aaaappppppppoooooooooooooooppppppppaaa.....",
    ".....bbbbaaaaaaaapppppppppppppppaaaaaaaabbb.....",
    "......bbbaaaaaaaapppppppppppppppaaaaaaaabb......",
    ".......ccbbbbbbbbaaaaaaaaaaaaaaabbbbbbbbc.......",
    "........cbbbbbbbbaaaaaaaaaaaaaaabbbbbbbb........",
    ".........ccccccccbbbbbbbbbbbbbbbccccccc.........",
    "...........ccccccbbbbbbbbbbbbbbbccccc...........",
    "............dddddcccccccccccccccdddd............",
    "..............dddcccccccccccccccdd..............",
    ".................dddddddddddddd.................",
    ".....................dddddd.....................",
]

PIC_COUNT7 = [
    ".....................ggfffg.....................",
    ".................iihhggfffgghhi.................",
    "..............kjjiihhggfffgghhiijj..............",
    "............lkkjjiihhggfffgghhiijjkk............",
    "...........kkjjiihhggffeeeffgghhiijjk...........",
    ".........llkkjjiihhggffeeeffgghhiijjkkl.........",
    "........mllkkjjiihhggffeeeffgghhiijjkkll........",
    ".......mmllkkjjiihhggffeeeffgghhiijjkkllm.......",
    "......nmmllkkjjiihhggffeeeffgghhiijjkkllmm......",
    ".....nnmmllkkjjiihhggffeeeffgghhiijjkkllmmn.....",
    ".....nnmmllkkjjiihhggffeeeffgghhiijjkkllmmn.....",
    "....nmmllkkjjiihhggffeedddeeffgghhiijjkkllmm....",
    "...nnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmn...",
    "...nnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmn...",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    ".oonnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnno.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    "...nnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmn...",
    "...nnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmn...",
    "....nmmllkkjjiihhggffeedddeeffgghhiijjkkllmm....",
    ".....mmllkkjjiihhggffeedddeeffgghhiijjkkllm.....",
    ".....nnmmllkkjjiihhggffeeeffgghhiijjkkllmmn.....",
    "......nmmllkkjjiihhggffeeeffgghhiijjkkllmm......",
    ".......mmllkkjjiihhggffeeeffgghhiijjkkllm.......",
    "........mllkkjjiihhggffeeeffgghhiijjkkll........",
    ".........llkkjjiihhggffeeeffgghhiijjkkl.........",
    "...........kkjjiihhggffeeeffgghhiijjk...........",
    "............kjjiihhggffeeeffgghhiijj............",
    "..............kjjiihhggfffgghhiijj..............",
    ".................iihhggfffgghhi.................",
    ".....................ggfffg.....................",
]

PIC_COUNT8 = [
    ".....................pppppp.....................",
    ".................oooooooooooooo.................",
    "..............ppooooooooooooooooop..............",
    "............ppppoooooooooooooooooppp............",
    "...........pppppooooooooooooooooopppp...........",
    ".........ooooooonnnnnnnnnnnnnnnnnoooooo.........",
    "........oooooooonnnnnnnnnnnnnnnnnooooooo........",
    ".......ooooooooonnnnnnnnnnnnnnnnnoooooooo.......",
    "......pooooooooonnnnnnnnnnnnnnnnnooooooooo......",
    ".....oonnnnnnnnnmmmmmmmmmmmmmmmmmnnnnnnnnno.....",
    ".....oonnnnnnnnnmmmmmmmmmmmmmmmmmnnnnnnnnno.....",
    "....ooonnnnnnnnnmmmmmmmmmmmmmmmmmnnnnnnnnnoo....",
    "...oooonnnnnnnnnmmmmmmmmmmmmmmmmmnnnnnnnnnooo...",
    "...nnnnmmmmmmmmmlllllllllllllllllmmmmmmmmmnnn...",
    "..nnnnnmmmmmmmmmlllllllllllllllllmmmmmmmmmnnnn..",
    "..nnnnnmmmmmmmmmlllllllllllllllllmmmmmmmmmnnnn..",
    "..nnnnnmmmmmmmmmlllllllllllllllllmmmmmmmmmnnnn..",
    ".mmmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmmm.",
    ".mmmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmmm.",
    ".mmmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmmm.",
    ".mmmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmmm.",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    ".mmmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmmm.",
    ".mmmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmmm.",
    ".mmmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmmm.",
    "..mmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmm..",
    "..nnnnnmmmmmmmmmlllllllllllllllllmmmmmmmmmnnnn..",
    "..nnnnnmmmmmmmmmlllllllllllllllllmmmmmmmmmnnnn..",
    "...nnnnmmmmmmmmmlllllllllllllllllmmmmmmmmmnnn...",
    "...nnnnmmmmmmmmmlllllllllllllllllmmmmmmmmmnnn...",
    "....ooonnnnnnnnnmmmmmmmmmmmmmmmmmnnnnnnnnnoo....",
    ".....oonnnnnnnnnmmmmmmmmmmmmmmmmmnnnnnnnnno.....",
    ".....oonnnnnnnnnmmmmmmmmmmmmmmmmmnnnnnnnnno.....",
    "......onnnnnnnnnmmmmmmmmmmmmmmmmmnnnnnnnnn......",
    ".......ooooooooonnnnnnnnnnnnnnnnnoooooooo.......",
    "........oooooooonnnnnnnnnnnnnnnnnooooooo........",
    ".........ooooooonnnnnnnnnnnnnnnnnoooooo.........",
    "...........ooooonnnnnnnnnnnnnnnnnoooo...........",
    "............ppppoooooooooooooooooppp............",
    "..............ppooooooooooooooooop..............",
    ".................oooooooooooooo.................",
    ".....................oooooo.....................",
]

PIC_SPARK0 = [
    ".....................jjjjjj.....................",
    ".................kkkjjjjjjjjjkk.................",
    "..............lkkkkkjjjjjjjjjkkkkk..............",
    "............lllkkkkkjjjjjjjjjkkkkkll............",
    "...........llllkkkkkjjjjjjjjjkkkkklll...........",
    ".........lkkkkkjjjjjiiiiiiiiijjjjjkkkkk.........",
    "........llkkkkkjjjjjiiiiiiiiijjjjjkkkkkl........",
    ".......lllkkkkkjjjjjiiiiiiiiijjjjjkkkkkll.......",
    "......llllkkkkkjjjjjiiiiiiiiijjjjjkkkkklll......",
    ".....lllllkkkkkjjjjjiiiiiiiiijjjjjkkkkkllll.....",
    ".....kkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkk.....",
    "....lkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkk....",
    "...llkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkkl...",
    "...llkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkkl...",
    "..lllkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkkll..",
    "..kkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkk..",
    "..kkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkk..",
    ".kkkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkkk.",
    ".kkkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkkk.",
    ".kkkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkkk.",
    ".jjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjj.",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    ".jjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjj.",
    ".jjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjj.",
    ".kkkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkkk.",
    ".kkkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkkk.",
    "..kkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkk..",
    "..kkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkk..",
    "..kkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkk..",
    "...llkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkkl...",
    "...llkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkkl...",
    "....lkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkk....",
    ".....kkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkk.....",
    ".....kkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkk.....",
    "......llllkkkkkjjjjjiiiiiiiiijjjjjkkkkklll......",
    ".......lllkkkkkjjjjjiiiiiiiiijjjjjkkkkkll.......",
    "........llkkkkkjjjjjiiiiiiiiijjjjjkkkkkl........",
    ".........lkkkkkjjjjjiiiiiiiiijjjjjkkkkk.........",
    "...........kkkkjjjjjiiiiiiiiijjjjjkkk...........",
    "............lllkkkkkjjjjjjjjjkkkkkll............",
    "..............lkkkkkjjjjjjjjjkkkkk..............",
    ".................kkkjjjjjjjjjkk.................",
    ".....................jjjjjj.....................",
]

PIC_SPARK1 = [
    ".....................iiiiii.....................",
    ".................iiihhhhhhhhhii.................",
    "..............jiiiiihhhhhhhhhiiiii..............",
    "............jjjiiiiihhhhhhhhhiiiiijj............",
    "...........jjjjiiiiihhhhhhhhhiiiiijjj...........",
    ".........kjjjjjiiiiihhhhhhhhhiiiiijjjjj.........",
    "........kkjjjjjiiiiihhhhhhhhhiiiiijjjjjk........",
    ".......kkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkk.......",
    "......kkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkk......",
    ".....jjjjjiiiiihhhhhggggggggghhhhhiiiiijjjj.....",
    ".....jjjjjiiiiihhhhhggggggggghhhhhiiiiijjjj.....",
    "....kjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjj....",
    "...kkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjk...",
    "...kkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjk...",
    "..kkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkk..",
    "..kkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkk..",
    "..kkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkk..",
    ".jjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjj.",
    ".jjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjj.",
    ".jjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjj.",
    ".jjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjj.",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    ".jjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjj.",
    ".jjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjj.",
    ".jjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjj.",
    ".jjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjj.",
    "..jjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijj..",
    "..kkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkk..",
    "..kkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkk..",
    "...kkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjk...",
    "...kkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjk...",
    "....kjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjj....",
    ".....jjjjjiiiiihhhhhggggggggghhhhhiiiiijjjj.....",
    ".....jjjjjiiiiihhhhhggggggggghhhhhiiiiijjjj.....",
    "......jjjjiiiiihhhhhggggggggghhhhhiiiiijjj......",
    ".......kkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkk.......",
    "........kkjjjjjiiiiihhhhhhhhhiiiiijjjjjk........",
    ".........kjjjjjiiiiihhhhhhhhhiiiiijjjjj.........",
    "...........jjjjiiiiihhhhhhhhhiiiiijjj...........",
    "............jjjiiiiihhhhhhhhhiiiiijj............",
    "..............jiiiiihhhhhhhhhiiiii..............",
    ".................iiihhhhhhhhhii.................",
    ".....................hhhhhh.....................",
]

PIC_SPARK2 = [
    ".....................jjjjjj.....................",
    ".................jjjiiiiiiiiijj.................",
    "..............kjjjjjiiiiiiiiijjjjj..............",
    "............kkkjjjjjiiiiiiiiijjjjjkk............",
    "...........kkkkjjjjjiiiiiiiiijjjjjkkk...........",
    ".........lkkkkkjjjjjiiiiiiiiijjjjjkkkkk.........",
    "........llkkkkkjjjjjiiiiiiiiijjjjjkkkkkl........",
    ".......kkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkk.......",
    "......kkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkk......",
    ".....kkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkk.....",
    ".....kkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkk.....",
    "....lkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkk....",
    "...llkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkkl...",
    "...kkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjk...",
    "..kkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkk..",
    "..kkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkk..",
    "..kkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkk..",
    ".kkkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkkk.",
    ".kkkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkkk.",
    ".jjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjj.",
    ".jjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjj.",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    ".jjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjj.",
    ".jjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjj.",
    ".jjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjj.",
    ".kkkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkkk.",
    "..kkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkk..",
    "..kkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkk..",
    "..kkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkk..",
    "...kkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjk...",
    "...kkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjk...",
    "....lkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkk....",
    ".....kkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkk.....",
    ".....kkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkk.....",
    "......kkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkk......",
    ".......kkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkk.......",
    "........kkjjjjjiiiiihhhhhhhhhiiiiijjjjjk........",
    ".........lkkkkkjjjjjiiiiiiiiijjjjjkkkkk.........",
    "...........kkkkjjjjjiiiiiiiiijjjjjkkk...........",
    "............kkkjjjjjiiiiiiiiijjjjjkk............",
    "..............kjjjjjiiiiiiiiijjjjj..............",
    ".................jjjiiiiiiiiijj.................",
    ".....................iiiiii.....................",
]

PIC_SPARK3 = [
    ".....................kjjjjj.....................",
    ".................kkjjjiiiiijjjk.................",
    "..............llkkkjjjiiiiijjjkkkl..............",
    "............mlllkkkjjjiiiiijjjkkklll............",
    "...........mmlllkkkjjjiiiiijjjkkklllm...........",
    ".........mlllkkkjjjiiihhhhhiiijjjkkklll.........",
    "........mmlllkkkjjjiiihhhhhiiijjjkkklllm........",
    ".......mmmlllkkkjjjiiihhhhhiiijjjkkklllmm.......",
    "......nmmmlllkkkjjjiiihhhhhiiijjjkkklllmmm......",
    ".....mmlllkkkjjjiiihhhggggghhhiiijjjkkklllm.....",
    ".....mmlllkkkjjjiiihhhggggghhhiiijjjkkklllm.....",
    "....mmmlllkkkjjjiiihhhggggghhhiiijjjkkklllmm....",
    "...nmmmlllkkkjjjiiihhhggggghhhiiijjjkkklllmmm...",
    "...mlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklll...",
    "..mmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllm..",
    "..mmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllm..",
    "..mmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllm..",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    "..llkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkl..",
    "..mmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllm..",
    "..mmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllm..",
    "...mlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklll...",
    "...mlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklll...",
    "....mmmlllkkkjjjiiihhhggggghhhiiijjjkkklllmm....",
    ".....mmlllkkkjjjiiihhhggggghhhiiijjjkkklllm.....",
    ".....mmlllkkkjjjiiihhhggggghhhiiijjjkkklllm.....",
    "......mlllkkkjjjiiihhhggggghhhiiijjjkkklll......",
    ".......mmmlllkkkjjjiiihhhhhiiijjjkkklllmm.......",
    "........mmlllkkkjjjiiihhhhhiiijjjkkklllm........",
    ".........mlllkkkjjjiiihhhhhiiijjjkkklll.........",
    "...........llkkkjjjiiihhhhhiiijjjkkkl...........",
    "............mlllkkkjjjiiiiijjjkkklll............",
    "..............llkkkjjjiiiiijjjkkkl..............",
    ".................kkjjjiiiiijjjk.................",
    ".....................jiiiii.....................",
]

PIC_SPARK4 = [
    ".....................llllll.....................",
    ".................llllllllllllll.................",
    "..............mmmlllllllllllllllmm..............",
    "............mmmmmlllllllllllllllmmmm............",
    "...........llllllkkkkkkkkkkkkkkklllll...........",
    ".........llllllllkkkkkkkkkkkkkkklllllll.........",
    "........mllllllllkkkkkkkkkkkkkkkllllllll........",
    ".......mmllllllllkkkkkkkkkkkkkkkllllllllm.......",
    "......mmmllllllllkkkkkkkkkkkkkkkllllllllmm......",
    ".....mmmmllllllllkkkkkkkkkkkkkkkllllllllmmm.....",
    ".....mmmmllllllllkkkkkkkkkkkkkkkllllllllmmm.....",
    "....lllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllll....",
    "...llllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllll...",
    "...llllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllll...",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    ".llllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllllll.",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    "...llllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllll...",
    "...llllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllll...",
    "....lllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllll....",
    ".....llllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklll.....",
    ".....mmmmllllllllkkkkkkkkkkkkkkkllllllllmmm.....",
    "......mmmllllllllkkkkkkkkkkkkkkkllllllllmm......",
    ".......mmllllllllkkkkkkkkkkkkkkkllllllllm.......",
    "........mllllllllkkkkkkkkkkkkkkkllllllll........",
    ".........llllllllkkkkkkkkkkkkkkklllllll.........",
    "...........llllllkkkkkkkkkkkkkkklllll...........",
    "............lllllkkkkkkkkkkkkkkkllll............",
    "..............mmmlllllllllllllllmm..............",
    ".................llllllllllllll.................",
    ".....................llllll.....................",
]

PIC_SPARK5 = [
    ".....................ffffff.....................",
    ".................eeeeeeeeeeeeee.................",
    "..............ffeeeeeeeeeeeeeeeeef..............",
    "............eeeedddddddddddddddddeee............",
    "...........eeeeedddddddddddddddddeeee...........",
    ".........dddddddcccccccccccccccccdddddd.........",
    "........ddddddddcccccccccccccccccddddddd........",
    ".......cccccccccbbbbbbbbbbbbbbbbbcccccccc.......",
    "......dcccccccccbbbbbbbbbbbbbbbbbccccccccc......",
    ".....ccbbbbbbbbbaaaaaaaaaaaaaaaaabbbbbbbbbc.....",
    ".....ccbbbbbbbbbaaaaaaaaaaaaaaaaabbbbbbbbbc.....",
    "....bbbaaaaaaaaapppppppppppppppppaaaaaaaaabb....",
    "...bbbbaaaaaaaaapppppppppppppppppaaaaaaaaabbb...",
    "...aaaapppppppppooooooooooooooooopppppppppaaa...",
    "..aaaaapppppppppooooooooooooooooopppppppppaaaa..",
    "..pppppooooooooonnnnnnnnnnnnnnnnnooooooooopppp..",
    "..pppppooooooooonnnnnnnnnnnnnnnnnooooooooopppp..",
    ".oooooonnnnnnnnnmmmmmmmmmmmmmmmmmnnnnnnnnnooooo.",
    ".oooooonnnnnnnnnmmmmmmmmmmmmmmmmmnnnnnnnnnooooo.",
    ".nnnnnnmmmmmmmmmlllllllllllllllllmmmmmmmmmnnnnn.",
    ".nnnnnnmmmmmmmmmlllllllllllllllllmmmmmmmmmnnnnn.",
    "mmmmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmmmm",
    "mmmmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmmmm",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "mmmmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmmmm",
    ".mmmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmmm.",
    ".nnnnnnmmmmmmmmmlllllllllllllllllmmmmmmmmmnnnnn.",
    ".nnnnnnmmmmmmmmmlllllllllllllllllmmmmmmmmmnnnnn.",
    ".oooooonnnnnnnnnmmmmmmmmmmmmmmmmmnnnnnnnnnooooo.",
    "..ooooonnnnnnnnnmmmmmmmmmmmmmmmmmnnnnnnnnnoooo..",
    "..pppppooooooooonnnnnnnnnnnnnnnnnooooooooopppp..",
    "..pppppooooooooonnnnnnnnnnnnnnnnnooooooooopppp..",
    "...aaaapppppppppooooooooooooooooopppppppppaaa...",
    "...aaaapppppppppooooooooooooooooopppppppppaaa...",
    "....bbbaaaaaaaaapppppppppppppppppaaaaaaaaabb....",
    ".....bbaaaaaaaaapppppppppppppppppaaaaaaaaab.....",
    ".....ccbbbbbbbbbaaaaaaaaaaaaaaaaabbbbbbbbbc.....",
    "......cbbbbbbbbbaaaaaaaaaaaaaaaaabbbbbbbbb......",
    ".......cccccccccbbbbbbbbbbbbbbbbbcccccccc.......",
    "........ccccccccbbbbbbbbbbbbbbbbbccccccc........",
    ".........dddddddcccccccccccccccccdddddd.........",
    "...........dddddcccccccccccccccccdddd...........",
    "............eeeedddddddddddddddddeee............",
    "..............eeddddddddddddddddde..............",
    ".................eeeeeeeeeeeeee.................",
    ".....................eeeeee.....................",
]

PIC_SPARK6 = [
    ".....................hhhhhh.....................",
    ".................iiiihhhhhhhiii.................",
    "..............jjjiiiihhhhhhhiiiijj..............",
    "............kjjjjiiiihhhhhhhiiiijjjj............",
    "...........jjiiiihhhhggggggghhhhiiiij...........",
    ".........jjjjiiiihhhhggggggghhhhiiiijjj.........",
    "........kjjjjiiiihhhhggggggghhhhiiiijjjj........",
    ".......kkjjjjiiiihhhhggggggghhhhiiiijjjjk.......",
    "......kkkjjjjiiiihhhhggggggghhhhiiiijjjjkk......",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    "....kjjjjiiiihhhhggggfffffffgggghhhhiiiijjjj....",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "....kjjjjiiiihhhhggggfffffffgggghhhhiiiijjjj....",
    ".....jjjjiiiihhhhggggfffffffgggghhhhiiiijjj.....",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    "......kkkjjjjiiiihhhhggggggghhhhiiiijjjjkk......",
    ".......kkjjjjiiiihhhhggggggghhhhiiiijjjjk.......",
    "........kjjjjiiiihhhhggggggghhhhiiiijjjj........",
    ".........jjjjiiiihhhhggggggghhhhiiiijjj.........",
    "...........jjiiiihhhhggggggghhhhiiiij...........",
    "............jiiiihhhhggggggghhhhiiii............",
    "..............jjjiiiihhhhhhhiiiijj..............",
    ".................iiiihhhhhhhiii.................",
    ".....................hhhhhh.....................",
]

PIC_SPARK7 = [
    ".....................aaaaaa.....................",
    ".................aaaapppppppaaa.................",
    "..............bbbaaaapppppppaaaabb..............",
    "............baaaappppoooooooppppaaaa............",
    "...........bbaaaappppoooooooppppaaaab...........",
    ".........aaaappppoooonnnnnnnooooppppaaa.........",
    "........baaaappppoooonnnnnnnooooppppaaaa........",
    ".......aappppoooonnnnmmmmmmmnnnnooooppppa.......",
    "......aaappppoooonnnnmmmmmmmnnnnooooppppaa......",
    ".....ppppoooonnnnmmmmlllllllmmmmnnnnooooppp.....",
    ".....ppppoooonnnnmmmmlllllllmmmmnnnnooooppp.....",
    "....poooonnnnmmmmllllkkkkkkkllllmmmmnnnnoooo....",
    "...ppoooonnnnmmmmllllkkkkkkkllllmmmmnnnnoooop...",
    "...oonnnnmmmmllllkkkkjjjjjjjkkkkllllmmmmnnnno...",
    "..ooonnnnmmmmllllkkkkjjjjjjjkkkkllllmmmmnnnnoo..",
    "..nnnmmmmllllkkkkjjjjiiiiiiijjjjkkkkllllmmmmnn..",
    "..nnnmmmmllllkkkkjjjjiiiiiiijjjjkkkkllllmmmmnn..",
    ".mmmmllllkkkkjjjjiiiihhhhhhhiiiijjjjkkkkllllmmm.",
    ".mmmmllllkkkkjjjjiiiihhhhhhhiiiijjjjkkkkllllmmm.",
    ".llllkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkklll.",
    ".llllkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkklll.",
    "lkkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkkk",
    "lkkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkkk",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "lkkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkkk",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".llllkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkklll.",
    ".llllkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkklll.",
    ".mmmmllllkkkkjjjjiiiihhhhhhhiiiijjjjkkkkllllmmm.",
    "..mmmllllkkkkjjjjiiiihhhhhhhiiiijjjjkkkkllllmm..",
    "..nnnmmmmllllkkkkjjjjiiiiiiijjjjkkkkllllmmmmnn..",
    "..nnnmmmmllllkkkkjjjjiiiiiiijjjjkkkkllllmmmmnn..",
    "...oonnnnmmmmllllkkkkjjjjjjjkkkkllllmmmmnnnno...",
    "...oonnnnmmmmllllkkkkjjjjjjjkkkkllllmmmmnnnno...",
    "....poooonnnnmmmmllllkkkkkkkllllmmmmnnnnoooo....",
    ".....oooonnnnmmmmllllkkkkkkkllllmmmmnnnnooo.....",
    ".....ppppoooonnnnmmmmlllllllmmmmnnnnooooppp.....",
    "......pppoooonnnnmmmmlllllllmmmmnnnnoooopp......",
    ".......aappppoooonnnnmmmmmmmnnnnooooppppa.......",
    "........appppoooonnnnmmmmmmmnnnnoooopppp........",
    ".........aaaappppoooonnnnnnnooooppppaaa.........",
    "...........aappppoooonnnnnnnooooppppa...........",
    "............baaaappppoooooooppppaaaa............",
    "..............aaappppoooooooppppaa..............",
    ".................aaaapppppppaaa.................",
    ".....................pppppp.....................",
]

PIC_SPARK8 = [
    ".....................ffeeef.....................",
    ".................hhggffeeeffggh.................",
    "..............jiihhggffeeeffgghhii..............",
    "............kjjiihhggffeeeffgghhiijj............",
    "...........kkjjiihhggffeeeffgghhiijjk...........",
    ".........llkkjjiihhggffeeeffgghhiijjkkl.........",
    "........mllkkjjiihhggffeeeffgghhiijjkkll........",
    ".......llkkjjiihhggffeedddeeffgghhiijjkkl.......",
    "......mllkkjjiihhggffeedddeeffgghhiijjkkll......",
    ".....mmllkkjjiihhggffeedddeeffgghhiijjkkllm.....",
    ".....mmllkkjjiihhggffeedddeeffgghhiijjkkllm.....",
    "....nmmllkkjjiihhggffeedddeeffgghhiijjkkllmm....",
    "...nnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmn...",
    "...nnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmn...",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    "..nmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmm..",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    "..nmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmm..",
    "..nmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmm..",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    "...nnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmn...",
    "...nnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmn...",
    "....nmmllkkjjiihhggffeedddeeffgghhiijjkkllmm....",
    ".....mmllkkjjiihhggffeedddeeffgghhiijjkkllm.....",
    ".....mmllkkjjiihhggffeedddeeffgghhiijjkkllm.....",
    "......mllkkjjiihhggffeedddeeffgghhiijjkkll......",
    ".......llkkjjiihhggffeedddeeffgghhiijjkkl.......",
    "........lkkjjiihhggffeedddeeffgghhiijjkk........",
    ".........llkkjjiihhggffeeeffgghhiijjkkl.........",
    "...........kkjjiihhggffeeeffgghhiijjk...........",
    "............kjjiihhggffeeeffgghhiijj............",
    "..............jiihhggffeeeffgghhii..............",
    ".................hhggffeeeffggh.................",
    ".....................ffeeef.....................",
]

PIC_SPARK9 = [
    ".....................ggfffg.....................",
    ".................iihhggfffgghhi.................",
    "..............kjjiihhggfffgghhiijj..............",
    "............lkkjjiihhggfffgghhiijjkk............",
    "...........kkjjiihhggffeeeffgghhiijjk...........",
    ".........llkkjjiihhggffeeeffgghhiijjkkl.........",
    "........mllkkjjiihhggffeeeffgghhiijjkkll........",
    ".......mmllkkjjiihhggffeeeffgghhiijjkkllm.......",
    "......nmmllkkjjiihhggffeeeffgghhiijjkkllmm......",
    ".....nnmmllkkjjiihhggffeeeffgghhiijjkkllmmn.....",
    ".....nnmmllkkjjiihhggffeeeffgghhiijjkkllmmn.....",
    "....nmmllkkjjiihhggffeedddeeffgghhiijjkkllmm....",
    "...nnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmn...",
    "...nnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmn...",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    ".oonnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnno.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    ".nnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmn.",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    "..onnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnn..",
    "...nnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmn...",
    "...nnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmn...",
    "....nmmllkkjjiihhggffeedddeeffgghhiijjkkllmm....",
    ".....mmllkkjjiihhggffeedddeeffgghhiijjkkllm.....",
    ".....nnmmllkkjjiihhggffeeeffgghhiijjkkllmmn.....",
    "......nmmllkkjjiihhggffeeeffgghhiijjkkllmm......",
    ".......mmllkkjjiihhggffeeeffgghhiijjkkllm.......",
    "........mllkkjjiihhggffeeeffgghhiijjkkll........",
    ".........llkkjjiihhggffeeeffgghhiijjkkl.........",
    "...........kkjjiihhggffeeeffgghhiijjk...........",
    "............kjjiihhggffeeeffgghhiijj............",
    "..............kjjiihhggfffgghhiijj..............",
    ".................iihhggfffgghhi.................",
    ".....................ggfffg.....................",
]

PIC_SPARK10 = [
    ".....................iiiiii.....................",
    ".................iiiihhhhhhhiii.................",
    "..............jjjiiiihhhhhhhiiiijj..............",
    "............kjjjjiiiihhhhhhhiiiijjjj............",
    "...........kkjjjjiiiihhhhhhhiiiijjjjk...........",
    ".........kkkkjjjjiiiihhhhhhhiiiijjjjkkk.........",
    "........lkkkkjjjjiiiihhhhhhhiiiijjjjkkkk........",
    ".......kkjjjjiiiihhhhggggggghhhhiiiijjjjk.......",
    "......kkkjjjjiiiihhhhggggggghhhhiiiijjjjkk......",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    "....lkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkk....",
    "...llkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkl...",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "....lkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkk....",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    "......kkkjjjjiiiihhhhggggggghhhhiiiijjjjkk......",
    ".......kkjjjjiiiihhhhggggggghhhhiiiijjjjk.......",
    "........kjjjjiiiihhhhggggggghhhhiiiijjjj........",
    ".........kkkkjjjjiiiihhhhhhhiiiijjjjkkk.........",
    "...........kkjjjjiiiihhhhhhhiiiijjjjk...........",
    "............kjjjjiiiihhhhhhhiiiijjjj............",
    "..............jjjiiiihhhhhhhiiiijj..............",
    ".................iiiihhhhhhhiii.................",
    ".....................hhhhhh.....................",
]

PICTURES = {
    "covered": PIC_COVERED,
    "flag": PIC_FLAG,
    "unknown": PIC_UNKNOWN,
    "mine": PIC_MINE,
    "count0": PIC_COUNT0,
    "count1": PIC_COUNT1,
    "count2": PIC_COUNT2,
    "count3": PIC_COUNT3,
    "count4": PIC_COUNT4,
    "count5": PIC_COUNT5,
    "count6": PIC_COUNT6,
    "count7": PIC_COUNT7,
    "count8": PIC_COUNT8,
    "spark0": PIC_SPARK0,
    "spark1": PIC_SPARK1,
    "spark2": PIC_SPARK2,
    "spark3": PIC_SPARK3,
    "spark4": PIC_SPARK4,
    "spark5": PIC_SPARK5,
    "spark6": PIC_SPARK6,
    "spark7": PIC_SPARK7,
    "spark8": PIC_SPARK8,
    "spark9": PIC_SPARK9,
    "spark10": PIC_SPARK10,
}

# Turn one table of picture data into an image.
def loadPicture(data):
    img = createImage(len(data[0]), len(data))
    for y in range(len(data)):
        for x in range(len(data[y])):
            if data[y][x] != ".":
                red, green, blue = PALETTE[data[y][x]]
                putPixel(img, x, y, red, green, blue)
    return img

# Load all of the pictures before the game starts.
def loadPictures():
    global images
    images = {}
    for name in PICTURES:
        images[name] = loadPicture(PICTURES[name])

# Work out which square the mouse is over.
def squareUnderMouse(board):
    x, y = mousePos()
    row = (y - MARGIN) // TILE
    col = (x - MARGIN) // TILE
    if 0 <= row < len(board) and 0 <= col < len(board[0]):
        return row, col
    return None

# Report True once for each press of the left button.
def clicked():
    global wasDown
    down = leftButtonPressed()
    fresh = down and not wasDown
    wasDown = down
    return fresh

# Show a line of text above the board.
def drawStatus(message):
    setColor("black")
    setFont("Arial", 16)
    text(MARGIN, MARGIN // 2, message, "w")

# Record the result of one self-test.
def expect(label, got, wanted):
    global failures
    if got != wanted:
        failures = failures + 1
        print("  %s gave %s, but should give %s" % (label, got, wanted))

# Draw every square of the minefield.
def drawBoard(board):
    clear()
    for row in range(len(board)):
        for col in range(len(board[row])):
            if not isVisible(board, row, col):
                name = {"C": "covered", "M": "flag", "?": "unknown"}[board[row][col][0]]
            elif isMine(board, row, col):
                name = "mine"
            else:
                name = "count%d" % numMines(board, row, col)
            drawImage(images[name], MARGIN + col * TILE, MARGIN + row * TILE)

# Run the game until the window is closed.
def play():
    global state
    board = createBoard(9, 12, 10)
    while not closed():
        square = squareUnderMouse(board)
        if square is not None and state == "playing":
            row, col = square
            shown, hidden = board[row][col]
            if "m" in getKeys() and shown != "V":
                board[row][col] = {"C": "M", "M": "?", "?": "C"}[shown] + hidden
            elif clicked() and shown == "C":
                if isMine(board, row, col):
                    board[row][col] = "V*"
                    state = "lost"
                else:
                    reveal(board, row, col)
            if state == "playing" and hasWon(board):
                state = "won"
        drawBoard(board)
        drawStatus(state)
        update()

# Check isMine on some known boards.
def test_isMine():
    print("Testing isMine...")
    b = [
        ['M ', 'C ', 'M ', '? '],
        ['M*', 'C*', '?*', '?*'],
        ['V ', 'V ', 'M*', 'M '],
    ]
    expect("isMine(b, 2, 0)", isMine(b, 2, 0), False)
    expect("isMine(b, 0, 2)", isMine(b, 0, 2), False)
    expect("isMine(b, 2, 2)", isMine(b, 2, 2), True)
    b = [
        ['M*', 'C ', 'M ', 'C ', 'C '],
        ['? ', 'V ', '?*', 'V ', 'M*'],
        ['?*', 'C*', 'C*', 'M ', 'M '],
        ['V ', 'C ', 'C*', '?*', 'C*'],
    ]
    expect("isMine(b, 0, 2)", isMine(b, 0, 2), False)
    expect("isMine(b, 3, 0)", isMine(b, 3, 0), False)
    expect("isMine(b, 0, 4)", isMine(b, 0, 4), False)
    b = [
        ['? ', '?*', '? ', 'M ', '? ', 'V '],
        ['? ', 'C*', 'C ', 'V ', '? ', 'M '],
        ['? ', 'M*', 'M*', 'C ', 'M ', 'M '],
    ]
    expect("isMine(b, 0, 0)", isMine(b, 0, 0), False)
    expect("isMine(b, 0, 3)", isMine(b, 0, 3), False)
    expect("isMine(b, 2, 4)", isMine(b, 2, 4), False)
    b = [
        ['?*', 'V ', 'C*', 'C*'],
        ['M*', 'M ', 'M*', 'C*'],
        ['M*', 'C ', 'C*', 'C '],
        ['C ', 'C ', 'M*', 'V '],
    ]
    expect("isMine(b, 0, 2)", isMine(b, 0, 2), True)
    expect("isMine(b, 0, 0)", isMine(b, 0, 0), True)
    expect("isMine(b, 0, 2)", isMine(b, 0, 2), True)
    b = [
        ['V ', 'M*', 'V '],
        ['M*', 'C*', '?*'],
        ['?*', 'C ', '? '],
    ]
    expect("isMine(b, 1, 2)", isMine(b, 1, 2), True)
    expect("isMine(b, 2, 2)", isMine(b, 2, 2), False)
    expect("isMine(b, 1, 1)", isMine(b, 1, 1), True)
    b = [
        ['M*', 'C ', 'M ', 'C ', 'C '],
        ['? ', 'V ', '?*', 'V ', 'M*'],
        ['?*', 'C*', 'C*', 'M ', 'M '],
        ['V ', 'C ', 'C*', '?*', 'C*'],
    ]
    expect("isMine(b, 2, 0)", isMine(b, 2, 0), True)
    expect("isMine(b, 1, 2)", isMine(b, 1, 2), True)
    expect("isMine(b, 3, 4)", isMine(b, 3, 4), True)
    b = [
        ['M ', '? ', 'C*', 'C '],
        ['M*', 'M*', '? ', 'M*'],
        ['? ', '?*', 'C*', 'M*'],
        ['M*', 'C*', 'M ', 'M*'],
        ['V ', 'V ', 'C*', '? '],
    ]
    expect("isMine(b, 1, 0)", isMine(b, 1, 0), True)
    expect("isMine(b, 4, 0)", isMine(b, 4, 0), False)
    expect("isMine(b, 1, 3)", isMine(b, 1, 3), True)
    b = [
        ['M*', '?*', '?*', 'M*', 'M '],
        ['C*', 'C ', '?*', 'C ', '?*'],
        ['M*', 'V ', '?*', 'V ', 'C '],
    ]
    expect("isMine(b, 0, 3)", isMine(b, 0, 3), True)
    expect("isMine(b, 2, 1)", isMine(b, 2, 1), False)
    expect("isMine(b, 0, 1)", isMine(b, 0, 1), True)
    b = [
        ['C ', 'C*', 'M ', 'V ', 'V ', 'C '],
        ['?*', 'C ', '?*', '? ', 'M*', 'M*'],
        ['?*', 'V ', 'M*', '? ', 'C*', '? '],
    ]
    expect("isMine(b, 2, 2)", isMine(b, 2, 2), True)
    expect("isMine(b, 0, 4)", isMine(b, 0, 4), False)
    expect("isMine(b, 1, 2)", isMine(b, 1, 2), True)
    b = [
        ['M ', 'M*', 'M ', 'V ', 'V ', 'C '],
        ['C*', 'M ', 'V ', '?*', 'M ', 'C*'],
        ['? ', '?*', 'V ', 'M ', 'V ', '? '],
        ['M*', 'V ', 'C*', '?*', 'C ', 'C*'],
    ]
    expect("isMine(b, 2, 2)", isMine(b, 2, 2), False)
    expect("isMine(b, 2, 5)", isMine(b, 2, 5), False)
    expect("isMine(b, 0, 0)", isMine(b, 0, 0), False)
    b = [
        ['C*', '?*', 'V ', 'M ', '? ', '?*'],
        ['M ', '? ', '?*', '? ', '?*', 'V '],
        ['V ', 'M*', 'C*', 'C*', 'C*', 'M*'],
    ]
    expect("isMine(b, 1, 2)", isMine(b, 1, 2), True)
    expect("isMine(b, 0, 0)", isMine(b, 0, 0), True)
    expect("isMine(b, 0, 0)", isMine(b, 0, 0), True)
    b = [
        ['V ', 'M ', 'V ', '?*', 'C*'],
        ['V ', 'C ', 'C*', '? ', 'C '],
        ['M ', 'C ', 'M*', '?*', 'V '],
    ]
    expect("isMine(b, 0, 3)", isMine(b, 0, 3), True)
    expect("isMine(b, 1, 3)", isMine(b, 1, 3), False)
    expect("isMine(b, 1, 1)", isMine(b, 1, 1), False)
    b = [
        ['M ', 'M*', 'M ', 'V ', 'V ', 'C '],
        ['C*', 'M ', 'V ', '?*', 'M ', 'C*'],
        ['? ', '?*', 'V ', 'M ', 'V ', '? '],
        ['M*', 'V ', 'C*', '?*', 'C ', 'C*'],
    ]
    expect("isMine(b, 3, 0)", isMine(b, 3, 0), True)
    expect("isMine(b, 1, 5)", isMine(b, 1, 5), True)
    expect("isMine(b, 3, 5)", isMine(b, 3, 5), True)
    b = [
        ['?*', 'C ', 'M*', '?*'],
        ['C*', 'V ', 'V ', 'C '],
        ['C ', 'M*', 'V ', 'M '],
        ['C*', 'M ', 'C ', 'C*'],
        ['M*', 'M*', 'C*', 'C*'],
    ]
    expect("isMine(b, 3, 3)", isMine(b, 3, 3), True)
    expect("isMine(b, 1, 2)", isMine(b, 1, 2), False)
    expect("isMine(b, 0, 1)", isMine(b, 0, 1), False)
    b = [
        ['C ', 'M*', 'V '],
        ['M ', 'V ', 'C '],
        ['V ', 'C ', 'M '],
    ]
    expect("isMine(b, 2, 0)", isMine(b, 2, 0), False)
    expect("isMine(b, 2, 0)", isMine(b, 2, 0), False)
    expect("isMine(b, 0, 2)", isMine(b, 0, 2), False)
    b = [
        ['V ', 'M*', 'V '],
        ['M*', 'C*', '?*'],
        ['?*', 'C ', '? '],
    ]
    expect("isMine(b, 0, 0)", isMine(b, 0, 0), False)
    expect("isMine(b, 2, 2)", isMine(b, 2, 2), False)
    expect("isMine(b, 0, 1)", isMine(b, 0, 1), True)
    b = [
        ['M*', '?*', '?*', 'M*', 'M '],
        ['C*', 'C ', '?*', 'C ', '?*'],
        ['M*', 'V ', '?*', 'V ', 'C '],
    ]
    expect("isMine(b, 1, 1)", isMine(b, 1, 1), False)
    expect("isMine(b, 0, 1)", isMine(b, 0, 1), True)
    expect("isMine(b, 1, 4)", isMine(b, 1, 4), True)
    b = [
        ['C ', 'C*', 'M ', 'V ', 'V ', 'C '],
        ['?*', 'C ', '?*', '? ', 'M*', 'M*'],
        ['?*', 'V ', 'M*', '? ', 'C*', '? '],
    ]
    expect("isMine(b, 1, 3)", isMine(b, 1, 3), False)
    expect("isMine(b, 0, 3)", isMine(b, 0, 3), False)
    expect("isMine(b, 1, 2)", isMine(b, 1, 2), True)
    b = [
        ['M ', '? ', 'C*', 'C '],
        ['M*', 'M*', '? ', 'M*'],
        ['? ', '?*', 'C*', 'M*'],
        ['M*', 'C*', 'M ', 'M*'],
        ['V ', 'V ', 'C*', '? '],
    ]
    expect("isMine(b, 2, 3)", isMine(b, 2, 3), True)
    expect("isMine(b, 0, 1)", isMine(b, 0, 1), False)
    expect("isMine(b, 3, 2)", isMine(b, 3, 2), False)
    b = [
        ['C ', 'C*', 'M ', 'V ', 'V ', 'C '],
        ['?*', 'C ', '?*', '? ', 'M*', 'M*'],
        ['?*', 'V ', 'M*', '? ', 'C*', '? '],
    ]
    expect("isMine(b, 1, 2)", isMine(b, 1, 2), True)
    expect("isMine(b, 1, 1)", isMine(b, 1, 1), False)
    expect("isMine(b, 1, 2)", isMine(b, 1, 2), True)
    b = [
        ['?*', '? ', '?*', 'M ', 'V '],
        ['? ', 'M ', 'M*', 'V ', 'M*'],
        ['C*', 'C*', '? ', 'M*', 'V '],
    ]
    expect("isMine(b, 1, 2)", isMine(b, 1, 2), True)
    expect("isMine(b, 0, 3)", isMine(b, 0, 3), False)
    expect("isMine(b, 1, 4)", isMine(b, 1, 4), True)
    b = [
        ['M*', 'V ', 'C*', 'C*', 'V '],
        ['M*', 'V ', 'M ', '?*', 'M*'],
        ['?*', 'M ', '? ', 'M ', 'V '],
        ['?*', '?*', 'C ', '? ', 'C '],
    ]
    expect("isMine(b, 2, 2)", isMine(b, 2, 2), False)
    expect("isMine(b, 1, 1)", isMine(b, 1, 1), False)
    expect("isMine(b, 3, 0)", isMine(b, 3, 0), True)
    b = [
        ['?*', 'M*', 'M*', 'M ', 'C ', 'V '],
        ['M*', 'C*', 'M*', 'M*', 'M ', 'M '],
        ['M*', '? ', '? ', 'M*', 'C ', 'C*'],
        ['C*', '? ', 'V ', '?*', '?*', '?*'],
        ['C*', '?*', '? ', 'C ', 'C ', 'C '],
    ]
    expect("isMine(b, 0, 5)", isMine(b, 0, 5), False)
    expect("isMine(b, 0, 2)", isMine(b, 0, 2), True)
    expect("isMine(b, 4, 3)", isMine(b, 4, 3), False)

# Check numMines on some known boards.
def test_numMines():
    print("Testing numMines...")
    b = [
        ['? ', '?*', '? ', 'M ', '? ', 'V '],
        ['? ', 'C*', 'C ', 'V ', '? ', 'M '],
        ['? ', 'M*', 'M*', 'C ', 'M ', 'M '],
    ]
    expect("numMines(b, 1, 5)", numMines(b, 1, 5), 0)
    expect("numMines(b, 1, 2)", numMines(b, 1, 2), 4)
    expect("numMines(b, 0, 3)", numMines(b, 0, 3), 0)
    b = [
        ['M*', 'V ', 'C*', 'C*', 'V '],
        ['M*', 'V ', 'M ', '?*', 'M*'],
        ['?*', 'M ', '? ', 'M ', 'V '],
        ['?*', '?*', 'C ', '? ', 'C '],
    ]
    expect("numMines(b, 2, 1)", numMines(b, 2, 1), 4)
    expect("numMines(b, 1, 0)", numMines(b, 1, 0), 2)
    expect("numMines(b, 0, 1)", numMines(b, 0, 1), 3)
    b = [
        ['C*', 'M*', '? ', 'C*', '?*'],
        ['M*', 'V ', '?*', 'M*', '?*'],
        ['M*', '? ', 'M ', 'C*', 'M '],
        ['C ', '?*', 'V ', '?*', 'M '],
    ]
    expect("numMines(b, 0, 1)", numMines(b, 0, 1), 3)
    expect("numMines(b, 3, 4)", numMines(b, 3, 4), 2)
    expect("numMines(b, 2, 0)", numMines(b, 2, 0), 2)
    b = [
        ['? ', '?*', '? ', 'M ', '? ', 'V '],
        ['? ', 'C*', 'C ', 'V ', '? ', 'M '],
        ['? ', 'M*', 'M*', 'C ', 'M ', 'M '],
    ]
    expect("numMines(b, 0, 0)", numMines(b, 0, 0), 2)
    expect("numMines(b, 1, 1)", numMines(b, 1, 1), 3)
    expect("numMines(b, 0, 1)", numMines(b, 0, 1), 1)
    b = [
        ['M ', 'C ', 'M ', '? '],
        ['M*', 'C*', '?*', '?*'],
        ['V ', 'V ', 'M*', 'M '],
    ]
    expect("numMines(b, 1, 2)", numMines(b, 1, 2), 3)
    expect("numMines(b, 0, 0)", numMines(b, 0, 0), 2)
    expect("numMines(b, 0, 2)", numMines(b, 0, 2), 3)
    b = [
        ['M*', 'V ', 'C*', 'C*', 'V '],
        ['M*', 'V ', 'M ', '?*', 'M*'],
        ['?*', 'M ', '? ', 'M ', 'V '],
        ['?*', '?*', 'C ', '? ', 'C '],
    ]
    expect("numMines(b, 0, 2)", numMines(b, 0, 2), 2)
    expect("numMines(b, 2, 1)", numMines(b, 2, 1), 4)
    expect("numMines(b, 3, 2)", numMines(b, 3, 2), 1)
    b = [
        ['? ', 'M ', 'M*', 'M ', 'M*'],
        ['C ', 'M*', 'M*', 'M ', 'M '],
        ['?*', '? ', 'M*', '? ', 'M '],
    ]
    expect("numMines(b, 0, 2)", numMines(b, 0, 2), 2)
    expect("numMines(b, 1, 0)", numMines(b, 1, 0), 2)
    expect("numMines(b, 1, 0)", numMines(b, 1, 0), 2)
    b = [
        ['? ', 'M ', 'M*', 'M ', 'M*'],
        ['C ', 'M*', 'M*', 'M ', 'M '],
        ['?*', '? ', 'M*', '? ', 'M '],
    ]
    expect("numMines(b, 1, 0)", numMines(b, 1, 0), 2)
    expect("numMines(b, 2, 2)", numMines(b, 2, 2), 2)
    expect("numMines(b, 2, 0)", numMines(b, 2, 0), 1)
    b = [
        ['?*', '? ', '?*', 'M ', 'V '],
        ['? ', 'M ', 'M*', 'V ', 'M*'],
        ['C*', 'C*', '? ', 'M*', 'V '],
    ]
    expect("numMines(b, 0, 0)", numMines(b, 0, 0), 0)
    expect("numMines(b, 2, 3)", numMines(b, 2, 3), 2)
    expect("numMines(b, 0, 3)", numMines(b, 0, 3), 3)
    b = [
        ['M ', 'M*', 'M ', 'V ', 'V ', 'C '],
        ['C*', 'M ', 'V ', '?*', 'M ', 'C*'],
        ['? ', '?*', 'V ', 'M ', 'V ', '? '],
        ['M*', 'V ', 'C*', '?*', 'C ', 'C*'],
    ]
    expect("numMines(b, 3, 1)", numMines(b, 3, 1), 3)
    expect("numMines(b, 1, 5)", numMines(b, 1, 5), 0)
    expect("numMines(b, 0, 0)", numMines(b, 0, 0), 2)
    b = [
        ['M*', 'V ', 'C*', 'C*', 'V '],
        ['M*', 'V ', 'M ', '?*', 'M*'],
        ['?*', 'M ', '? ', 'M ', 'V '],
        ['?*', '?*', 'C ', '? ', 'C '],
    ]
    expect("numMines(b, 1, 2)", numMines(b, 1, 2), 3)
    expect("numMines(b, 2, 2)", numMines(b, 2, 2), 2)
    expect("numMines(b, 1, 3)", numMines(b, 1, 3), 3)
    b = [
        ['V ', 'M ', 'V ', '?*', 'C*'],
        ['V ', 'C ', 'C*', '? ', 'C '],
        ['M ', 'C ', 'M*', '?*', 'V '],
    ]
    expect("numMines(b, 2, 3)", numMines(b, 2, 3), 2)
    expect("numMines(b, 1, 2)", numMines(b, 1, 2), 3)
    expect("numMines(b, 1, 3)", numMines(b, 1, 3), 5)
    b = [
        ['?*', 'C ', 'M*', '?*'],
        ['C*', 'V ', 'V ', 'C '],
        ['C ', 'M*', 'V ', 'M '],
        ['C*', 'M ', 'C ', 'C*'],
        ['M*', 'M*', 'C*', 'C*'],
    ]
    expect("numMines(b, 3, 1)", numMines(b, 3, 1), 5)
    expect("numMines(b, 2, 1)", numMines(b, 2, 1), 2)
    expect("numMines(b, 4, 1)", numMines(b, 4, 1), 3)
    b = [
        ['?*', 'V ', 'C*', 'C*'],
        ['M*', 'M ', 'M*', 'C*'],
        ['M*', 'C ', 'C*', 'C '],
        ['C ', 'C ', 'M*', 'V '],
    ]
    expect("numMines(b, 1, 3)", numMines(b, 1, 3), 4)
    expect("numMines(b, 3, 1)", numMines(b, 3, 1), 3)
    expect("numMines(b, 0, 0)", numMines(b, 0, 0), 1)
    b = [
        ['? ', '?*', '? ', 'M ', '? ', 'V '],
        ['? ', 'C*', 'C ', 'V ', '? ', 'M '],
        ['? ', 'M*', 'M*', 'C ', 'M ', 'M '],
    ]
    expect("numMines(b, 0, 5)", numMines(b, 0, 5), 0)
    expect("numMines(b, 2, 5)", numMines(b, 2, 5), 0)
    expect("numMines(b, 0, 2)", numMines(b, 0, 2), 2)
    b = [
        ['?*', 'C ', 'M*', '?*'],
        ['C*', 'V ', 'V ', 'C '],
        ['C ', 'M*', 'V ', 'M '],
        ['C*', 'M ', 'C ', 'C*'],
        ['M*', 'M*', 'C*', 'C*'],
    ]
    expect("numMines(b, 0, 1)", numMines(b, 0, 1), 3)
    expect("numMines(b, 0, 1)", numMines(b, 0, 1), 3)
    expect("numMines(b, 2, 3)", numMines(b, 2, 3), 1)
    b = [
        ['M ', 'M*', 'M ', 'V ', 'V ', 'C '],
        ['C*', 'M ', 'V ', '?*', 'M ', 'C*'],
        ['? ', '?*', 'V ', 'M ', 'V ', '? '],
        ['M*', 'V ', 'C*', '?*', 'C ', 'C*'],
    ]
    expect("numMines(b, 1, 1)", numMines(b, 1, 1), 3)
    expect("numMines(b, 0, 5)", numMines(b, 0, 5), 1)
    expect("numMines(b, 0, 4)", numMines(b, 0, 4), 2)
    b = [
        ['M*', 'V ', 'C*', 'C*', 'V '],
        ['M*', 'V ', 'M ', '?*', 'M*'],
        ['?*', 'M ', '? ', 'M ', 'V '],
        ['?*', '?*', 'C ', '? ', 'C '],
    ]
    expect("numMines(b, 1, 1)", numMines(b, 1, 1), 4)
    expect("numMines(b, 2, 3)", numMines(b, 2, 3), 2)
    expect("numMines(b, 3, 1)", numMines(b, 3, 1), 2)
    b = [
        ['V ', 'M*', 'V '],
        ['M*', 'C*', '?*'],
        ['?*', 'C ', '? '],
    ]
    expect("numMines(b, 0, 2)", numMines(b, 0, 2), 3)
    expect("numMines(b, 2, 2)", numMines(b, 2, 2), 2)
    expect("numMines(b, 2, 0)", numMines(b, 2, 0), 2)
    b = [
        ['C ', 'C*', 'M ', 'V ', 'V ', 'C '],
        ['?*', 'C ', '?*', '? ', 'M*', 'M*'],
        ['?*', 'V ', 'M*', '? ', 'C*', '? '],
    ]
    expect("numMines(b, 0, 2)", numMines(b, 0, 2), 2)
    expect("numMines(b, 2, 4)", numMines(b, 2, 4), 2)
    expect("numMines(b, 2, 1)", numMines(b, 2, 1), 4)
    b = [
        ['?*', '? ', '?*', 'M ', 'V '],
        ['? ', 'M ', 'M*', 'V ', 'M*'],
        ['C*', 'C*', '? ', 'M*', 'V '],
    ]
    expect("numMines(b, 2, 2)", numMines(b, 2, 2), 3)
    expect("numMines(b, 0, 0)", numMines(b, 0, 0), 0)
    expect("numMines(b, 2, 3)", numMines(b, 2, 3), 2)
    b = [
        ['C*', '?*', 'V ', 'M ', '? ', '?*'],
        ['M ', '? ', '?*', '? ', '?*', 'V '],
        ['V ', 'M*', 'C*', 'C*', 'C*', 'M*'],
    ]
    expect("numMines(b, 0, 0)", numMines(b, 0, 0), 1)
    expect("numMines(b, 0, 1)", numMines(b, 0, 1), 2)
    expect("numMines(b, 1, 1)", numMines(b, 1, 1), 5)
    b = [
        ['M*', '?*', '?*', 'M*', 'M '],
        ['C*', 'C ', '?*', 'C ', '?*'],
        ['M*', 'V ', '?*', 'V ', 'C '],
    ]
    expect("numMines(b, 0, 4)", numMines(b, 0, 4), 2)
    expect("numMines(b, 2, 0)", numMines(b, 2, 0), 1)
    expect("numMines(b, 1, 4)", numMines(b, 1, 4), 1)
    b = [
        ['M ', 'C ', 'M ', '? '],
        ['M*', 'C*', '?*', '?*'],
        ['V ', 'V ', 'M*', 'M '],
    ]
    expect("numMines(b, 2, 0)", numMines(b, 2, 0), 2)
    expect("numMines(b, 2, 2)", numMines(b, 2, 2), 3)
    expect("numMines(b, 1, 0)", numMines(b, 1, 0), 1)

# Check isVisible on some known boards.
def test_isVisible():
    print("Testing isVisible...")
    b = [
        ['C ', 'C*', 'M ', 'V ', 'V ', 'C '],
        ['?*', 'C ', '?*', '? ', 'M*', 'M*'],
        ['?*', 'V ', 'M*', '? ', 'C*', '? '],
    ]
    expect("isVisible(b, 1, 5)", isVisible(b, 1, 5), False)
    expect("isVisible(b, 0, 4)", isVisible(b, 0, 4), True)
    expect("isVisible(b, 0, 4)", isVisible(b, 0, 4), True)
    b = [
        ['? ', 'M ', 'M*', 'M ', 'M*'],
        ['C ', 'M*', 'M*', 'M ', 'M '],
        ['?*', '? ', 'M*', '? ', 'M '],
    ]
    expect("isVisible(b, 0, 1)", isVisible(b, 0, 1), False)
    expect("isVisible(b, 0, 3)", isVisible(b, 0, 3), False)
    expect("isVisible(b, 0, 1)", isVisible(b, 0, 1), False)
    b = [
        ['? ', 'M ', 'M*', 'M ', 'M*'],
        ['C ', 'M*', 'M*', 'M ', 'M '],
        ['?*', '? ', 'M*', '? ', 'M '],
    ]
    expect("isVisible(b, 2, 0)", isVisible(b, 2, 0), False)
    expect("isVisible(b, 0, 0)", isVisible(b, 0, 0), False)
    expect("isVisible(b, 0, 0)", isVisible(b, 0, 0), False)
    b = [
        ['V ', 'M*', 'V '],
        ['M*', 'C*', '?*'],
        ['?*', 'C ', '? '],
    ]
    expect("isVisible(b, 0, 1)", isVisible(b, 0, 1), False)
    expect("isVisible(b, 1, 2)", isVisible(b, 1, 2), False)
    expect("isVisible(b, 2, 0)", isVisible(b, 2, 0), False)
    b = [
        ['C ', 'M*', 'V '],
        ['M ', 'V ', 'C '],
        ['V ', 'C ', 'M '],
    ]
    expect("isVisible(b, 0, 1)", isVisible(b, 0, 1), False)
    expect("isVisible(b, 0, 2)", isVisible(b, 0, 2), True)
    expect("isVisible(b, 1, 2)", isVisible(b, 1, 2), False)
    b = [
        ['M*', 'C ', 'M ', 'C ', 'C '],
        ['? ', 'V ', '?*', 'V ', 'M*'],
        ['?*', 'C*', 'C*', 'M ', 'M '],
        ['V ', 'C ', 'C*', '?*', 'C*'],
    ]
    expect("isVisible(b, 1, 3)", isVisible(b, 1, 3), True)
    expect("isVisible(b, 2, 3)", isVisible(b, 2, 3), False)
    expect("isVisible(b, 0, 2)", isVisible(b, 0, 2), False)
    b = [
        ['C ', 'C*', 'M ', 'V ', 'V ', 'C '],
        ['?*', 'C ', '?*', '? ', 'M*', 'M*'],
        ['?*', 'V ', 'M*', '? ', 'C*', '? '],
    ]
    expect("isVisible(b, 1, 0)", isVisible(b, 1, 0), False)
    expect("isVisible(b, 0, 1)", isVisible(b, 0, 1), False)
    expect("isVisible(b, 2, 3)", isVisible(b, 2, 3), False)
    b = [
        ['M*', '?*', '?*', 'M*', 'M '],
        ['C*', 'C ', '?*', 'C ', '?*'],
        ['M*', 'V ', '?*', 'V ', 'C '],
    ]
    expect("isVisible(b, 0, 4)", isVisible(b, 0, 4), False)
    expect("isVisible(b, 1, 4)", isVisible(b, 1, 4), False)
    expect("isVisible(b, 1, 4)", isVisible(b, 1, 4), False)
    b = [
        ['M ', 'M*', 'M ', 'V ', 'V ', 'C '],
        ['C*', 'M ', 'V ', '?*', 'M ', 'C*'],
        ['? ', '?*', 'V ', 'M ', 'V ', '? '],
        ['M*', 'V ', 'C*', '?*', 'C ', 'C*'],
    ]
    expect("isVisible(b, 2, 1)", isVisible(b, 2, 1), False)
    expect("isVisible(b, 3, 4)", isVisible(b, 3, 4), False)
    expect("isVisible(b, 3, 0)", isVisible(b, 3, 0), False)
    b = [
        ['?*', 'M*', 'M*', 'M ', 'C ', 'V '],
        ['M*', 'C*', 'M*', 'M*', 'M ', 'M '],
        ['M*', '? ', '? ', 'M*', 'C ', 'C*'],
        ['C*', '? ', 'V ', '?*', '?*', '?*'],
        ['C*', '?*', '? ', 'C ', 'C ', 'C '],
    ]
    expect("isVisible(b, 2, 3)", isVisible(b, 2, 3), False)
    expect("isVisible(b, 2, 2)", isVisible(b, 2, 2), False)
    expect("isVisible(b, 2, 5)", isVisible(b, 2, 5), False)
    b = [
        ['M ', 'M*', 'M ', 'V ', 'V ', 'C '],
        ['C*', 'M ', 'V ', '?*', 'M ', 'C*'],
        ['? ', '?*', 'V ', 'M ', 'V ', '? '],
        ['M*', 'V ', 'C*', '?*', 'C ', 'C*'],
    ]
    expect("isVisible(b, 2, 4)", isVisible(b, 2, 4), True)
    expect("isVisible(b, 2, 4)", isVisible(b, 2, 4), True)
    expect("isVisible(b, 2, 4)", isVisible(b, 2, 4), True)
    b = [
        ['M*', 'C ', 'M ', 'C ', 'C '],
        ['? ', 'V ', '?*', 'V ', 'M*'],
        ['?*', 'C*', 'C*', 'M ', 'M '],
        ['V ', 'C ', 'C*', '?*', 'C*'],
    ]
    expect("isVisible(b, 1, 4)", isVisible(b, 1, 4), False)
    expect("isVisible(b, 1, 0)", isVisible(b, 1, 0), False)
    expect("isVisible(b, 0, 1)", isVisible(b, 0, 1), False)
    b = [
        ['C ', 'C*', 'M ', 'V ', 'V ', 'C '],
        ['?*', 'C ', '?*', '? ', 'M*', 'M*'],
        ['?*', 'V ', 'M*', '? ', 'C*', '? '],
    ]
    expect("isVisible(b, 1, 3)", isVisible(b, 1, 3), False)
    expect("isVisible(b, 0, 1)", isVisible(b, 0, 1), False)
    expect("isVisible(b, 0, 2)", isVisible(b, 0, 2), False)
    b = [
        ['?*', 'C ', 'M*', '?*'],
        ['C*', 'V ', 'V ', 'C '],
        ['C ', 'M*', 'V ', 'M '],
        ['C*', 'M ', 'C ', 'C*'],
        ['M*', 'M*', 'C*', 'C*'],
    ]
    expect("isVisible(b, 3, 1)", isVisible(b, 3, 1), False)
    expect("isVisible(b, 4, 1)", isVisible(b, 4, 1), False)
    expect("isVisible(b, 2, 3)", isVisible(b, 2, 3), False)
    b = [
        ['?*', '? ', '?*', 'M ', 'V '],
        ['? ', 'M ', 'M*', 'V ', 'M*'],
        ['C*', 'C*', '? ', 'M*', 'V '],
    ]
    expect("isVisible(b, 0, 0)", isVisible(b, 0, 0), False)
    expect("isVisible(b, 2, 1)", isVisible(b, 2, 1), False)
    expect("isVisible(b, 0, 3)", isVisible(b, 0, 3), False)
    b = [
        ['?*', '? ', '?*', 'M ', 'V '],
        ['? ', 'M ', 'M*', 'V ', 'M*'],
        ['C*', 'C*', '? ', 'M*', 'V '],
    ]
    expect("isVisible(b, 1, 1)", isVisible(b, 1, 1), False)
    expect("isVisible(b, 1, 3)", isVisible(b, 1, 3), True)
    expect("isVisible(b, 0, 3)", isVisible(b, 0, 3), False)
    b = [
        ['V ', 'M ', 'V ', '?*', 'C*'],
        ['V ', 'C ', 'C*', '? ', 'C '],
        ['M ', 'C ', 'M*', '?*', 'V '],
    ]
    expect("isVisible(b, 0, 4)", isVisible(b, 0, 4), False)
    expect("isVisible(b, 1, 3)", isVisible(b, 1, 3), False)
    expect("isVisible(b, 0, 4)", isVisible(b, 0, 4), False)
    b = [
        ['M ', 'M*', 'M ', 'V ', 'V ', 'C '],
        ['C*', 'M ', 'V ', '?*', 'M ', 'C*'],
        ['? ', '?*', 'V ', 'M ', 'V ', '? '],
        ['M*', 'V ', 'C*', '?*', 'C ', 'C*'],
    ]
    expect("isVisible(b, 3, 2)", isVisible(b, 3, 2), False)
    expect("isVisible(b, 3, 0)", isVisible(b, 3, 0), False)
    expect("isVisible(b, 2, 2)", isVisible(b, 2, 2), True)
    b = [
        ['V ', 'M ', 'V ', '?*', 'C*'],
        ['V ', 'C ', 'C*', '? ', 'C '],
        ['M ', 'C ', 'M*', '?*', 'V '],
    ]
    expect("isVisible(b, 2, 0)", isVisible(b, 2, 0), False)
    expect("isVisible(b, 0, 1)", isVisible(b, 0, 1), False)
    expect("isVisible(b, 0, 2)", isVisible(b, 0, 2), True)
    b = [
        ['?*', 'V ', 'C*', 'C*'],
        ['M*', 'M ', 'M*', 'C*'],
        ['M*', 'C ', 'C*', 'C '],
        ['C ', 'C ', 'M*', 'V '],
    ]
    expect("isVisible(b, 2, 0)", isVisible(b, 2, 0), False)
    expect("isVisible(b, 3, 1)", isVisible(b, 3, 1), False)
    expect("isVisible(b, 1, 1)", isVisible(b, 1, 1), False)
    b = [
        ['M*', 'V ', 'C*', 'C*', 'V '],
        ['M*', 'V ', 'M ', '?*', 'M*'],
        ['?*', 'M ', '? ', 'M ', 'V '],
        ['?*', '?*', 'C ', '? ', 'C '],
    ]
    expect("isVisible(b, 3, 0)", isVisible(b, 3, 0), False)
    expect("isVisible(b, 3, 4)", isVisible(b, 3, 4), False)
    expect("isVisible(b, 0, 0)", isVisible(b, 0, 0), False)
    b = [
        ['M*', '?*', '?*', 'M*', 'M '],
        ['C*', 'C ', '?*', 'C ', '?*'],
        ['M*', 'V ', '?*', 'V ', 'C '],
    ]
    expect("isVisible(b, 1, 1)", isVisible(b, 1, 1), False)
    expect("isVisible(b, 2, 2)", isVisible(b, 2, 2), False)
    expect("isVisible(b, 0, 2)", isVisible(b, 0, 2), False)
    b = [
        ['?*', 'C ', 'M*', '?*'],
        ['C*', 'V ', 'V ', 'C '],
        ['C ', 'M*', 'V ', 'M '],
        ['C*', 'M ', 'C ', 'C*'],
        ['M*', 'M*', 'C*', 'C*'],
    ]
    expect("isVisible(b, 1, 1)", isVisible(b, 1, 1), True)
    expect("isVisible(b, 2, 1)", isVisible(b, 2, 1), False)
    expect("isVisible(b, 1, 0)", isVisible(b, 1, 0), False)

# Run the self-tests, then start the game.
def main():
    test_isMine()
    test_numMines()
    test_isVisible()
    if failures > 0:
        print(failures, "self-tests failed. Fix them before playing.")
        close()
        return
    resize(800, 600)
    setAutoUpdate(False)
    loadPictures()
    play()

main()
