import { describe, expect, test } from "vitest";
import { nodeHost } from "../../hosts/node/host.ts";
import { LIMITS } from "../../test/support/python-runtime.ts";
import { loadPython } from "./language.ts";

const language = await loadPython(nodeHost);
const runtime = await language.start(nodeHost, LIMITS);
const OPTIONS = { steps: 500_000, seed: 1, wantReturned: true, wantPrinted: true };
const PROVIDED = {
  "lib/nodes.py": "class Node:\n    def __init__(self, value): self.value = value\ndef fail(): return 1 / 0",
  "shapes/__init__.py": "from .square import side\nSIDES = []\ndef start(): SIDES.append(4)\nstart()",
  "shapes/square.py": "side = 3",
};
const TWICE = "def twice(n): return 2 * n";
const inFile = (text, file) => language.compile(text).program.map((piece) => ({ ...piece, file }));
const modules = Object.entries(PROVIDED).flatMap(([file, text]) => inFile(text, file));

/** main.py must have `f`, and the other file `twice`. */
function load(main, other, { name = "utils.py", swap = undefined, ...more } = {}) {
  const brief = {
    ...{ file: "main.py", starter: "def f(): pass", earlierStarters: [], providedFiles: PROVIDED },
    otherFiles: [{ file: name, starter: "def twice(n): pass", earlierStarters: [] }],
    ...{ required: ["f", "twice"], mustCall: {}, rules: [], allowCallbacks: true, ...more },
  };
  const analysis = language.analyse({ "main.py": main, ...(other !== undefined && { [name]: other }) }, brief);
  const loaded = runtime.load(analysis.program, { brief, drivers: [], modules }, swap);
  const call = (called, given = {}) => loaded.call(called, { given }, OPTIONS);
  return { analysis, loaded, call, run: (stdin) => loaded.call("", { given: {}, program: true, stdin }, OPTIONS) };
}

test.each([
  "import utils\ndef f(): return utils.twice(3)",
  "import utils as u\ndef f(): return u.twice(3)",
  "from utils import twice\ndef f(): return twice(3)",
  "from utils import (\n  twice as double,\n  twice)\ndef f(): return double(3)",
  "from utils import *\ndef f(): return twice(3)",
  "def f():\n  from utils import twice\n  return twice(3)",
  "import utils\nd = utils.twice\ndef f(): return d(3)",
  "try:\n  from .utils import twice\nexcept ImportError:\n  from utils import twice\ndef f(): return twice(3)",
])("another file is imported, and its function is known to be called: %j", (main) => {
  const { analysis, loaded, call } = load(main, TWICE);
  expect([call("f").returned, loaded.broken, loaded.lacks]).toEqual([6, [], []]);
  expect(analysis.declared.get("f").calls).toEqual(["twice"]);
});

test.each([
  ["from lib.nodes import Node\ndef f(): return Node(3).value", 3],
  ["import lib.nodes\ndef f(): return lib.nodes.Node(3).value", 3],
  ["def f():\n  from lib import nodes\n  return nodes.Node(3).value", 3],
  ["import sys\nsys.path.append('lib')\nfrom nodes import Node\ndef f(): return Node(3).value", 3],
  ["import shapes\ndef f(): return [shapes.side, shapes.SIDES]", [3, [4]]],
  ["import importlib\ndef f(): return importlib.import_module('shapes.square').side", 3],
  ["import main\ndef f(): return [__name__, main.f is f]", ["main", true]],
])("%j", (main, answer) => expect(load(main, TWICE).call("f")).toMatchObject({ returned: answer, lacks: [] }));

test("a file hides the standard library's module of its name", () =>
  expect(
    load("from statistics import *\ndef f(): return twice(3)", TWICE, { name: "statistics.py" }).call("f").returned,
  ).toBe(6));

test.each([
  ["import utils\nK = 2\ndef f(): return utils.twice(3)", "import main\ndef twice(n): return main.K * n"],
  ["import utils\nK = 2\ndef f(): return utils.twice(3)", "from main import K\ndef twice(n): return K * n"],
  ["import utils\nK = 2\ndef f(): return utils.twice(3)", "from main import *\ndef twice(n): return K * n"],
  ["from utils import *\nK = 2\ndef f(): return twice(3)", "import main\ndef twice(n): return main.K * n"],
])("a circle that CPython can run: %j and %j", (main, other) => {
  const { loaded, call, run } = load(`${main}\nif __name__ == '__main__': print(f())`, other, { program: true });
  expect([call("f").returned, loaded.broken, run().printed]).toEqual([6, [], "6\n"]);
});

test("a circle that it cannot run costs only the import", () => {
  const { loaded, call, run } = load("from utils import twice\ndef f(): return 1", `from main import f\n${TWICE}`);
  expect([call("f").returned, call("twice", { n: 2 }).returned]).toEqual([1, 4]);
  expect(loaded.broken).toMatchObject([{ file: "utils.py", line: 1, names: [], message: /cannot import name 'f'/ }]);
  expect(run().crash.error).toMatch(/^ImportError: cannot import name 'twice'/);
});

describe("what goes wrong in another file", () => {
  test("if it is missing, costs only what needs it, and is no lack of the sandbox's", () => {
    const { analysis, loaded, call } = load("import utils\nfrom utils import twice\ndef f(): return 1", undefined);
    expect([...analysis.unusable]).toEqual([["twice", "utils.py was not handed in."]]);
    expect([call("f").returned, loaded.broken, loaded.lacks]).toEqual([1, [], []]);
  });

  test("takes no other name of the same import with it", () => {
    const { analysis, call } = load(
      "from utils import twice, one\ndef f(): return one()",
      "def twice(n:\ndef one(): return 1",
    );
    expect([analysis.broken[0].file, call("f").returned]).toEqual(["utils.py", 1]);
  });

  test.each(["X = 1 / 0", "while True: pass"])("as it loads, costs only that statement: %s", (statement) => {
    const { loaded, call } = load("from utils import twice\ndef f(): return twice(3)", `${statement}\n${TWICE}`);
    expect([call("f").returned, loaded.broken]).toMatchObject([6, [{ file: "utils.py", line: 1 }]]);
  });

  test("for want of a module, casts a doubt", () =>
    expect(load("import utils\ndef f(): return utils.X", "import numpy\nX = numpy.pi").call("f").lacks).toEqual([
      "the module numpy",
    ]));

  test("is placed in that file, though the main one has the same code", () => {
    const same = "def twice(n): return 1 / 0";
    expect(load(`import utils\n${same}\ndef f(): return utils.twice(3)`, same).call("f").crash).toMatchObject({
      file: "utils.py",
      line: 1,
      trace: [
        { line: 3, within: "f" },
        { file: "utils.py", line: 1, within: "twice" },
      ],
    });
    const endless = load("import utils\ndef f(): utils.twice(3)", "def twice(n):\n  while n:\n    n += 1");
    expect(endless.call("f").crash).toEqual({ kind: "out-of-steps", file: "utils.py", line: 2 });
  });

  test("in provided code, is placed at the student's call", () =>
    expect(load("from lib.nodes import fail\ndef f(): fail()", TWICE).call("f").crash).toMatchObject({
      line: 2,
      trace: [{ line: 2, within: "f" }],
    }));
});

test("a table that another file builds is loaded, and the files' trials are not", () => {
  const other = `${TWICE}\nTABLE = [twice(1)]\nprint(twice(None))`;
  const { loaded, call } = load("from utils import TABLE, twice\ndef f(): return TABLE\nprint(twice())", other);
  expect([call("f").returned, loaded.broken]).toEqual([[2], []]);
});

test("a second run swaps a function in its own file, and objects of a provided class cross", () => {
  const twice = "from lib.nodes import Node\ndef twice(node): return Node(2 * node.value)";
  const reference = [...inFile("from utils import twice\ndef f(): pass"), ...inFile(twice, "utils.py")];
  const swap = { reference, names: ["twice"], stubs: [], tested: ["f"] };
  const main = "from utils import twice\nfrom lib.nodes import Node\ndef f(): return twice(Node(3)).value";
  for (const other of ["def twice(node): return node", undefined])
    expect(load(main, other, { swap }).call("f")).toMatchObject({ returned: 6, lacks: [] });
});

describe("a program", () => {
  const MAIN =
    "import sys, utils\ndef f(): return 1\nn = int(input())\nprint(utils.twice(n))\nf()\nlast = sys.argv[-n + 2]";

  test("runs every statement of every file, and the checks of its functions need none of them", () => {
    const { loaded, call, run } = load(`${MAIN}\nopen('absent')`, `${TWICE}\nprint(twice(1))`, { program: true });
    expect(run(["2"])).toMatchObject({ printed: "2\n4\n", crash: { line: 7 } });
    expect([call("f").returned, loaded.broken]).toEqual([1, []]);
  });

  test.each([
    [MAIN, undefined, "utils.py was not handed in."],
    [MAIN, "def twice(:", "utils.py does not compile, so it could not be tested. See line 1."],
    ["print(1)", "def twice(:", undefined],
  ])("is stopped only by a file that it imports", (main, other, reason) =>
    expect(load(main, other, { program: true }).analysis.notRunnable).toBe(reason),
  );
});
