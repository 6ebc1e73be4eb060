import { expect, test } from "vitest";
import { nodeHost } from "../../../hosts/node/host.ts";
import { sweep } from "../../../test/support/long.ts";
import { LIMITS, piecesOf, settingFor } from "../../../test/support/python-runtime.ts";
import { startRuntime } from "./runtime.ts";

let beats = 0;
const runtime = await startRuntime(nodeHost, LIMITS, () => beats++);
const OWN = "def g(*args):\n    return 'own'\n";

/** Calls the student's f, with the reference's g. */
function secondRun(student, reference, { preconditions = "", stubs = [] as string[], steps = 500_000 } = {}) {
  const swap = {
    reference: piecesOf(reference),
    preconditions: piecesOf(preconditions),
    names: ["g"],
    stubs,
    tested: ["f"],
  };
  const loaded = runtime.load(piecesOf(student), settingFor("f"), swap);
  return loaded.call("f", { given: {} }, { steps, seed: 1, wantReturned: true });
}

const POINT =
  "class Point:\n    def __init__(self, x):\n        self.x = x\n    def moved(self):\n        return Point(self.x + 1)\n";
const COLOUR = "import enum\nclass Colour(enum.Enum):\n    RED = 1\n    BLUE = 2\n";

test.each([
  {
    name: "it takes the place of a function, even as the file loads",
    student: `${OWN}X = g(1)\ndef f():\n    return [X, g(2)]`,
    reference: "def g(n):\n    return -n",
    returned: [-1, -2],
  },
  {
    name: "and of one that is not there",
    student: "def f():\n    return g(2)",
    reference: "def g(n):\n    return -n",
    returned: -2,
  },
  {
    name: "the student's names for parameters work",
    student: "def g(a, b):\n    pass\ndef f():\n    return g(b=1, a=5)",
    reference: "def g(x, y):\n    return x - y",
    returned: 4,
  },
  {
    name: "what it changes is changed in the caller's own objects",
    student:
      "def f():\n    row = [1]\n    d = {'k': row, 's': {1}}\n    back = g((d,), row)\n    return [back is row, row, d['new'] is row, len(d['s']), 'k' in d]",
    reference:
      "def g(t, row):\n    d = t[0]\n    d['new'] = d.pop('k')\n    d['s'].add(2)\n    row.append(2)\n    return row",
    returned: [true, [1, 2], true, 2, false],
  },
  {
    name: "it sees what the caller changed between calls",
    student:
      "def f():\n    b = [[0], [0]]\n    seen = [g(b)]\n    b[1][0] = 1000\n    seen.append(g(b))\n    b[0] = [5, 5]\n    return seen + [g(b)]",
    reference: "def g(b):\n    return sum(map(sum, b))",
    returned: [0, 1000, 1010],
  },
  {
    name: "it still answers once the copies have been let go of",
    student: "def f():\n    return sum(g([str(i) * 2000]) for i in range(1000, 1150))",
    reference: "def g(x):\n    return len(x[0])",
    returned: 1_200_000,
  },
  {
    name: "instances cross as each side's own class",
    student: `${POINT}def f():\n    p = Point(1)\n    q = g(p)\n    return [type(q) is Point, q.x, p.x]`,
    reference: `${POINT}def g(p):\n    p.x = 5\n    return p.moved()`,
    returned: [true, 6, 5],
  },
  {
    name: "so do members of an enum",
    student: `${COLOUR}def f():\n    return g(Colour.RED) is Colour.BLUE`,
    reference: `${COLOUR}def g(c):\n    return Colour.BLUE if c is Colour.RED else None`,
    returned: true,
  },
  {
    name: "it may import",
    student: "def f():\n    return g()",
    reference: "import colorsys\ndef g():\n    import shlex\n    return shlex.quote('a')",
    returned: "a",
  },
  {
    name: "the student's version takes a call that fails, with the arguments as they were",
    student: "def g(x):\n    return len(x)\ndef f():\n    x = [1]\n    return [g(x), g(x)]",
    reference: "def g(x):\n    x.append(0)\n    return 'changed' if len(x) > 2 else x[9]",
    returned: [1, 1],
  },
  {
    name: "and one that leads to what is being tested",
    student: `${OWN}def f():\n    return g()`,
    reference: "def f():\n    return 'right'\nalias = f\ndef g():\n    return alias()",
    returned: "own",
  },
])("$name", ({ student, reference, returned }) =>
  expect(secondRun(student, reference)).toMatchObject({ returned, lacks: [] }),
);

test("it takes only the calls that the handout allows, and a stub takes none", () => {
  const [student, reference] = [`${OWN}def f():\n    return [g(1), g(-1)]`, "def g(n):\n    return 'right'"];
  const preconditions = "def g(n):\n    return n > 0";
  expect(secondRun(student, reference, { preconditions }).returned).toEqual(["right", "own"]);
  expect(secondRun(student, reference, { preconditions, stubs: ["g"] }).crash).toMatchObject({
    kind: "threw",
    line: 4,
  });
});

test("in place of a stub, its error can be caught as the same kind", () => {
  const student = `${OWN}def f():\n    try:\n        g([])\n    except IndexError:\n        return 'caught'`;
  expect(secondRun(student, "def g(x):\n    return x[0]", { stubs: ["g"] }).returned).toBe("caught");
});

test("what cannot cross casts a doubt", () => {
  const execution = secondRun(`${OWN}def f():\n    return g(len)`, "def g(x):\n    return 1");
  expect(execution).toMatchObject({ returned: "own", lacks: [expect.stringContaining("a builtin_function")] });
});

test("its steps are the caller's", () => {
  const execution = secondRun("def f():\n    return g()", "def g():\n    while True: pass");
  expect(execution.crash).toEqual({ kind: "out-of-steps", line: 2 });
});

test("nothing of it is in the student's CPython", () => {
  const student = `import gc, sys
def f():
    g()
    codes = [it.__code__ for it in gc.get_objects() if type(it) is type(f)]
    return [any("sec" "ret" == text[:6] and len(text) > 6 for code in codes for text in code.co_consts if type(text) is str), "reference" in sys.modules]`;
  const reference = "def g():\n    return len('secret answer')";
  expect(secondRun(student, reference).returned).toEqual([false, false]);
  expect(secondRun(`${reference.replace("g()", "h()")}\n${student}`, reference).returned).toEqual([true, false]);
});

sweep(["g(board)", "g(board) or g(board) or g(board)", "g(board); len(board)"], 0)(
  "an endless loop of %s ends at its limit, with heartbeats and no doubt",
  (calls) => {
    beats = 0;
    const student = `def f():\n    board = [[0] * 9 for _ in range(9)]\n    while True:\n        ${calls}`;
    const execution = secondRun(student, "def g(board):\n    pass", {
      preconditions: "def g(board):\n    return len(board) in range(10)",
      steps: 300_000,
    });
    expect(execution).toMatchObject({ crash: { kind: "out-of-steps", line: 3 }, lacks: [] });
    expect(execution.steps).toBeLessThan(700_000);
    expect(beats).toBeGreaterThan(20);
  },
);

test("even the cheapest call is charged under twice what it would be once the student's function was mended", () => {
  const caller =
    "def f():\n    board = [[0] * 30 for _ in range(30)]\n    for i in range(3000):\n        g(board, 1, 2)\n";
  const right = "def g(board, row, col):\n    return board[row][col] == 1";
  const preconditions = "def g(board, row, col):\n    return row in range(len(board))";
  const mended = runtime
    .load(piecesOf(caller + right), settingFor("f"))
    .call("f", { given: {} }, { steps: 500_000, seed: 1 });
  const ratio = secondRun(caller, right, { preconditions }).steps / mended.steps;
  expect(ratio).toBeGreaterThan(1);
  expect(ratio).toBeLessThan(2);
});
