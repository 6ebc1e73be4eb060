// Made-up Minesweeper submissions that differ in method. Some are subtly wrong, but none loops: pytest cannot stop one.
import type { Author } from "../class/author.ts";
import { nameFor, pythonClass } from "./class.ts";

export const minesweeperClass = (count: number, seed: number): string[] =>
  pythonClass(count, seed, (me) =>
    [
      "import random",
      ...[createBoard, isMine, numMines, isVisible, hasWon, reveal].map((write) => write(me)),
      me.slip("", "turns = 0"),
    ].join("\n\n\n"),
  );

const define = (me: Author, head: string, comment: string, body: string): string =>
  me.slip(me.pick(`# ${comment}\ndef ${head}:\n`, `def ${head}:\n  """${comment}"""\n`), `def ${head}:\n`) + body;

const onBoard = (me: Author, r: string, c: string): string =>
  me.slip(
    me.pick(
      `0 <= ${r} < len(board) and 0 <= ${c} < len(board[0])`,
      `${r} >= 0 and ${c} >= 0 and ${r} < len(board) and ${c} < len(board[${r}])`,
    ),
    `${r} < len(board) and ${c} < len(board[0])`,
  );

/** Two loops over a square and those that touch it, and a test that one is on the board. */
const around = (me: Author, row: string, col: string, indent: string): string =>
  [
    `for ${me.r} in ${me.pick(`range(${row} - 1, ${row} + 2)`, `[${row} - 1, ${row}, ${row} + 1]`)}:`,
    `  for ${me.c} in range(${col} - 1, ${col} + ${me.slip("2", "1")}):`,
    `    if ${onBoard(me, me.r, me.c)}:`,
  ]
    .map((line) => indent + line)
    .join("\n");

function createBoard(me: Author): string {
  const [{ r, c }, grid, placed] = [
    me,
    nameFor(me, "grid", "field", "squares"),
    nameFor(me, "placed", "laid", "total"),
  ];
  const empty = me.pick(
    `  ${grid} = ${me.slip('[["C "] * cols for _ in range(rows)]', '[["C "] * rows for _ in range(cols)]')}`,
    `  ${grid} = []\n  for ${r} in range(rows):\n    ${grid}.append([])\n    for ${c} in range(cols):\n      ${grid}[${r}].append("C ")`,
  );
  const lay = me.pick(
    `  ${placed} = 0
  while ${placed} < mines:
    ${r} = random.randint(0, ${me.slip("rows - 1", "rows")})
    ${c} = random.randrange(cols)
    if ${me.slip(me.pick(`${grid}[${r}][${c}] == "C "`, `not isMine(${grid}, ${r}, ${c})`), "mines > 0")}:
      ${grid}[${r}][${c}] = "C*"
      ${placed} += 1`,
    `  for ${placed} in random.sample(range(rows * cols), mines):\n    ${grid}[${placed} // cols][${placed} % cols] = "C*"`,
  );
  return define(
    me,
    "createBoard(rows, cols, mines)",
    "Returns a covered board of rows by cols with that many mines.",
    `${empty}\n${lay}\n  return ${grid}`,
  );
}

function squareTest(me: Author, test: (square: string) => string): string {
  const square = nameFor(me, "square", "cell", "tile", "spot");
  return `  ${square} = board[row][col]\n${me.pick(`  return ${test(square)}`, `  if ${test(square)}:\n    return True\n  else:\n    return False`)}`;
}

function isMine(me: Author): string {
  const body = squareTest(me, (it) => me.slip(me.pick(`${it}[1] == "*"`, `"*" in ${it}`), `${it} == "C*"`));
  return define(me, "isMine(board, row, col)", "Returns whether the board has a mine at row and col.", body);
}

function isVisible(me: Author): string {
  const body = squareTest(me, (it) => me.slip(me.pick(`${it}[0] == "V"`, `${it}.startswith("V")`), `${it}[0] != "C"`));
  return define(me, "isVisible(board, row, col)", "Returns whether the board is open at row and col.", body);
}

function numMines(me: Author): string {
  const [{ r, c }, count] = [me, nameFor(me, "count", "total", "found")];
  const body = `  ${count} = 0
${around(me, "row", "col", "  ")}
        if ${me.slip(`(${r}, ${c}) != (row, col) and `, "")}isMine(board, ${r}, ${c}):
          ${count} += 1
  return ${count}`;
  return define(
    me,
    "numMines(board, row, col)",
    "Returns how many mines on the board touch the square at row and col.",
    body,
  );
}

function hasWon(me: Author): string {
  const [{ r, c }, won] = [me, nameFor(me, "won", "done", "result")];
  const body = `  ${won} = True
  for ${r} in range(len(board)):
    for ${c} in range(len(board[${me.pick(r, "0")}])):
      if ${me.slip(`board[${r}][${c}][0] == "?" or `, "")}not (isMine(board, ${r}, ${c}) or isVisible(board, ${r}, ${c})):
        ${me.pick(`${won} = False`, "return False")}
  return ${won}`;
  return define(me, "hasWon(board)", "Returns whether every safe square of the board is open.", body);
}

function reveal(me: Author): string {
  const [{ r, c }, work] = [me, nameFor(me, "stack", "todo", "waiting")];
  const body = `  board[row][col] = "V "
  ${work} = [(row, col)]
  while ${me.pick(work, `len(${work}) > 0`)}:
    row, col = ${work}.pop(${me.pick("", "0")})
    if numMines(board, row, col) == 0:
${around(me, "row", "col", "      ")}
            if board[${r}][${c}][0] ${me.slip('!= "V"', '== "C"')}:
              board[${r}][${c}] = "V "
              ${work}.append((${r}, ${c}))`;
  const recursive = `  board[row][col] = "V "
  ${work} = numMines(board, row, col)
  if ${work} == 0:
${around(me, "row", "col", "    ")}
          if not isVisible(board, ${r}, ${c}):
            reveal(board, ${r}, ${c})`;
  return define(
    me,
    "reveal(board, row, col)",
    "Opens the board at row and col, and spreads from there. Returns nothing.",
    me.pick(body, recursive),
  );
}
