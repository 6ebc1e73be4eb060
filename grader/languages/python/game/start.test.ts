import { describe, expect, test } from "vitest";
import { nodeHost } from "../../../hosts/node/host.ts";
import { piecesOf } from "../../../test/support/python-runtime.ts";
import { startForGame } from "./start.ts";

async function load(source, standIns) {
  const [printed, loops] = [[], []];
  const program = piecesOf(source);
  const { values, leftOut, crashOf } = (await startForGame(nodeHost))(program, {
    standIns,
    exports: program.flatMap(({ names }) => names),
    console: { log: (line) => printed.push(line) },
    onPiece() {},
    onLoop: (line) => loops.push(line),
  });
  const crash = (call) => {
    try {
      return call();
    } catch (error) {
      return crashOf(error);
    }
  };
  return { values, leftOut, printed, loops, crash };
}

describe("a value", () => {
  test.each([
    ["(1, [None, True], 2.0)", [1, [null, true], 2]],
    ["{'a': {1: 'é\\U0001f600'}}", { a: new Map([[1, "é😀"]]) }],
    ["{(0, 1)}", new Set([[0, 1]])],
    ["[-2**70, float('inf'), float('nan')]", [-(2n ** 70n), Infinity, NaN]],
  ])("%s reaches the game, and comes back equal", async (code, expected) => {
    const { values } = await load(`GIVEN = ${code}\ndef echo(value): return value`);
    expect(values.GIVEN).toEqual(expected);
    expect(values.echo(expected)).toEqual(expected);
  });

  test("that shares its rows still does", async () => {
    const { values } = await load("def make(): return [[0] * 2] * 2\ndef shares(board): return board[0] is board[1]");
    const board = values.make();
    expect(board[0]).toBe(board[1]);
    expect([values.shares(board), values.shares(board.map((row) => [...row]))]).toEqual([true, false]);
  });

  test("that is a function cannot be given", async () => {
    const { values, crash } = await load("def call(it): it()");
    expect(crash(() => values.call(() => {})).error).toContain("cannot give a function to Python");
  });
});

test("what a function changes is changed in the game's own arrays", async () => {
  const { values } = await load(
    "def change(board, seen):\n  board[0][0] = 9\n  board.reverse()\n  board.append([5])\n  seen['new'] = seen.pop('old')\n  return board[1]",
  );
  const [first, second] = [[1, 2], [3]];
  const [board, seen] = [[first, second], { old: first }];
  expect(values.change(board, seen)).toBe(first);
  expect([board, seen]).toEqual([[[3], [9, 2], [5]], { new: [9, 2] }]);
  expect(board[0]).toBe(second);
});

test("each call gets the board that it was given, whatever the last did to an equal one", async () => {
  const { values, crash } = await load(
    "def bump(board, by):\n  board[0][0] += by\n  return board[0][0] // by\ndef one(): return 1",
  );
  expect([values.bump([[1]], 1), values.bump([[1]], 1), values.one(), values.bump([[1]], 1)]).toEqual([2, 2, 1, 2]);
  expect(crash(() => values.bump([[5]], 0)).kind).toBe("threw");
  expect([values.bump([[1]], 1), values.bump([[5]], 1)]).toEqual([2, 6]);
});

test("an object stays in Python, where the game can use it and hand it back", async () => {
  const { values } = await load(
    "class Tally:\n  START = 7\n  def __init__(self, n): self.n = n\n  def add(self, n): self.n += n\n  def __repr__(self): return f'Tally({self.n})'\ndef read(tally): return tally.n",
  );
  const tally = new values.Tally(1);
  tally.add(2);
  expect([tally.n, values.read(tally), `${tally}`, tally.absent, values.Tally.START]).toEqual([
    3,
    3,
    "Tally(3)",
    undefined,
    7,
  ]);
});

test.each([
  { body: "return helper()", crash: { kind: "threw", error: "IndexError: list index out of range", line: 2 } },
  { body: "return f()", crash: { kind: "too-deep", line: 4 } },
  { body: "return [0] * 10**8", crash: { kind: "out-of-memory", line: 4 } },
  { body: "input()", crash: { kind: "threw", error: "EOFError: EOF when reading a line", line: 4 } },
  { body: "exit()", crash: { kind: "threw", line: 4 } },
])("$body is placed, and the game goes on", async ({ body, crash: expected }) => {
  const { values, crash } = await load(
    `def helper():\n  return [][0]\ndef f(board=None):\n  ${body}\ndef size(it): return len(it)`,
  );
  expect(crash(() => values.f([1]))).toMatchObject(expected);
  expect(values.size([1])).toBe(1);
});

test("a statement that fails is left out, and a stand-in is imported", async () => {
  const source = "from Paint import RED\nA = 1 / 0\nB = [0] * 10**8\nimport pygame\ndef colour(): return RED, __name__";
  const { values, leftOut } = await load(source, { Paint: "RED = 'red'" });
  expect(leftOut.map(({ piece, cause }) => [piece.from, cause.kind])).toEqual([
    [2, "threw"],
    [3, "out-of-memory"],
    [4, "threw"],
  ]);
  expect(Object.keys(values)).toEqual(["RED", "colour"]);
  expect(values.colour()).toEqual(["red", "student"]);
});

test("the loop that has gone round most is the one that is named", async () => {
  const { values, loops } = await load(
    "def scan():\n  for i in range(100):\n    continue\n  else:\n    return True\ndef f():\n  n = 0\n  while scan() and n < 200:\n    n += 1\n  return n",
  );
  expect(values.f()).toBe(200);
  expect([loops[0], loops.at(-1)]).toEqual([2, 8]);
});

test("printing comes line by line, and chance differs from one game to the next", async () => {
  const source =
    "import random\ndef f():\n  print('a', 1)\n  print('b', end='')\n  print('c', end='')\n  return random.getrandbits(50)";
  const [one, other] = [await load(source), await load(source)];
  expect(one.values.f()).not.toBe(other.values.f());
  expect(one.printed).toEqual(["a 1", "bc"]);
});
