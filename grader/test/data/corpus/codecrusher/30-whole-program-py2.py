# Name: Ruth Abebe
# Student number: 30211773
# Description: codeCrusher game with the graphics code from class

from SimpleGraphics import *
import random

EMPTY = -1
SPECIAL = 6


def createBoard(rows, cols, symbols):
    cells = [[] for n in range(rows)]
    for m in range(cols):
        for n in range(rows):
            cells[n].append(random.randrange(symbols))
    return cells


def swap(board, r1, c1, r2, c2):
    was = board[r1][c1]
    now = board[r2][c2]
    board[r1][c1] = now
    board[r2][c2] = was


def clearAll(board, symbol):
    n = 0
    while n < len(board):
        for m in range(len(board[n])):
            if board[n][m] == symbol:
                board[n][m] = EMPTY
        n += 1


# checks the three places the line could start
def vLineAt(board, row, col):
    cells = [line[col] for line in board]
    starts = [n for n in range(row - 2, row + 1) if 0 <= n <= len(cells) - 3]
    for n in starts:
        if min(cells[n:n + 3]) == max(cells[n:n + 3]):
            return True
    return False


def hLineAt(board, row, col):
    cells = board[row]
    for m in range(col - 2, col + 1):
        if m >= 0 and cells[m] == cells[m + 1] and cells[m] == cells[m + 2]:
            return True
    return False


def canSwap(board, r1, c1, r2, c2):
    swap(board, r1, c1, r2, c2)
    here = vLineAt(board, r1, c1) or hLineAt(board, r1, c1)
    there = vLineAt(board, r2, c2) or hLineAt(board, r2, c2)
    print "canSwap", here, there
    swap(board, r1, c1, r2, c2)
    return here or there


def hint(board):
    for n in range(len(board)):
        for m in range(len(board[n])):
            for move in ([n, m, n - 1, m], [n, m, n, m - 1]):
                if -1 not in move and canSwap(board, move[0], move[1], move[2], move[3]):
                    return move
    return [-1, -1, -1, -1]

##############################################################################
#  The rest of this file is provided. Do not change anything below this line.
##############################################################################

TILE = 48
MARGIN = 60

images = {}
failures = 0
wasDown = False
selected = None
points = 0
turns = 35

PALETTE = {
    "a": (21, 248, 167),
    "b": (72, 154, 13),
    "c": (15, 198, 173),
    "d": (244, 60, 253),
    "e": (21, 103, 84),
    "f": (6, 152, 160),
    "g": (37, 15, 235),
    "h": (201, 151, 7),
    "i": (219, 127, 249),
    "j": (221, 237, 22),
    "k": (200, 91, 115),
    "l": (165, 53, 122),
    "m": (132, 242, 153),
    "n": (255, 4, 148),
    "o": (0, 11, 60),
    "p": (161, 249, 113),
}

PIC_PIECE0 = [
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

PIC_PIECE1 = [
    ".....................gggggg.....................",
    ".................hhhhggggggghhh.................",
    "..............iiihhhhggggggghhhhii..............",
    "............jiiiihhhhggggggghhhhiiii............",
    "...........jjiiiihhhhggggggghhhhiiiij...........",
    ".........jjjjiiiihhhhggggggghhhhiiiijjj.........",
    "........kjjjjiiiihhhhggggggghhhhiiiijjjj........",
    ".......jjiiiihhhhggggfffffffgggghhhhiiiij.......",
    "......jjjiiiihhhhggggfffffffgggghhhhiiiijj......",
    ".....jjjjiiiihhhhggggfffffffgggghhhhiiiijjj.....",
    ".....jjjjiiiihhhhggggfffffffgggghhhhiiiijjj.....",
    "....kjjjjiiiihhhhggggfffffffgggghhhhiiiijjjj....",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..jjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijj..",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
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
    "..jjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijj..",
    "..jjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijj..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "....kjjjjiiiihhhhggggfffffffgggghhhhiiiijjjj....",
    ".....jjjjiiiihhhhggggfffffffgggghhhhiiiijjj.....",
    ".....jjjjiiiihhhhggggfffffffgggghhhhiiiijjj.....",
    "......jjjiiiihhhhggggfffffffgggghhhhiiiijj......",
    ".......jjiiiihhhhggggfffffffgggghhhhiiiij.......",
    "........jiiiihhhhggggfffffffgggghhhhiiii........",
    ".........jjjjiiiihhhhggggggghhhhiiiijjj.........",
    "...........jjiiiihhhhggggggghhhhiiiij...........",
    "............jiiiihhhhggggggghhhhiiii............",
    "..............iiihhhhggggggghhhhii..............",
    ".................hhhhggggggghhh.................",
    ".....................gggggg.....................",
]

PIC_PIECE2 = [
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

PIC_PIECE3 = [
    ".....................llkkkl.....................",
    ".................mmllkkjjjkkllm.................",
    "..............onnmmllkkjjjkkllmmnn..............",
    "............poonnmmllkkjjjkkllmmnnoo............",
    "...........oonnmmllkkjjiiijjkkllmmnno...........",
    ".........ppoonnmmllkkjjiiijjkkllmmnnoop.........",
    "........appoonnmmllkkjjiiijjkkllmmnnoopp........",
    ".......ppoonnmmllkkjjiihhhiijjkkllmmnnoop.......",
    "......appoonnmmllkkjjiihhhiijjkkllmmnnoopp......",
    ".....aappoonnmmllkkjjiihhhiijjkkllmmnnooppa.....",
    ".....ppoonnmmllkkjjiihhggghhiijjkkllmmnnoop.....",
    "....appoonnmmllkkjjiihhggghhiijjkkllmmnnoopp....",
    "...aappoonnmmllkkjjiihhggghhiijjkkllmmnnooppa...",
    "...ppoonnmmllkkjjiihhggfffgghhiijjkkllmmnnoop...",
    "..appoonnmmllkkjjiihhggfffgghhiijjkkllmmnnoopp..",
    "..appoonnmmllkkjjiihhggfffgghhiijjkkllmmnnoopp..",
    "..poonnmmllkkjjiihhggffeeeffgghhiijjkkllmmnnoo..",
    ".ppoonnmmllkkjjiihhggffeeeffgghhiijjkkllmmnnoop.",
    ".ppoonnmmllkkjjiihhggffeeeffgghhiijjkkllmmnnoop.",
    ".oonnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnno.",
    ".oonnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnno.",
    "poonnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnnoo",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    "onnmmllkkjjiihhggffeeddcccddeeffgghhiijjkkllmmnn",
    ".oonnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnno.",
    ".oonnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnno.",
    ".oonnmmllkkjjiihhggffeedddeeffgghhiijjkkllmmnno.",
    ".ppoonnmmllkkjjiihhggffeeeffgghhiijjkkllmmnnoop.",
    "..poonnmmllkkjjiihhggffeeeffgghhiijjkkllmmnnoo..",
    "..poonnmmllkkjjiihhggffeeeffgghhiijjkkllmmnnoo..",
    "..appoonnmmllkkjjiihhggfffgghhiijjkkllmmnnoopp..",
    "...ppoonnmmllkkjjiihhggfffgghhiijjkkllmmnnoop...",
    "...ppoonnmmllkkjjiihhggfffgghhiijjkkllmmnnoop...",
    "....appoonnmmllkkjjiihhggghhiijjkkllmmnnoopp....",
    ".....ppoonnmmllkkjjiihhggghhiijjkkllmmnnoop.....",
    ".....ppoonnmmllkkjjiihhggghhiijjkkllmmnnoop.....",
    "......appoonnmmllkkjjiihhhiijjkkllmmnnoopp......",
    ".......ppoonnmmllkkjjiihhhiijjkkllmmnnoop.......",
    "........poonnmmllkkjjiihhhiijjkkllmmnnoo........",
    ".........ppoonnmmllkkjjiiijjkkllmmnnoop.........",
    "...........oonnmmllkkjjiiijjkkllmmnno...........",
    "............onnmmllkkjjiiijjkkllmmnn............",
    "..............onnmmllkkjjjkkllmmnn..............",
    ".................mmllkkjjjkkllm.................",
    ".....................kkjjjk.....................",
]

PIC_PIECE4 = [
    ".....................hggggg.....................",
    ".................iihhhggggghhhi.................",
    "..............jjiiihhhggggghhhiiij..............",
    "............kjjjiiihhhggggghhhiiijjj............",
    "...........jjiiihhhgggfffffggghhhiiij...........",
    ".........kjjjiiihhhgggfffffggghhhiiijjj.........",
    "........kkjjjiiihhhgggfffffggghhhiiijjjk........",
    ".......kkkjjjiiihhhgggfffffggghhhiiijjjkk.......",
    "......lkkkjjjiiihhhgggfffffggghhhiiijjjkkk......",
    ".....llkkkjjjiiihhhgggfffffggghhhiiijjjkkkl.....",
    ".....llkkkjjjiiihhhgggfffffggghhhiiijjjkkkl.....",
    "....kkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkk....",
    "...lkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkk...",
    "...lkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkk...",
    "..llkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkl..",
    "..llkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkl..",
    "..llkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkl..",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    "..llkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkl..",
    "..llkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkl..",
    "..llkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkl..",
    "...lkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkk...",
    "...lkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkk...",
    "....kkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkk....",
    ".....kkjjjiiihhhgggfffeeeeefffggghhhiiijjjk.....",
    ".....llkkkjjjiiihhhgggfffffggghhhiiijjjkkkl.....",
    "......lkkkjjjiiihhhgggfffffggghhhiiijjjkkk......",
    ".......kkkjjjiiihhhgggfffffggghhhiiijjjkk.......",
    "........kkjjjiiihhhgggfffffggghhhiiijjjk........",
    ".........kjjjiiihhhgggfffffggghhhiiijjj.........",
    "...........jjiiihhhgggfffffggghhhiiij...........",
    "............jiiihhhgggfffffggghhhiii............",
    "..............jjiiihhhggggghhhiiij..............",
    ".................iihhhggggghhhi.................",
    ".....................hggggg.....................",
]

PIC_PIECE5 = [
    ".....................bbbbbb.....................",
    ".................bbbaaaaaaaaabb.................",
    "..............cbbbbbaaaaaaaaabbbbb..............",
    "............bbbaaaaapppppppppaaaaabb............",
    "...........bbbbaaaaapppppppppaaaaabbb...........",
    ".........baaaaapppppooooooooopppppaaaaa.........",
    "........bbaaaaapppppooooooooopppppaaaaab........",
    ".......aaapppppooooonnnnnnnnnooooopppppaa.......",
    "......aaaapppppooooonnnnnnnnnooooopppppaaa......",
    ".....pppppooooonnnnnmmmmmmmmmnnnnnooooopppp.....",
    ".....pppppooooonnnnnmmmmmmmmmnnnnnooooopppp.....",
    "....pooooonnnnnmmmmmlllllllllmmmmmnnnnnooooo....",
    "...ppooooonnnnnmmmmmlllllllllmmmmmnnnnnooooop...",
    "...oonnnnnmmmmmlllllkkkkkkkkklllllmmmmmnnnnno...",
    "..ooonnnnnmmmmmlllllkkkkkkkkklllllmmmmmnnnnnoo..",
    "..nnnmmmmmlllllkkkkkjjjjjjjjjkkkkklllllmmmmmnn..",
    "..nnnmmmmmlllllkkkkkjjjjjjjjjkkkkklllllmmmmmnn..",
    ".mmmmlllllkkkkkjjjjjiiiiiiiiijjjjjkkkkklllllmmm.",
    ".mmmmlllllkkkkkjjjjjiiiiiiiiijjjjjkkkkklllllmmm.",
    ".llllkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkklll.",
    ".llllkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkklll.",
    "kkkkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkkkk",
    "kkkkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkkkk",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "kkkkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkkkk",
    ".kkkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkkk.",
    ".llllkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkklll.",
    ".llllkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkklll.",
    ".mmmmlllllkkkkkjjjjjiiiiiiiiijjjjjkkkkklllllmmm.",
    "..mmmlllllkkkkkjjjjjiiiiiiiiijjjjjkkkkklllllmm..",
    "..nnnmmmmmlllllkkkkkjjjjjjjjjkkkkklllllmmmmmnn..",
    "..nnnmmmmmlllllkkkkkjjjjjjjjjkkkkklllllmmmmmnn..",
    "...oonnnnnmmmmmlllllkkkkkkkkklllllmmmmmnnnnno...",
    "...oonnnnnmmmmmlllllkkkkkkkkklllllmmmmmnnnnno...",
    "....pooooonnnnnmmmmmlllllllllmmmmmnnnnnooooo....",
    ".....ooooonnnnnmmmmmlllllllllmmmmmnnnnnoooo.....",
    ".....pppppooooonnnnnmmmmmmmmmnnnnnooooopppp.....",
    "......ppppooooonnnnnmmmmmmmmmnnnnnoooooppp......",
    ".......aaapppppooooonnnnnnnnnooooopppppaa.......",
    "........aapppppooooonnnnnnnnnooooopppppa........",
    ".........baaaaapppppooooooooopppppaaaaa.........",
    "...........aaaapppppooooooooopppppaaa...........",
    "............bbbaaaaapppppppppaaaaabb............",
    "..............baaaaapppppppppaaaaa..............",
    ".................bbbaaaaaaaaabb.................",
    ".....................aaaaaa.....................",
]

PIC_PIECE6 = [
    ".....................oooooo.....................",
    ".................nnnnnnnnnnnnnn.................",
    "..............ooonnnnnnnnnnnnnnnoo..............",
    "............ooooonnnnnnnnnnnnnnnoooo............",
    "...........oooooonnnnnnnnnnnnnnnooooo...........",
    ".........nnnnnnnnmmmmmmmmmmmmmmmnnnnnnn.........",
    "........onnnnnnnnmmmmmmmmmmmmmmmnnnnnnnn........",
    ".......oonnnnnnnnmmmmmmmmmmmmmmmnnnnnnnno.......",
    "......ooonnnnnnnnmmmmmmmmmmmmmmmnnnnnnnnoo......",
    ".....nnnnmmmmmmmmlllllllllllllllmmmmmmmmnnn.....",
    ".....nnnnmmmmmmmmlllllllllllllllmmmmmmmmnnn.....",
    "....nnnnnmmmmmmmmlllllllllllllllmmmmmmmmnnnn....",
    "...nnnnnnmmmmmmmmlllllllllllllllmmmmmmmmnnnnn...",
    "...mmmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmmm...",
    "..mmmmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmmmm..",
    "..mmmmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmmmm..",
    "..mmmmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmmmm..",
    ".llllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllllll.",
    ".llllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllllll.",
    ".llllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllllll.",
    ".llllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllllll.",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    "lkkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkkk",
    ".kkkkkkkkjjjjjjjjiiiiiiiiiiiiiiijjjjjjjjkkkkkkk.",
    ".llllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllllll.",
    ".llllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllllll.",
    ".llllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkklllllll.",
    "..lllllllkkkkkkkkjjjjjjjjjjjjjjjkkkkkkkkllllll..",
    "..mmmmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmmmm..",
    "..mmmmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmmmm..",
    "...mmmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmmm...",
    "...mmmmmmllllllllkkkkkkkkkkkkkkkllllllllmmmmm...",
    "....nnnnnmmmmmmmmlllllllllllllllmmmmmmmmnnnn....",
    ".....nnnnmmmmmmmmlllllllllllllllmmmmmmmmnnn.....",
    ".....nnnnmmmmmmmmlllllllllllllllmmmmmmmmnnn.....",
    "......nnnmmmmmmmmlllllllllllllllmmmmmmmmnn......",
    ".......oonnnnnnnnmmmmmmmmmmmmmmmnnnnnnnno.......",
    "........onnnnnnnnmmmmmmmmmmmmmmmnnnnnnnn........",
    ".........nnnnnnnnmmmmmmmmmmmmmmmnnnnnnn.........",
    "...........nnnnnnmmmmmmmmmmmmmmmnnnnn...........",
    "............ooooonnnnnnnnnnnnnnnoooo............",
    "..............ooonnnnnnnnnnnnnnnoo..............",
    ".................nnnnnnnnnnnnnn.................",
    ".....................nnnnnn.....................",
]

PIC_SPARK0 = [
    ".....................iiiiii.....................",
    ".................jjjjiiiiiiijjj.................",
    "..............kkkjjjjiiiiiiijjjjkk..............",
    "............lkkkkjjjjiiiiiiijjjjkkkk............",
    "...........llkkkkjjjjiiiiiiijjjjkkkkl...........",
    ".........kkkkjjjjiiiihhhhhhhiiiijjjjkkk.........",
    "........lkkkkjjjjiiiihhhhhhhiiiijjjjkkkk........",
    ".......llkkkkjjjjiiiihhhhhhhiiiijjjjkkkkl.......",
    "......lllkkkkjjjjiiiihhhhhhhiiiijjjjkkkkll......",
    ".....llllkkkkjjjjiiiihhhhhhhiiiijjjjkkkklll.....",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    "....lkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkk....",
    "...llkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkl...",
    "...llkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkl...",
    "..lllkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkll..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "...llkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkl...",
    "...llkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkl...",
    "....lkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkk....",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    "......lllkkkkjjjjiiiihhhhhhhiiiijjjjkkkkll......",
    ".......llkkkkjjjjiiiihhhhhhhiiiijjjjkkkkl.......",
    "........lkkkkjjjjiiiihhhhhhhiiiijjjjkkkk........",
    ".........kkkkjjjjiiiihhhhhhhiiiijjjjkkk.........",
    "...........kkjjjjiiiihhhhhhhiiiijjjjk...........",
    "............lkkkkjjjjiiiiiiijjjjkkkk............",
    "..............kkkjjjjiiiiiiijjjjkk..............",
    ".................jjjjiiiiiiijjj.................",
    ".....................iiiiii.....................",
]

PIC_SPARK1 = [
    ".....................gggggg.....................",
    ".................hhhhggggggghhh.................",
    "..............iiihhhhggggggghhhhii..............",
    "............jiiiihhhhggggggghhhhiiii............",
    "...........jjiiiihhhhggggggghhhhiiiij...........",
    ".........jjjjiiiihhhhggggggghhhhiiiijjj.........",
    "........kjjjjiiiihhhhggggggghhhhiiiijjjj........",
    ".......jjiiiihhhhggggfffffffgggghhhhiiiij.......",
    "......jjjiiiihhhhggggfffffffgggghhhhiiiijj......",
    ".....jjjjiiiihhhhggggfffffffgggghhhhiiiijjj.....",
    ".....jjjjiiiihhhhggggfffffffgggghhhhiiiijjj.....",
    "....kjjjjiiiihhhhggggfffffffgggghhhhiiiijjjj....",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..jjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijj..",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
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
    "..jjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijj..",
    "..jjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijj..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "....kjjjjiiiihhhhggggfffffffgggghhhhiiiijjjj....",
    ".....jjjjiiiihhhhggggfffffffgggghhhhiiiijjj.....",
    ".....jjjjiiiihhhhggggfffffffgggghhhhiiiijjj.....",
    "......jjjiiiihhhhggggfffffffgggghhhhiiiijj......",
    ".......jjiiiihhhhggggfffffffgggghhhhiiiij.......",
    "........jiiiihhhhggggfffffffgggghhhhiiii........",
    ".........jjjjiiiihhhhggggggghhhhiiiijjj.........",
    "...........jjiiiihhhhggggggghhhhiiiij...........",
    "............jiiiihhhhggggggghhhhiiii............",
    "..............iiihhhhggggggghhhhii..............",
    ".................hhhhggggggghhh.................",
    ".....................gggggg.....................",
]

PIC_SPARK2 = [
    ".....................hggggg.....................",
    ".................hhgggfffffgggh.................",
    "..............iihhhgggfffffggghhhi..............",
    "............jiiihhhgggfffffggghhhiii............",
    "...........jjiiihhhgggfffffggghhhiiij...........",
    ".........kjjjiiihhhgggfffffggghhhiiijjj.........",
    "........kkjjjiiihhhgggfffffggghhhiiijjjk........",
    ".......kkkjjjiiihhhgggfffffggghhhiiijjjkk.......",
    "......lkkkjjjiiihhhgggfffffggghhhiiijjjkkk......",
    ".....kkjjjiiihhhgggfffeeeeefffggghhhiiijjjk.....",
    ".....kkjjjiiihhhgggfffeeeeefffggghhhiiijjjk.....",
    "....kkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkk....",
    "...lkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkk...",
    "...lkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkk...",
    "..llkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkl..",
    "..llkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkl..",
    "..llkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkl..",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    "..kkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjk..",
    "..llkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkl..",
    "..llkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkl..",
    "...lkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkk...",
    "...lkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkk...",
    "....kkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkk....",
    ".....kkjjjiiihhhgggfffeeeeefffggghhhiiijjjk.....",
    ".....kkjjjiiihhhgggfffeeeeefffggghhhiiijjjk.....",
    "......kjjjiiihhhgggfffeeeeefffggghhhiiijjj......",
    ".......kkkjjjiiihhhgggfffffggghhhiiijjjkk.......",
    "........kkjjjiiihhhgggfffffggghhhiiijjjk........",
    ".........kjjjiiihhhgggfffffggghhhiiijjj.........",
    "...........jjiiihhhgggfffffggghhhiiij...........",
    "............jiiihhhgggfffffggghhhiii............",
    "..............iihhhgggfffffggghhhi..............",
    ".................hhgggfffffgggh.................",
    ".....................gfffff.....................",
]

PIC_SPARK3 = [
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

PIC_SPARK4 = [
    ".....................ihhhhh.....................",
    ".................iihhhggggghhhi.................",
    "..............jjiiihhhggggghhhiiij..............",
    "............kjjjiiihhhggggghhhiiijjj............",
    "...........kkjjjiiihhhggggghhhiiijjjk...........",
    ".........lkkkjjjiiihhhggggghhhiiijjjkkk.........",
    "........llkkkjjjiiihhhggggghhhiiijjjkkkl........",
    ".......kkkjjjiiihhhgggfffffggghhhiiijjjkk.......",
    "......lkkkjjjiiihhhgggfffffggghhhiiijjjkkk......",
    ".....llkkkjjjiiihhhgggfffffggghhhiiijjjkkkl.....",
    ".....llkkkjjjiiihhhgggfffffggghhhiiijjjkkkl.....",
    "....lllkkkjjjiiihhhgggfffffggghhhiiijjjkkkll....",
    "...mlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklll...",
    "...lkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkk...",
    "..llkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkl..",
    "..llkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkl..",
    "..llkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkl..",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    ".kkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkk.",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    "..llkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkl..",
    "..llkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkl..",
    "..llkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkl..",
    "...lkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkk...",
    "...lkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkk...",
    "....lllkkkjjjiiihhhgggfffffggghhhiiijjjkkkll....",
    ".....llkkkjjjiiihhhgggfffffggghhhiiijjjkkkl.....",
    ".....llkkkjjjiiihhhgggfffffggghhhiiijjjkkkl.....",
    "......lkkkjjjiiihhhgggfffffggghhhiiijjjkkk......",
    ".......kkkjjjiiihhhgggfffffggghhhiiijjjkk.......",
    "........kkjjjiiihhhgggfffffggghhhiiijjjk........",
    ".........lkkkjjjiiihhhggggghhhiiijjjkkk.........",
    "...........kkjjjiiihhhggggghhhiiijjjk...........",
    "............kjjjiiihhhggggghhhiiijjj............",
    "..............jjiiihhhggggghhhiiij..............",
    ".................iihhhggggghhhi.................",
    ".....................hggggg.....................",
]

PIC_SPARK5 = [
    ".....................hhhhhh.....................",
    ".................iiihhhhhhhhhii.................",
    "..............jiiiiihhhhhhhhhiiiii..............",
    "............jjjiiiiihhhhhhhhhiiiiijj............",
    "...........jjjjiiiiihhhhhhhhhiiiiijjj...........",
    ".........kjjjjjiiiiihhhhhhhhhiiiiijjjjj.........",
    "........kkjjjjjiiiiihhhhhhhhhiiiiijjjjjk........",
    ".......jjjiiiiihhhhhggggggggghhhhhiiiiijj.......",
    "......jjjjiiiiihhhhhggggggggghhhhhiiiiijjj......",
    ".....jjjjjiiiiihhhhhggggggggghhhhhiiiiijjjj.....",
    ".....jjjjjiiiiihhhhhggggggggghhhhhiiiiijjjj.....",
    "....kjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjj....",
    "...kkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjk...",
    "...kkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjk...",
    "..kkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkk..",
    "..kkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkk..",
    "..jjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijj..",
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
    "..jjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijj..",
    "..kkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkk..",
    "...kkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjk...",
    "...kkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjk...",
    "....kjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjj....",
    ".....jjjjjiiiiihhhhhggggggggghhhhhiiiiijjjj.....",
    ".....jjjjjiiiiihhhhhggggggggghhhhhiiiiijjjj.....",
    "......jjjjiiiiihhhhhggggggggghhhhhiiiiijjj......",
    ".......jjjiiiiihhhhhggggggggghhhhhiiiiijj.......",
    "........jjiiiiihhhhhggggggggghhhhhiiiiij........",
    ".........kjjjjjiiiiihhhhhhhhhiiiiijjjjj.........",
    "...........jjjjiiiiihhhhhhhhhiiiiijjj...........",
    "............jjjiiiiihhhhhhhhhiiiiijj............",
    "..............jiiiiihhhhhhhhhiiiii..............",
    ".................iiihhhhhhhhhii.................",
    ".....................hhhhhh.....................",
]

PIC_SPARK6 = [
    ".....................kkkkkk.....................",
    ".................kkkkjjjjjjjkkk.................",
    "..............lllkkkkjjjjjjjkkkkll..............",
    "............mllllkkkkjjjjjjjkkkkllll............",
    "...........mmllllkkkkjjjjjjjkkkkllllm...........",
    ".........llllkkkkjjjjiiiiiiijjjjkkkklll.........",
    "........mllllkkkkjjjjiiiiiiijjjjkkkkllll........",
    ".......mmllllkkkkjjjjiiiiiiijjjjkkkkllllm.......",
    "......mmmllllkkkkjjjjiiiiiiijjjjkkkkllllmm......",
    ".....llllkkkkjjjjiiiihhhhhhhiiiijjjjkkkklll.....",
    ".....llllkkkkjjjjiiiihhhhhhhiiiijjjjkkkklll.....",
    "....mllllkkkkjjjjiiiihhhhhhhiiiijjjjkkkkllll....",
    "...mmllllkkkkjjjjiiiihhhhhhhiiiijjjjkkkkllllm...",
    "...llkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkl...",
    "..lllkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkll..",
    "..lllkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkll..",
    "..lllkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkll..",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..lllkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkll..",
    "..lllkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkll..",
    "...llkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkl...",
    "...llkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkl...",
    "....mllllkkkkjjjjiiiihhhhhhhiiiijjjjkkkkllll....",
    ".....llllkkkkjjjjiiiihhhhhhhiiiijjjjkkkklll.....",
    ".....llllkkkkjjjjiiiihhhhhhhiiiijjjjkkkklll.....",
    "......lllkkkkjjjjiiiihhhhhhhiiiijjjjkkkkll......",
    ".......mmllllkkkkjjjjiiiiiiijjjjkkkkllllm.......",
    "........mllllkkkkjjjjiiiiiiijjjjkkkkllll........",
    ".........llllkkkkjjjjiiiiiiijjjjkkkklll.........",
    "...........llkkkkjjjjiiiiiiijjjjkkkkl...........",
    "............mllllkkkkjjjjjjjkkkkllll............",
    "..............lllkkkkjjjjjjjkkkkll..............",
    ".................kkkkjjjjjjjkkk.................",
    ".....................jjjjjj.....................",
]

PIC_SPARK7 = [
    ".....................nnnnnn.....................",
    ".................nnnnnnnnnnnnnn.................",
    "..............oonnnnnnnnnnnnnnnnno..............",
    "............oooonnnnnnnnnnnnnnnnnooo............",
    "...........ooooonnnnnnnnnnnnnnnnnoooo...........",
    ".........nnnnnnnmmmmmmmmmmmmmmmmmnnnnnn.........",
    "........nnnnnnnnmmmmmmmmmmmmmmmmmnnnnnnn........",
    ".......nnnnnnnnnmmmmmmmmmmmmmmmmmnnnnnnnn.......",
    "......onnnnnnnnnmmmmmmmmmmmmmmmmmnnnnnnnnn......",
    ".....oonnnnnnnnnmmmmmmmmmmmmmmmmmnnnnnnnnno.....",
    ".....nnmmmmmmmmmlllllllllllllllllmmmmmmmmmn.....",
    "....nnnmmmmmmmmmlllllllllllllllllmmmmmmmmmnn....",
    "...nnnnmmmmmmmmmlllllllllllllllllmmmmmmmmmnnn...",
    "...nnnnmmmmmmmmmlllllllllllllllllmmmmmmmmmnnn...",
    "..nnnnnmmmmmmmmmlllllllllllllllllmmmmmmmmmnnnn..",
    "..mmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmm..",
    "..mmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmm..",
    ".mmmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmmm.",
    ".mmmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmmm.",
    ".mmmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmmm.",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    ".mmmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmmm.",
    ".mmmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmmm.",
    "..mmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmm..",
    "..mmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmm..",
    "..mmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmm..",
    "...nnnnmmmmmmmmmlllllllllllllllllmmmmmmmmmnnn...",
    "...nnnnmmmmmmmmmlllllllllllllllllmmmmmmmmmnnn...",
    "....nnnmmmmmmmmmlllllllllllllllllmmmmmmmmmnn....",
    ".....nnmmmmmmmmmlllllllllllllllllmmmmmmmmmn.....",
    ".....nnmmmmmmmmmlllllllllllllllllmmmmmmmmmn.....",
    "......onnnnnnnnnmmmmmmmmmmmmmmmmmnnnnnnnnn......",
    ".......nnnnnnnnnmmmmmmmmmmmmmmmmmnnnnnnnn.......",
    "........nnnnnnnnmmmmmmmmmmmmmmmmmnnnnnnn........",
    ".........nnnnnnnmmmmmmmmmmmmmmmmmnnnnnn.........",
    "...........nnnnnmmmmmmmmmmmmmmmmmnnnn...........",
    "............oooonnnnnnnnnnnnnnnnnooo............",
    "..............oonnnnnnnnnnnnnnnnno..............",
    ".................nnnnnnnnnnnnnn.................",
    ".....................nnnnnn.....................",
]

PIC_SPARK8 = [
    ".....................mlllll.....................",
    ".................mmlllkkkkklllm.................",
    "..............nnmmmlllkkkkklllmmmn..............",
    "............onnnmmmlllkkkkklllmmmnnn............",
    "...........nnmmmlllkkkjjjjjkkklllmmmn...........",
    ".........onnnmmmlllkkkjjjjjkkklllmmmnnn.........",
    "........oonnnmmmlllkkkjjjjjkkklllmmmnnno........",
    ".......nnnmmmlllkkkjjjiiiiijjjkkklllmmmnn.......",
    "......onnnmmmlllkkkjjjiiiiijjjkkklllmmmnnn......",
    ".....oonnnmmmlllkkkjjjiiiiijjjkkklllmmmnnno.....",
    ".....nnmmmlllkkkjjjiiihhhhhiiijjjkkklllmmmn.....",
    "....nnnmmmlllkkkjjjiiihhhhhiiijjjkkklllmmmnn....",
    "...onnnmmmlllkkkjjjiiihhhhhiiijjjkkklllmmmnnn...",
    "...nmmmlllkkkjjjiiihhhggggghhhiiijjjkkklllmmm...",
    "..nnmmmlllkkkjjjiiihhhggggghhhiiijjjkkklllmmmn..",
    "..nnmmmlllkkkjjjiiihhhggggghhhiiijjjkkklllmmmn..",
    "..mmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllm..",
    ".mmmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllmm.",
    ".mmmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllmm.",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    "mlllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkklll",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    ".mmmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllmm.",
    "..mmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllm..",
    "..mmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllm..",
    "..nnmmmlllkkkjjjiiihhhggggghhhiiijjjkkklllmmmn..",
    "...nmmmlllkkkjjjiiihhhggggghhhiiijjjkkklllmmm...",
    "...nmmmlllkkkjjjiiihhhggggghhhiiijjjkkklllmmm...",
    "....nnnmmmlllkkkjjjiiihhhhhiiijjjkkklllmmmnn....",
    ".....nnmmmlllkkkjjjiiihhhhhiiijjjkkklllmmmn.....",
    ".....nnmmmlllkkkjjjiiihhhhhiiijjjkkklllmmmn.....",
    "......onnnmmmlllkkkjjjiiiiijjjkkklllmmmnnn......",
    ".......nnnmmmlllkkkjjjiiiiijjjkkklllmmmnn.......",
    "........nnmmmlllkkkjjjiiiiijjjkkklllmmmn........",
    ".........onnnmmmlllkkkjjjjjkkklllmmmnnn.........",
    "...........nnmmmlllkkkjjjjjkkklllmmmn...........",
    "............nmmmlllkkkjjjjjkkklllmmm............",
    "..............nnmmmlllkkkkklllmmmn..............",
    ".................mmlllkkkkklllm.................",
    ".....................lkkkkk.....................",
]

PIC_SPARK9 = [
    ".....................llllll.....................",
    ".................lkkkkkkkkkkkkk.................",
    "..............llllkkkkkkkkkkkkklll..............",
    "............llllllkkkkkkkkkkkkklllll............",
    "...........lllllllkkkkkkkkkkkkkllllll...........",
    ".........mmlllllllkkkkkkkkkkkkklllllllm.........",
    "........mmmlllllllkkkkkkkkkkkkklllllllmm........",
    ".......llllkkkkkkkjjjjjjjjjjjjjkkkkkkklll.......",
    "......lllllkkkkkkkjjjjjjjjjjjjjkkkkkkkllll......",
    ".....llllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllll.....",
    ".....llllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllll.....",
    "....lllllllkkkkkkkjjjjjjjjjjjjjkkkkkkkllllll....",
    "...mlllllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllllll...",
    "...lkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkk...",
    "..llkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkl..",
    "..llkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkl..",
    "..llkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkl..",
    ".lllkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkll.",
    ".lllkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkll.",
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
    ".lllkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkll.",
    "..llkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkl..",
    "..llkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkl..",
    "..llkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkkl..",
    "...lkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkk...",
    "...lkkkkkkkjjjjjjjiiiiiiiiiiiiijjjjjjjkkkkkkk...",
    "....lllllllkkkkkkkjjjjjjjjjjjjjkkkkkkkllllll....",
    ".....llllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllll.....",
    ".....llllllkkkkkkkjjjjjjjjjjjjjkkkkkkklllll.....",
    "......lllllkkkkkkkjjjjjjjjjjjjjkkkkkkkllll......",
    ".......llllkkkkkkkjjjjjjjjjjjjjkkkkkkklll.......",
    "........lllkkkkkkkjjjjjjjjjjjjjkkkkkkkll........",
    ".........mmlllllllkkkkkkkkkkkkklllllllm.........",
    "...........lllllllkkkkkkkkkkkkkllllll...........",
    "............llllllkkkkkkkkkkkkklllll............",
    "..............llllkkkkkkkkkkkkklll..............",
    ".................lkkkkkkkkkkkkk.................",
    ".....................kkkkkk.....................",
]

PIC_SPARK10 = [
    ".....................mlllll.....................",
    ".................mmlllkkkkklllm.................",
    "..............nnmmmlllkkkkklllmmmn..............",
    "............onnnmmmlllkkkkklllmmmnnn............",
    "...........nnmmmlllkkkjjjjjkkklllmmmn...........",
    ".........onnnmmmlllkkkjjjjjkkklllmmmnnn.........",
    "........oonnnmmmlllkkkjjjjjkkklllmmmnnno........",
    ".......nnnmmmlllkkkjjjiiiiijjjkkklllmmmnn.......",
    "......onnnmmmlllkkkjjjiiiiijjjkkklllmmmnnn......",
    ".....oonnnmmmlllkkkjjjiiiiijjjkkklllmmmnnno.....",
    ".....nnmmmlllkkkjjjiiihhhhhiiijjjkkklllmmmn.....",
    "....nnnmmmlllkkkjjjiiihhhhhiiijjjkkklllmmmnn....",
    "...onnnmmmlllkkkjjjiiihhhhhiiijjjkkklllmmmnnn...",
    "...nmmmlllkkkjjjiiihhhggggghhhiiijjjkkklllmmm...",
    "..nnmmmlllkkkjjjiiihhhggggghhhiiijjjkkklllmmmn..",
    "..nnmmmlllkkkjjjiiihhhggggghhhiiijjjkkklllmmmn..",
    "..mmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllm..",
    ".mmmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllmm.",
    ".mmmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllmm.",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    "mlllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkklll",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    ".mmmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllmm.",
    "..mmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllm..",
    "..mmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllm..",
    "..nnmmmlllkkkjjjiiihhhggggghhhiiijjjkkklllmmmn..",
    "...nmmmlllkkkjjjiiihhhggggghhhiiijjjkkklllmmm...",
    "...nmmmlllkkkjjjiiihhhggggghhhiiijjjkkklllmmm...",
    "....nnnmmmlllkkkjjjiiihhhhhiiijjjkkklllmmmnn....",
    ".....nnmmmlllkkkjjjiiihhhhhiiijjjkkklllmmmn.....",
    ".....nnmmmlllkkkjjjiiihhhhhiiijjjkkklllmmmn.....",
    "......onnnmmmlllkkkjjjiiiiijjjkkklllmmmnnn......",
    ".......nnnmmmlllkkkjjjiiiiijjjkkklllmmmnn.......",
    "........nnmmmlllkkkjjjiiiiijjjkkklllmmmn........",
    ".........onnnmmmlllkkkjjjjjkkklllmmmnnn.........",
    "...........nnmmmlllkkkjjjjjkkklllmmmn...........",
    "............nmmmlllkkkjjjjjkkklllmmm............",
    "..............nnmmmlllkkkkklllmmmn..............",
    ".................mmlllkkkkklllm.................",
    ".....................lkkkkk.....................",
]

PIC_SPARK11 = [
    ".....................hhhhhh.....................",
    ".................hhhhggggggghhh.................",
    "..............iiihhhhggggggghhhhii..............",
    "............jiiiihhhhggggggghhhhiiii............",
    "...........jjiiiihhhhggggggghhhhiiiij...........",
    ".........jjjjiiiihhhhggggggghhhhiiiijjj.........",
    "........kjjjjiiiihhhhggggggghhhhiiiijjjj........",
    ".......kkjjjjiiiihhhhggggggghhhhiiiijjjjk.......",
    "......kkkjjjjiiiihhhhggggggghhhhiiiijjjjkk......",
    ".....jjjjiiiihhhhggggfffffffgggghhhhiiiijjj.....",
    ".....jjjjiiiihhhhggggfffffffgggghhhhiiiijjj.....",
    "....kjjjjiiiihhhhggggfffffffgggghhhhiiiijjjj....",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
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
    "..jjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijj..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "...kkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjk...",
    "....kjjjjiiiihhhhggggfffffffgggghhhhiiiijjjj....",
    ".....jjjjiiiihhhhggggfffffffgggghhhhiiiijjj.....",
    ".....jjjjiiiihhhhggggfffffffgggghhhhiiiijjj.....",
    "......jjjiiiihhhhggggfffffffgggghhhhiiiijj......",
    ".......kkjjjjiiiihhhhggggggghhhhiiiijjjjk.......",
    "........kjjjjiiiihhhhggggggghhhhiiiijjjj........",
    ".........jjjjiiiihhhhggggggghhhhiiiijjj.........",
    "...........jjiiiihhhhggggggghhhhiiiij...........",
    "............jiiiihhhhggggggghhhhiiii............",
    "..............iiihhhhggggggghhhhii..............",
    ".................hhhhggggggghhh.................",
    ".....................gggggg.....................",
]

PIC_SPARK12 = [
    ".....................mmmmmm.....................",
    ".................llllllllllllll.................",
    "..............mmlllllllllllllllllm..............",
    "............mmmmlllllllllllllllllmmm............",
    "...........mmmmmlllllllllllllllllmmmm...........",
    ".........mmmmmmmlllllllllllllllllmmmmmm.........",
    "........mmmmmmmmlllllllllllllllllmmmmmmm........",
    ".......mmmmmmmmmlllllllllllllllllmmmmmmmm.......",
    "......nmmmmmmmmmlllllllllllllllllmmmmmmmmm......",
    ".....mmlllllllllkkkkkkkkkkkkkkkkklllllllllm.....",
    ".....mmlllllllllkkkkkkkkkkkkkkkkklllllllllm.....",
    "....mmmlllllllllkkkkkkkkkkkkkkkkklllllllllmm....",
    "...mmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmm...",
    "...mmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmm...",
    "..mmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmm..",
    "..mmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmm..",
    "..mmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmm..",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    "..lllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllll..",
    "..mmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmm..",
    "..mmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmm..",
    "...mmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmm...",
    "...mmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmm...",
    "....mmmlllllllllkkkkkkkkkkkkkkkkklllllllllmm....",
    ".....mmlllllllllkkkkkkkkkkkkkkkkklllllllllm.....",
    ".....mmlllllllllkkkkkkkkkkkkkkkkklllllllllm.....",
    "......mlllllllllkkkkkkkkkkkkkkkkklllllllll......",
    ".......mmmmmmmmmlllllllllllllllllmmmmmmmm.......",
    "........mmmmmmmmlllllllllllllllllmmmmmmm........",
    ".........mmmmmmmlllllllllllllllllmmmmmm.........",
    "...........mmmmmlllllllllllllllllmmmm...........",
    "............mmmmlllllllllllllllllmmm............",
    "..............mmlllllllllllllllllm..............",
    ".................llllllllllllll.................",
    ".....................llllll.....................",
]

PIC_SPARK13 = [
    ".....................mmmmmm.....................",
    ".................llllllllllllll.................",
    "..............mmlllllllllllllllllm..............",
    "............mmmmlllllllllllllllllmmm............",
    "...........mmmmmlllllllllllllllllmmmm...........",
    ".........mmmmmmmlllllllllllllllllmmmmmm.........",
    "........mmmmmmmmlllllllllllllllllmmmmmmm........",
    ".......mmmmmmmmmlllllllllllllllllmmmmmmmm.......",
    "......nmmmmmmmmmlllllllllllllllllmmmmmmmmm......",
    ".....mmlllllllllkkkkkkkkkkkkkkkkklllllllllm.....",
    ".....mmlllllllllkkkkkkkkkkkkkkkkklllllllllm.....",
    "....mmmlllllllllkkkkkkkkkkkkkkkkklllllllllmm....",
    "...mmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmm...",
    "...mmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmm...",
    "..mmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmm..",
    "..mmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmm..",
    "..mmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmm..",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    "lllllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllllll",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    ".llllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkklllll.",
    "..lllllkkkkkkkkkjjjjjjjjjjjjjjjjjkkkkkkkkkllll..",
    "..mmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmm..",
    "..mmmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmmm..",
    "...mmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmm...",
    "...mmmmlllllllllkkkkkkkkkkkkkkkkklllllllllmmm...",
    "....mmmlllllllllkkkkkkkkkkkkkkkkklllllllllmm....",
    ".....mmlllllllllkkkkkkkkkkkkkkkkklllllllllm.....",
    ".....mmlllllllllkkkkkkkkkkkkkkkkklllllllllm.....",
    "......mlllllllllkkkkkkkkkkkkkkkkklllllllll......",
    ".......mmmmmmmmmlllllllllllllllllmmmmmmmm.......",
    "........mmmmmmmmlllllllllllllllllmmmmmmm........",
    ".........mmmmmmmlllllllllllllllllmmmmmm.........",
    "...........mmmmmlllllllllllllllllmmmm...........",
    "............mmmmlllllllllllllllllmmm............",
    "..............mmlllllllllllllllllm..............",
    ".................llllllllllllll.................",
    ".....................llllll.....................",
]

PIC_SPARK14 = [
    ".....................nnnnnn.....................",
    ".................nnnmmmmmmmmmnn.................",
    "..............onnnnnmmmmmmmmmnnnnn..............",
    "............ooonnnnnmmmmmmmmmnnnnnoo............",
    "...........nnnnmmmmmlllllllllmmmmmnnn...........",
    ".........onnnnnmmmmmlllllllllmmmmmnnnnn.........",
    "........oonnnnnmmmmmlllllllllmmmmmnnnnno........",
    ".......nnnmmmmmlllllkkkkkkkkklllllmmmmmnn.......",
    "......nnnnmmmmmlllllkkkkkkkkklllllmmmmmnnn......",
    ".....nnnnnmmmmmlllllkkkkkkkkklllllmmmmmnnnn.....",
    ".....mmmmmlllllkkkkkjjjjjjjjjkkkkklllllmmmm.....",
    "....nmmmmmlllllkkkkkjjjjjjjjjkkkkklllllmmmmm....",
    "...nnmmmmmlllllkkkkkjjjjjjjjjkkkkklllllmmmmmn...",
    "...mmlllllkkkkkjjjjjiiiiiiiiijjjjjkkkkklllllm...",
    "..mmmlllllkkkkkjjjjjiiiiiiiiijjjjjkkkkklllllmm..",
    "..mmmlllllkkkkkjjjjjiiiiiiiiijjjjjkkkkklllllmm..",
    "..lllkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkkll..",
    ".llllkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkklll.",
    ".llllkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkklll.",
    ".kkkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkkk.",
    ".kkkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkkk.",
    "kkkkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkkkk",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    "jjjjjiiiiihhhhhgggggfffffffffggggghhhhhiiiiijjjj",
    ".kkkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkkk.",
    ".kkkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkkk.",
    ".kkkkjjjjjiiiiihhhhhggggggggghhhhhiiiiijjjjjkkk.",
    ".llllkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkklll.",
    "..lllkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkkll..",
    "..lllkkkkkjjjjjiiiiihhhhhhhhhiiiiijjjjjkkkkkll..",
    "..mmmlllllkkkkkjjjjjiiiiiiiiijjjjjkkkkklllllmm..",
    "...mmlllllkkkkkjjjjjiiiiiiiiijjjjjkkkkklllllm...",
    "...mmlllllkkkkkjjjjjiiiiiiiiijjjjjkkkkklllllm...",
    "....nmmmmmlllllkkkkkjjjjjjjjjkkkkklllllmmmmm....",
    ".....mmmmmlllllkkkkkjjjjjjjjjkkkkklllllmmmm.....",
    ".....mmmmmlllllkkkkkjjjjjjjjjkkkkklllllmmmm.....",
    "......nnnnmmmmmlllllkkkkkkkkklllllmmmmmnnn......",
    ".......nnnmmmmmlllllkkkkkkkkklllllmmmmmnn.......",
    "........nnmmmmmlllllkkkkkkkkklllllmmmmmn........",
    ".........onnnnnmmmmmlllllllllmmmmmnnnnn.........",
    "...........nnnnmmmmmlllllllllmmmmmnnn...........",
    "............nnnmmmmmlllllllllmmmmmnn............",
    "..............onnnnnmmmmmmmmmnnnnn..............",
    ".................nnnmmmmmmmmmnn.................",
    ".....................mmmmmm.....................",
]

PIC_SPARK15 = [
    ".....................iiiiii.....................",
    ".................jjjjiiiiiiijjj.................",
    "..............kkkjjjjiiiiiiijjjjkk..............",
    "............lkkkkjjjjiiiiiiijjjjkkkk............",
    "...........llkkkkjjjjiiiiiiijjjjkkkkl...........",
    ".........kkkkjjjjiiiihhhhhhhiiiijjjjkkk.........",
    "........lkkkkjjjjiiiihhhhhhhiiiijjjjkkkk........",
    ".......llkkkkjjjjiiiihhhhhhhiiiijjjjkkkkl.......",
    "......lllkkkkjjjjiiiihhhhhhhiiiijjjjkkkkll......",
    ".....llllkkkkjjjjiiiihhhhhhhiiiijjjjkkkklll.....",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    "....lkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkk....",
    "...llkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkl...",
    "...llkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkl...",
    "..lllkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkll..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    "kjjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjjj",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".jjjjiiiihhhhggggffffeeeeeeeffffgggghhhhiiiijjj.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    ".kkkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkkk.",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "..kkkjjjjiiiihhhhggggfffffffgggghhhhiiiijjjjkk..",
    "...llkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkl...",
    "...llkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkkl...",
    "....lkkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkkk....",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    ".....kkkkjjjjiiiihhhhggggggghhhhiiiijjjjkkk.....",
    "......lllkkkkjjjjiiiihhhhhhhiiiijjjjkkkkll......",
    ".......llkkkkjjjjiiiihhhhhhhiiiijjjjkkkkl.......",
    "........lkkkkjjjjiiiihhhhhhhiiiijjjjkkkk........",
    ".........kkkkjjjjiiiihhhhhhhiiiijjjjkkk.........",
    "...........kkjjjjiiiihhhhhhhiiiijjjjk...........",
    "............lkkkkjjjjiiiiiiijjjjkkkk............",
    "..............kkkjjjjiiiiiiijjjjkk..............",
    ".................jjjjiiiiiiijjj.................",
    ".....................iiiiii.....................",
]

PIC_SPARK16 = [
    ".....................appppp.....................",
    ".................aapppooooopppa.................",
    "..............bbaaapppooooopppaaab..............",
    "............baaapppooonnnnnooopppaaa............",
    "...........bbaaapppooonnnnnooopppaaab...........",
    ".........baaapppooonnnmmmmmnnnooopppaaa.........",
    "........bbaaapppooonnnmmmmmnnnooopppaaab........",
    ".......aaapppooonnnmmmlllllmmmnnnooopppaa.......",
    "......baaapppooonnnmmmlllllmmmnnnooopppaaa......",
    ".....aapppooonnnmmmlllkkkkklllmmmnnnooopppa.....",
    ".....aapppooonnnmmmlllkkkkklllmmmnnnooopppa.....",
    "....pppooonnnmmmlllkkkjjjjjkkklllmmmnnnooopp....",
    "...apppooonnnmmmlllkkkjjjjjkkklllmmmnnnoooppp...",
    "...pooonnnmmmlllkkkjjjiiiiijjjkkklllmmmnnnooo...",
    "..ppooonnnmmmlllkkkjjjiiiiijjjkkklllmmmnnnooop..",
    "..oonnnmmmlllkkkjjjiiihhhhhiiijjjkkklllmmmnnno..",
    "..oonnnmmmlllkkkjjjiiihhhhhiiijjjkkklllmmmnnno..",
    ".nnnmmmlllkkkjjjiiihhhggggghhhiiijjjkkklllmmmnn.",
    ".nnnmmmlllkkkjjjiiihhhggggghhhiiijjjkkklllmmmnn.",
    ".mmmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllmm.",
    ".mmmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllmm.",
    "mlllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkklll",
    "mlllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkklll",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "lkkkjjjiiihhhgggfffeeedddddeeefffggghhhiiijjjkkk",
    "mlllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkklll",
    ".lllkkkjjjiiihhhgggfffeeeeefffggghhhiiijjjkkkll.",
    ".mmmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllmm.",
    ".mmmlllkkkjjjiiihhhgggfffffggghhhiiijjjkkklllmm.",
    ".nnnmmmlllkkkjjjiiihhhggggghhhiiijjjkkklllmmmnn.",
    "..nnmmmlllkkkjjjiiihhhggggghhhiiijjjkkklllmmmn..",
    "..oonnnmmmlllkkkjjjiiihhhhhiiijjjkkklllmmmnnno..",
    "..oonnnmmmlllkkkjjjiiihhhhhiiijjjkkklllmmmnnno..",
    "...pooonnnmmmlllkkkjjjiiiiijjjkkklllmmmnnnooo...",
    "...pooonnnmmmlllkkkjjjiiiiijjjkkklllmmmnnnooo...",
    "....pppooonnnmmmlllkkkjjjjjkkklllmmmnnnooopp....",
    ".....ppooonnnmmmlllkkkjjjjjkkklllmmmnnnooop.....",
    ".....aapppooonnnmmmlllkkkkklllmmmnnnooopppa.....",
    "......apppooonnnmmmlllkkkkklllmmmnnnoooppp......",
    ".......aaapppooonnnmmmlllllmmmnnnooopppaa.......",
    "........aapppooonnnmmmlllllmmmnnnooopppa........",
    ".........baaapppooonnnmmmmmnnnooopppaaa.........",
    "...........aapppooonnnmmmmmnnnooopppa...........",
    "............baaapppooonnnnnooopppaaa............",
    "..............aapppooonnnnnooopppa..............",
    ".................aapppooooopppa.................",
    ".....................pooooo.....................",
]

PICTURES = {
    "piece0": PIC_PIECE0,
    "piece1": PIC_PIECE1,
    "piece2": PIC_PIECE2,
    "piece3": PIC_PIECE3,
    "piece4": PIC_PIECE4,
    "piece5": PIC_PIECE5,
    "piece6": PIC_PIECE6,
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
    "spark11": PIC_SPARK11,
    "spark12": PIC_SPARK12,
    "spark13": PIC_SPARK13,
    "spark14": PIC_SPARK14,
    "spark15": PIC_SPARK15,
    "spark16": PIC_SPARK16,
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

# Draw every piece, with a frame round the selected one.
def drawBoard(board):
    clear()
    for row in range(len(board)):
        for col in range(len(board[row])):
            if board[row][col] == EMPTY:
                continue
            if selected == (row, col):
                setFill("yellow")
                rect(MARGIN + col * TILE, MARGIN + row * TILE, TILE, TILE)
            drawImage(images["piece%d" % board[row][col]], MARGIN + col * TILE, MARGIN + row * TILE)

# Remove lines and drop new pieces until the board is still.
def settle(board):
    global points
    import random
    while True:
        doomed = [(r, c) for r in range(len(board)) for c in range(len(board[0]))
                  if vLineAt(board, r, c) or hLineAt(board, r, c)]
        if len(doomed) == 0:
            break
        points = points + 10 * len(doomed)
        for r, c in doomed:
            for above in range(r, 0, -1):
                board[above][c] = board[above - 1][c]
            board[0][c] = random.randrange(5)

# Run the game until the window is closed.
def play():
    global selected, turns
    board = createBoard(8, 8, 5)
    settle(board)
    while not closed():
        square = squareUnderMouse(board)
        if "h" in getKeys():
            print("Try", hint(board))
        if clicked() and square is not None and turns > 0:
            if selected is None:
                selected = square
            else:
                r1, c1 = selected
                r2, c2 = square
                if abs(r1 - r2) + abs(c1 - c2) == 1 and canSwap(board, r1, c1, r2, c2):
                    swap(board, r1, c1, r2, c2)
                    settle(board)
                    turns = turns - 1
                selected = None
        drawBoard(board)
        drawStatus("Score: %d   Turns: %d" % (points, turns))
        update()

# Check vLineAt on some known boards.
def test_vLineAt():
    print("Testing vLineAt...")
    b = [
        [1, 1, 1, 2, 1, 1],
        [0, 1, 0, 0, 0, 1],
        [2, 1, 2, 1, 1, 1],
        [2, 2, 0, 1, 0, 0],
    ]
    expect("vLineAt(b, 1, 3)", vLineAt(b, 1, 3), False)
    expect("vLineAt(b, 0, 1)", vLineAt(b, 0, 1), True)
    expect("vLineAt(b, 3, 5)", vLineAt(b, 3, 5), False)
    b = [
        [1, 0, 1, 1, 0, 1],
        [1, 0, 0, 0, 0, 1],
        [0, 0, 0, 1, 1, 1],
    ]
    expect("vLineAt(b, 1, 2)", vLineAt(b, 1, 2), False)
    expect("vLineAt(b, 1, 5)", vLineAt(b, 1, 5), True)
    expect("vLineAt(b, 2, 0)", vLineAt(b, 2, 0), False)
    b = [
        [1, 2, 2],
        [1, 2, 1],
        [0, 0, 2],
    ]
    expect("vLineAt(b, 0, 2)", vLineAt(b, 0, 2), False)
    expect("vLineAt(b, 2, 2)", vLineAt(b, 2, 2), False)
    expect("vLineAt(b, 0, 2)", vLineAt(b, 0, 2), False)
    b = [
        [0, 0, 0, 1],
        [0, 0, 2, 2],
        [1, 1, 1, 0],
    ]
    expect("vLineAt(b, 0, 3)", vLineAt(b, 0, 3), False)
    expect("vLineAt(b, 0, 3)", vLineAt(b, 0, 3), False)
    expect("vLineAt(b, 1, 2)", vLineAt(b, 1, 2), False)
    b = [
        [1, 0, 0],
        [0, 2, 0],
        [1, 1, 0],
        [1, 0, 0],
        [1, 2, 0],
    ]
    expect("vLineAt(b, 4, 0)", vLineAt(b, 4, 0), True)
    expect("vLineAt(b, 1, 2)", vLineAt(b, 1, 2), True)
    expect("vLineAt(b, 2, 2)", vLineAt(b, 2, 2), True)
    b = [
        [0, 1, 0],
        [0, 1, 0],
        [1, 1, 0],
    ]
    expect("vLineAt(b, 0, 2)", vLineAt(b, 0, 2), True)
    expect("vLineAt(b, 0, 0)", vLineAt(b, 0, 0), False)
    expect("vLineAt(b, 0, 0)", vLineAt(b, 0, 0), False)
    b = [
        [1, 0, 0, 0, 1],
        [0, 1, 0, 1, 0],
        [0, 0, 0, 1, 1],
        [1, 1, 1, 0, 0],
    ]
    expect("vLineAt(b, 3, 3)", vLineAt(b, 3, 3), False)
    expect("vLineAt(b, 2, 0)", vLineAt(b, 2, 0), False)
    expect("vLineAt(b, 0, 1)", vLineAt(b, 0, 1), False)
    b = [
        [0, 0, 0, 1],
        [0, 0, 2, 2],
        [1, 1, 1, 0],
    ]
    expect("vLineAt(b, 2, 0)", vLineAt(b, 2, 0), False)
    expect("vLineAt(b, 1, 3)", vLineAt(b, 1, 3), False)
    expect("vLineAt(b, 1, 2)", vLineAt(b, 1, 2), False)
    b = [
        [0, 0, 2, 0, 2],
        [1, 1, 0, 0, 2],
        [2, 1, 1, 1, 0],
        [1, 1, 2, 0, 2],
    ]
    expect("vLineAt(b, 1, 0)", vLineAt(b, 1, 0), False)
    expect("vLineAt(b, 1, 0)", vLineAt(b, 1, 0), False)
    expect("vLineAt(b, 1, 0)", vLineAt(b, 1, 0), False)
    b = [
        [0, 1, 0],
        [0, 1, 0],
        [1, 1, 0],
    ]
    expect("vLineAt(b, 1, 0)", vLineAt(b, 1, 0), False)
    expect("vLineAt(b, 0, 0)", vLineAt(b, 0, 0), False)
    expect("vLineAt(b, 0, 0)", vLineAt(b, 0, 0), False)
    b = [
        [0, 0, 0, 1],
        [0, 0, 2, 2],
        [1, 1, 1, 0],
    ]
    expect("vLineAt(b, 0, 1)", vLineAt(b, 0, 1), False)
    expect("vLineAt(b, 2, 1)", vLineAt(b, 2, 1), False)
    expect("vLineAt(b, 1, 2)", vLineAt(b, 1, 2), False)
    b = [
        [2, 0, 1, 1],
        [0, 0, 0, 2],
        [0, 2, 1, 2],
    ]
    expect("vLineAt(b, 1, 2)", vLineAt(b, 1, 2), False)
    expect("vLineAt(b, 2, 2)", vLineAt(b, 2, 2), False)
    expect("vLineAt(b, 2, 2)", vLineAt(b, 2, 2), False)
    b = [
        [0, 1, 1],
        [0, 1, 0],
        [1, 1, 0],
    ]
    expect("vLineAt(b, 0, 2)", vLineAt(b, 0, 2), False)
    expect("vLineAt(b, 0, 1)", vLineAt(b, 0, 1), True)
    expect("vLineAt(b, 2, 2)", vLineAt(b, 2, 2), False)
    b = [
        [0, 0, 2, 0, 2],
        [1, 1, 0, 0, 2],
        [2, 1, 1, 1, 0],
        [1, 1, 2, 0, 2],
    ]
    expect("vLineAt(b, 1, 0)", vLineAt(b, 1, 0), False)
    expect("vLineAt(b, 2, 1)", vLineAt(b, 2, 1), True)
    expect("vLineAt(b, 2, 0)", vLineAt(b, 2, 0), False)
    b = [
        [0, 0, 2, 0, 2],
        [1, 1, 0, 0, 2],
        [2, 1, 1, 1, 0],
        [1, 1, 2, 0, 2],
    ]
    expect("vLineAt(b, 2, 3)", vLineAt(b, 2, 3), False)
    expect("vLineAt(b, 1, 2)", vLineAt(b, 1, 2), False)
    expect("vLineAt(b, 1, 4)", vLineAt(b, 1, 4), False)
    b = [
        [1, 0, 1, 2],
        [2, 2, 2, 1],
        [0, 1, 2, 2],
        [2, 2, 2, 1],
        [0, 0, 0, 0],
    ]
    expect("vLineAt(b, 0, 3)", vLineAt(b, 0, 3), False)
    expect("vLineAt(b, 1, 0)", vLineAt(b, 1, 0), False)
    expect("vLineAt(b, 3, 1)", vLineAt(b, 3, 1), False)
    b = [
        [0, 1, 1],
        [0, 1, 0],
        [1, 1, 0],
    ]
    expect("vLineAt(b, 0, 1)", vLineAt(b, 0, 1), True)
    expect("vLineAt(b, 2, 1)", vLineAt(b, 2, 1), True)
    expect("vLineAt(b, 2, 2)", vLineAt(b, 2, 2), False)
    b = [
        [1, 1, 1],
        [1, 1, 1],
        [1, 1, 1],
        [1, 0, 1],
        [0, 0, 1],
    ]
    expect("vLineAt(b, 2, 1)", vLineAt(b, 2, 1), True)
    expect("vLineAt(b, 2, 0)", vLineAt(b, 2, 0), True)
    expect("vLineAt(b, 3, 1)", vLineAt(b, 3, 1), False)
    b = [
        [0, 1, 1],
        [1, 0, 1],
        [1, 1, 1],
        [0, 1, 0],
    ]
    expect("vLineAt(b, 1, 0)", vLineAt(b, 1, 0), False)
    expect("vLineAt(b, 0, 2)", vLineAt(b, 0, 2), True)
    expect("vLineAt(b, 2, 0)", vLineAt(b, 2, 0), False)
    b = [
        [1, 2, 2],
        [1, 2, 1],
        [0, 0, 2],
    ]
    expect("vLineAt(b, 2, 1)", vLineAt(b, 2, 1), False)
    expect("vLineAt(b, 0, 0)", vLineAt(b, 0, 0), False)
    expect("vLineAt(b, 1, 0)", vLineAt(b, 1, 0), False)
    b = [
        [1, 1, 1],
        [1, 1, 1],
        [1, 1, 1],
        [1, 0, 1],
        [0, 0, 1],
    ]
    expect("vLineAt(b, 2, 1)", vLineAt(b, 2, 1), True)
    expect("vLineAt(b, 2, 0)", vLineAt(b, 2, 0), True)
    expect("vLineAt(b, 4, 0)", vLineAt(b, 4, 0), False)
    b = [
        [0, 1, 1],
        [0, 1, 0],
        [1, 1, 0],
    ]
    expect("vLineAt(b, 0, 1)", vLineAt(b, 0, 1), True)
    expect("vLineAt(b, 0, 1)", vLineAt(b, 0, 1), True)
    expect("vLineAt(b, 0, 2)", vLineAt(b, 0, 2), False)
    b = [
        [0, 0, 2, 0, 2],
        [1, 1, 0, 0, 2],
        [2, 1, 1, 1, 0],
        [1, 1, 2, 0, 2],
    ]
    expect("vLineAt(b, 1, 1)", vLineAt(b, 1, 1), True)
    expect("vLineAt(b, 2, 3)", vLineAt(b, 2, 3), False)
    expect("vLineAt(b, 2, 1)", vLineAt(b, 2, 1), True)
    b = [
        [2, 0, 0, 1],
        [2, 2, 1, 2],
        [2, 1, 2, 2],
    ]
    expect("vLineAt(b, 0, 2)", vLineAt(b, 0, 2), False)
    expect("vLineAt(b, 2, 2)", vLineAt(b, 2, 2), False)
    expect("vLineAt(b, 1, 3)", vLineAt(b, 1, 3), False)
    b = [
        [0, 1, 0],
        [0, 1, 0],
        [1, 1, 0],
    ]
    expect("vLineAt(b, 2, 2)", vLineAt(b, 2, 2), True)
    expect("vLineAt(b, 0, 0)", vLineAt(b, 0, 0), False)
    expect("vLineAt(b, 0, 2)", vLineAt(b, 0, 2), True)
    b = [
        [1, 1, 1],
        [1, 1, 1],
        [1, 1, 1],
        [1, 0, 1],
        [0, 0, 1],
    ]
    expect("vLineAt(b, 4, 2)", vLineAt(b, 4, 2), True)
    expect("vLineAt(b, 0, 1)", vLineAt(b, 0, 1), True)
    expect("vLineAt(b, 0, 0)", vLineAt(b, 0, 0), True)
    b = [
        [0, 0, 1, 1],
        [1, 1, 1, 0],
        [0, 0, 0, 0],
    ]
    expect("vLineAt(b, 2, 3)", vLineAt(b, 2, 3), False)
    expect("vLineAt(b, 2, 0)", vLineAt(b, 2, 0), False)
    expect("vLineAt(b, 0, 1)", vLineAt(b, 0, 1), False)
    b = [
        [1, 0, 0, 0, 1],
        [0, 1, 0, 1, 0],
        [0, 0, 0, 1, 1],
        [1, 1, 1, 0, 0],
    ]
    expect("vLineAt(b, 2, 2)", vLineAt(b, 2, 2), True)
    expect("vLineAt(b, 2, 2)", vLineAt(b, 2, 2), True)
    expect("vLineAt(b, 1, 3)", vLineAt(b, 1, 3), False)
    b = [
        [0, 1, 0, 2, 0, 1],
        [0, 0, 0, 0, 1, 1],
        [2, 0, 2, 1, 2, 0],
    ]
    expect("vLineAt(b, 0, 4)", vLineAt(b, 0, 4), False)
    expect("vLineAt(b, 1, 3)", vLineAt(b, 1, 3), False)
    expect("vLineAt(b, 2, 1)", vLineAt(b, 2, 1), False)
    b = [
        [0, 0, 2, 0, 2],
        [1, 1, 0, 0, 2],
        [2, 1, 1, 1, 0],
        [1, 1, 2, 0, 2],
    ]
    expect("vLineAt(b, 2, 1)", vLineAt(b, 2, 1), True)
    expect("vLineAt(b, 0, 2)", vLineAt(b, 0, 2), False)
    expect("vLineAt(b, 1, 4)", vLineAt(b, 1, 4), False)
    b = [
        [0, 0, 1, 1, 1],
        [1, 1, 0, 1, 1],
        [0, 0, 1, 0, 1],
        [0, 1, 0, 0, 1],
    ]
    expect("vLineAt(b, 1, 4)", vLineAt(b, 1, 4), True)
    expect("vLineAt(b, 0, 1)", vLineAt(b, 0, 1), False)
    expect("vLineAt(b, 3, 4)", vLineAt(b, 3, 4), True)
    b = [
        [1, 0, 1, 2],
        [2, 2, 2, 1],
        [0, 1, 2, 2],
        [2, 2, 2, 1],
        [0, 0, 0, 0],
    ]
    expect("vLineAt(b, 1, 2)", vLineAt(b, 1, 2), True)
    expect("vLineAt(b, 2, 3)", vLineAt(b, 2, 3), False)
    expect("vLineAt(b, 1, 3)", vLineAt(b, 1, 3), False)
    b = [
        [1, 1, 1, 2, 1, 1],
        [0, 1, 0, 0, 0, 1],
        [2, 1, 2, 1, 1, 1],
        [2, 2, 0, 1, 0, 0],
    ]
    expect("vLineAt(b, 2, 0)", vLineAt(b, 2, 0), False)
    expect("vLineAt(b, 0, 4)", vLineAt(b, 0, 4), False)
    expect("vLineAt(b, 2, 5)", vLineAt(b, 2, 5), True)

# Check hLineAt on some known boards.
def test_hLineAt():
    print("Testing hLineAt...")
    b = [
        [1, 0, 1, 2],
        [2, 2, 2, 1],
        [0, 1, 2, 2],
        [2, 2, 2, 1],
        [0, 0, 0, 0],
    ]
    expect("hLineAt(b, 2, 2)", hLineAt(b, 2, 2), False)
    expect("hLineAt(b, 2, 2)", hLineAt(b, 2, 2), False)
    expect("hLineAt(b, 1, 1)", hLineAt(b, 1, 1), True)
    b = [
        [0, 1, 0, 2, 0, 1],
        [0, 0, 0, 0, 1, 1],
        [2, 0, 2, 1, 2, 0],
    ]
    expect("hLineAt(b, 0, 0)", hLineAt(b, 0, 0), False)
    expect("hLineAt(b, 1, 5)", hLineAt(b, 1, 5), False)
    expect("hLineAt(b, 0, 0)", hLineAt(b, 0, 0), False)
    b = [
        [0, 0, 1, 1, 1, 1],
        [0, 2, 2, 1, 0, 0],
        [2, 1, 2, 2, 0, 1],
    ]
    expect("hLineAt(b, 1, 3)", hLineAt(b, 1, 3), False)
    expect("hLineAt(b, 2, 0)", hLineAt(b, 2, 0), False)
    expect("hLineAt(b, 0, 1)", hLineAt(b, 0, 1), False)
    b = [
        [1, 1, 1, 2, 1],
        [1, 1, 2, 2, 1],
        [1, 1, 0, 1, 1],
        [2, 1, 1, 2, 2],
    ]
    expect("hLineAt(b, 3, 3)", hLineAt(b, 3, 3), False)
    expect("hLineAt(b, 2, 4)", hLineAt(b, 2, 4), False)
    expect("hLineAt(b, 2, 3)", hLineAt(b, 2, 3), False)
    b = [
        [1, 0, 1, 1, 0, 1],
        [1, 0, 0, 0, 0, 1],
        [0, 0, 0, 1, 1, 1],
    ]
    expect("hLineAt(b, 0, 1)", hLineAt(b, 0, 1), False)
    expect("hLineAt(b, 0, 5)", hLineAt(b, 0, 5), False)
    expect("hLineAt(b, 0, 2)", hLineAt(b, 0, 2), False)
    b = [
        [1, 1, 1, 2, 1, 1],
        [0, 1, 0, 0, 0, 1],
        [2, 1, 2, 1, 1, 1],
        [2, 2, 0, 1, 0, 0],
    ]
    expect("hLineAt(b, 3, 5)", hLineAt(b, 3, 5), False)
    expect("hLineAt(b, 3, 4)", hLineAt(b, 3, 4), False)
    expect("hLineAt(b, 0, 5)", hLineAt(b, 0, 5), False)
    b = [
        [1, 0, 2, 0],
        [2, 0, 0, 0],
        [2, 0, 1, 0],
        [2, 0, 0, 2],
        [0, 1, 1, 1],
    ]
    expect("hLineAt(b, 4, 2)", hLineAt(b, 4, 2), True)
    expect("hLineAt(b, 1, 0)", hLineAt(b, 1, 0), False)
    expect("hLineAt(b, 1, 3)", hLineAt(b, 1, 3), True)
    b = [
        [1, 0, 1, 1, 0, 1],
        [1, 0, 0, 0, 0, 1],
        [0, 0, 0, 1, 1, 1],
    ]
    expect("hLineAt(b, 0, 1)", hLineAt(b, 0, 1), False)
    expect("hLineAt(b, 2, 3)", hLineAt(b, 2, 3), True)
    expect("hLineAt(b, 2, 5)", hLineAt(b, 2, 5), True)
    b = [
        [1, 1, 1, 2, 1],
        [1, 1, 2, 2, 1],
        [1, 1, 0, 1, 1],
        [2, 1, 1, 2, 2],
    ]
    expect("hLineAt(b, 3, 0)", hLineAt(b, 3, 0), False)
    expect("hLineAt(b, 0, 3)", hLineAt(b, 0, 3), False)
    expect("hLineAt(b, 2, 2)", hLineAt(b, 2, 2), False)
    b = [
        [1, 2, 2],
        [1, 2, 1],
        [0, 0, 2],
    ]
    expect("hLineAt(b, 2, 1)", hLineAt(b, 2, 1), False)
    expect("hLineAt(b, 1, 0)", hLineAt(b, 1, 0), False)
    expect("hLineAt(b, 0, 1)", hLineAt(b, 0, 1), False)
    b = [
        [0, 0, 1, 1, 1, 1],
        [0, 2, 2, 1, 0, 0],
        [2, 1, 2, 2, 0, 1],
    ]
    expect("hLineAt(b, 2, 5)", hLineAt(b, 2, 5), False)
    expect("hLineAt(b, 2, 3)", hLineAt(b, 2, 3), False)
    expect("hLineAt(b, 2, 0)", hLineAt(b, 2, 0), False)
    b = [
        [0, 1, 1],
        [1, 0, 1],
        [1, 1, 1],
        [0, 1, 0],
    ]
    expect("hLineAt(b, 2, 2)", hLineAt(b, 2, 2), True)
    expect("hLineAt(b, 0, 0)", hLineAt(b, 0, 0), False)
    expect("hLineAt(b, 3, 2)", hLineAt(b, 3, 2), False)
    b = [
        [1, 0, 0],
        [0, 0, 1],
        [1, 0, 2],
        [2, 1, 0],
    ]
    expect("hLineAt(b, 2, 0)", hLineAt(b, 2, 0), False)
    expect("hLineAt(b, 2, 2)", hLineAt(b, 2, 2), False)
    expect("hLineAt(b, 0, 0)", hLineAt(b, 0, 0), False)
    b = [
        [0, 1, 1],
        [0, 1, 0],
        [1, 1, 0],
    ]
    expect("hLineAt(b, 1, 1)", hLineAt(b, 1, 1), False)
    expect("hLineAt(b, 0, 0)", hLineAt(b, 0, 0), False)
    expect("hLineAt(b, 1, 1)", hLineAt(b, 1, 1), False)
    b = [
        [2, 2, 2, 1, 1],
        [1, 1, 1, 0, 0],
        [0, 1, 2, 2, 0],
    ]
    expect("hLineAt(b, 2, 2)", hLineAt(b, 2, 2), False)
    expect("hLineAt(b, 1, 1)", hLineAt(b, 1, 1), True)
    expect("hLineAt(b, 0, 3)", hLineAt(b, 0, 3), False)
    b = [
        [1, 2, 2],
        [1, 2, 1],
        [0, 0, 2],
    ]
    expect("hLineAt(b, 0, 0)", hLineAt(b, 0, 0), False)
    expect("hLineAt(b, 0, 2)", hLineAt(b, 0, 2), False)
    expect("hLineAt(b, 1, 1)", hLineAt(b, 1, 1), False)
    b = [
        [2, 2, 2, 1, 1],
        [1, 1, 1, 0, 0],
        [0, 1, 2, 2, 0],
    ]
    expect("hLineAt(b, 1, 3)", hLineAt(b, 1, 3), False)
    expect("hLineAt(b, 1, 2)", hLineAt(b, 1, 2), True)
    expect("hLineAt(b, 2, 4)", hLineAt(b, 2, 4), False)
    b = [
        [0, 0, 1, 0],
        [0, 1, 1, 0],
        [1, 0, 0, 1],
        [0, 1, 1, 1],
    ]
    expect("hLineAt(b, 1, 0)", hLineAt(b, 1, 0), False)
    expect("hLineAt(b, 3, 2)", hLineAt(b, 3, 2), True)
    expect("hLineAt(b, 0, 2)", hLineAt(b, 0, 2), False)
    b = [
        [0, 0, 1, 2, 0],
        [2, 1, 1, 1, 0],
        [0, 2, 0, 0, 0],
    ]
    expect("hLineAt(b, 2, 1)", hLineAt(b, 2, 1), False)
    expect("hLineAt(b, 0, 2)", hLineAt(b, 0, 2), False)
    expect("hLineAt(b, 1, 0)", hLineAt(b, 1, 0), False)
    b = [
        [0, 0, 1, 2, 0],
        [2, 1, 1, 1, 0],
        [0, 2, 0, 0, 0],
    ]
    expect("hLineAt(b, 0, 3)", hLineAt(b, 0, 3), False)
    expect("hLineAt(b, 1, 2)", hLineAt(b, 1, 2), True)
    expect("hLineAt(b, 2, 0)", hLineAt(b, 2, 0), False)
    b = [
        [1, 1, 1],
        [1, 1, 1],
        [1, 1, 1],
        [1, 0, 1],
        [0, 0, 1],
    ]
    expect("hLineAt(b, 3, 0)", hLineAt(b, 3, 0), False)
    expect("hLineAt(b, 1, 0)", hLineAt(b, 1, 0), True)
    expect("hLineAt(b, 2, 0)", hLineAt(b, 2, 0), True)
    b = [
        [1, 0, 2, 0],
        [2, 0, 0, 0],
        [2, 0, 1, 0],
        [2, 0, 0, 2],
        [0, 1, 1, 1],
    ]
    expect("hLineAt(b, 0, 2)", hLineAt(b, 0, 2), False)
    expect("hLineAt(b, 0, 2)", hLineAt(b, 0, 2), False)
    expect("hLineAt(b, 0, 0)", hLineAt(b, 0, 0), False)
    b = [
        [1, 0, 0],
        [0, 2, 0],
        [1, 1, 0],
        [1, 0, 0],
        [1, 2, 0],
    ]
    expect("hLineAt(b, 3, 1)", hLineAt(b, 3, 1), False)
    expect("hLineAt(b, 4, 1)", hLineAt(b, 4, 1), False)
    expect("hLineAt(b, 3, 2)", hLineAt(b, 3, 2), False)
    b = [
        [0, 0, 1, 1],
        [1, 1, 1, 0],
        [0, 0, 0, 0],
    ]
    expect("hLineAt(b, 1, 1)", hLineAt(b, 1, 1), True)
    expect("hLineAt(b, 0, 0)", hLineAt(b, 0, 0), False)
    expect("hLineAt(b, 1, 0)", hLineAt(b, 1, 0), True)
    b = [
        [0, 0, 1, 1, 1],
        [1, 1, 0, 1, 1],
        [0, 0, 1, 0, 1],
        [0, 1, 0, 0, 1],
    ]
    expect("hLineAt(b, 1, 1)", hLineAt(b, 1, 1), False)
    expect("hLineAt(b, 3, 0)", hLineAt(b, 3, 0), False)
    expect("hLineAt(b, 0, 3)", hLineAt(b, 0, 3), True)
    b = [
        [0, 0, 0, 1],
        [0, 0, 2, 2],
        [1, 1, 1, 0],
    ]
    expect("hLineAt(b, 0, 3)", hLineAt(b, 0, 3), False)
    expect("hLineAt(b, 1, 0)", hLineAt(b, 1, 0), False)
    expect("hLineAt(b, 0, 2)", hLineAt(b, 0, 2), True)
    b = [
        [0, 0, 0, 1],
        [0, 0, 2, 2],
        [1, 1, 1, 0],
    ]
    expect("hLineAt(b, 2, 3)", hLineAt(b, 2, 3), False)
    expect("hLineAt(b, 0, 2)", hLineAt(b, 0, 2), True)
    expect("hLineAt(b, 1, 2)", hLineAt(b, 1, 2), False)
    b = [
        [1, 1, 1, 2, 1, 1],
        [0, 1, 0, 0, 0, 1],
        [2, 1, 2, 1, 1, 1],
        [2, 2, 0, 1, 0, 0],
    ]
    expect("hLineAt(b, 1, 4)", hLineAt(b, 1, 4), True)
    expect("hLineAt(b, 0, 3)", hLineAt(b, 0, 3), False)
    expect("hLineAt(b, 0, 5)", hLineAt(b, 0, 5), False)
    b = [
        [2, 1, 2, 1],
        [2, 2, 0, 0],
        [2, 0, 0, 0],
    ]
    expect("hLineAt(b, 2, 1)", hLineAt(b, 2, 1), True)
    expect("hLineAt(b, 0, 3)", hLineAt(b, 0, 3), False)
    expect("hLineAt(b, 1, 3)", hLineAt(b, 1, 3), False)
    b = [
        [0, 0, 1, 1, 1, 1],
        [0, 2, 2, 1, 0, 0],
        [2, 1, 2, 2, 0, 1],
    ]
    expect("hLineAt(b, 2, 3)", hLineAt(b, 2, 3), False)
    expect("hLineAt(b, 2, 1)", hLineAt(b, 2, 1), False)
    expect("hLineAt(b, 1, 3)", hLineAt(b, 1, 3), False)
    b = [
        [1, 0, 0],
        [0, 0, 1],
        [1, 0, 2],
        [2, 1, 0],
    ]
    expect("hLineAt(b, 3, 1)", hLineAt(b, 3, 1), False)
    expect("hLineAt(b, 3, 2)", hLineAt(b, 3, 2), False)
    expect("hLineAt(b, 1, 0)", hLineAt(b, 1, 0), False)
    b = [
        [2, 0, 0, 1],
        [2, 2, 1, 2],
        [2, 1, 2, 2],
    ]
    expect("hLineAt(b, 2, 0)", hLineAt(b, 2, 0), False)
    expect("hLineAt(b, 0, 2)", hLineAt(b, 0, 2), False)
    expect("hLineAt(b, 2, 0)", hLineAt(b, 2, 0), False)
    b = [
        [0, 1, 0, 2, 0, 1],
        [0, 0, 0, 0, 1, 1],
        [2, 0, 2, 1, 2, 0],
    ]
    expect("hLineAt(b, 1, 3)", hLineAt(b, 1, 3), True)
    expect("hLineAt(b, 0, 5)", hLineAt(b, 0, 5), False)
    expect("hLineAt(b, 1, 0)", hLineAt(b, 1, 0), True)

# Run the self-tests, then start the game.
def main():
    test_vLineAt()
    test_hLineAt()
    if failures > 0:
        print(failures, "self-tests failed. Fix them before playing.")
        close()
        return
    resize(800, 600)
    setAutoUpdate(False)
    loadPictures()
    play()

main()
