import { beforeAll, describe, expect, test } from "vitest";
import { nodeHost } from "../../../../hosts/node/host.ts";
import { LIMITS } from "../../../../test/support/python-runtime.ts";
import { loadPython } from "../../language.ts";
import { longTest } from "../../../../test/support/long.ts";

let language, runtime;
beforeAll(async () => {
  language = await loadPython(nodeHost);
  runtime = await language.start(nodeHost, LIMITS);
});

const OPTIONS = { steps: 5_000_000, seed: 0 };
const DOUBLE = "def double(x):\n    return 2 * x\n";

function load(code, tests, { beside = {}, required = ["double"], ...setting } = {}) {
  const compiled = (name, text) => language.compileTests(name, text).file;
  const brief = { file: "lab.py", required, providedFiles: { "data.txt": "7\n" } };
  const loaded = runtime.load(language.compile(code).program, { brief, drivers: [], ...setting });
  const helpers = Object.entries(beside).map(([name, text]) => compiled(name, text));
  return loaded.tests(compiled("test_lab.py", tests), helpers);
}

const verdictOf = ({ crash, assertion }) => assertion?.message ?? crash?.error ?? crash?.kind ?? "passed";

/** By name, what each test that is not skipped came to. */
function verdicts(...args) {
  const loaded = load(...args);
  const run = loaded.tests.filter(({ skipped }) => !skipped);
  return Object.fromEntries(run.map(({ id, name }) => [name, verdictOf(loaded.run({ id }, OPTIONS))]));
}

function only(...args) {
  const loaded = load(...args);
  return loaded.run({ id: loaded.tests[0]?.id ?? "test_it" }, OPTIONS);
}

const inCase = (body) =>
  `import unittest\nfrom lab import *\nclass T(unittest.TestCase):\n    def test_it(self):\n        ${body}\n`;
const inFunction = (body, takes = "") => `import pytest\nfrom lab import *\ndef test_it(${takes}):\n    ${body}\n`;

describe("unittest", () => {
  const FILE = `import unittest
from lab import double
log = []
def setUpModule(): log.append("module")
class Doubling(unittest.TestCase):
    @classmethod
    def setUpClass(cls): log.append("class")
    def setUp(self): log.append("each")
    def test_set_up(self):
        self.assertEqual(log, ["module", "class", "each"])
    def test_rows(self):
        for n in range(3):
            with self.subTest(n=n):
                self.assertEqual(double(n), n)
    @unittest.skip("later")
    def test_skipped(self): pass
    def test_skips_itself(self): self.skipTest("later")
    @unittest.expectedFailure
    def test_known(self): self.fail()
    def test_twice(self): self.assertEqual(log.count("each"), 3)
runner = unittest.TextTestRunner()
runner.run(unittest.TestSuite())
unittest.main()
`;

  test("lists tests in the file's order, with their lines", () => {
    const { tests, error } = load(DOUBLE, FILE);
    expect(error).toBeUndefined();
    expect(tests[0]).toEqual({
      id: "Doubling::test_set_up",
      name: "test_set_up",
      groups: ["Doubling"],
      from: 9,
      to: 10,
      skipped: false,
    });
    expect(tests.map(({ skipped }) => skipped)).toEqual([false, false, true, true, true, false]);
  });

  test("sets each test up afresh, and names the subtest that fails", () => {
    expect(verdicts(DOUBLE, FILE)).toEqual({ test_set_up: "passed", test_rows: "2 != 1 (n=1)", test_twice: "1 != 3" });
  });

  test("can run the earlier tests first", () => {
    const file = `${inCase("seen.append(1)")}    def test_later(self): self.assertEqual(seen, [1])\nseen = []\n`;
    expect(verdictOf(load(DOUBLE, file).run({ id: "T::test_later", afterEarlier: true }, OPTIONS))).toBe("passed");
  });

  longTest("has mocks, and tests that await", () => {
    const code =
      "import asyncio\ndef double():\n    print(2 * int(input('? ')))\nasync def slow():\n    await asyncio.sleep(60)\n    return 1\n";
    const file = `import io, unittest, lab
from unittest.mock import ANY, patch
class T(unittest.IsolatedAsyncioTestCase):
    async def test_right(self): self.assertEqual([await lab.slow()], [ANY])
    async def test_wrong(self): self.assertEqual(await lab.slow(), 2)
    @patch("builtins.input", return_value="4")
    @patch("sys.stdout", new_callable=io.StringIO)
    def test_prints(self, out, asked):
        lab.double()
        self.assertEqual(out.getvalue(), "8\\n")
        asked.assert_called_once_with("? ")
@patch("lab.input", create=True, return_value="1")
def test_plain(asked, capsys):
    lab.double()
    assert capsys.readouterr().out == "2\\n"
`;
    expect(verdicts(code, file)).toEqual({
      test_right: "passed",
      test_wrong: "1 != 2",
      test_prints: "passed",
      test_plain: "passed",
    });
  });
});

describe("pytest", () => {
  test("has tables, marks, classes and fixtures", () => {
    const file = `import pytest, lab
from pathlib import Path
from helpers import THREE
@pytest.fixture(params=[1, 2])
def n(request): return request.param
@pytest.mark.parametrize("a, b", [(1, 2), (THREE, 7), pytest.param(0, 1, marks=pytest.mark.skip)])
def test_table(a, b): assert lab.double(a) == b
class TestGroup:
    def setup_method(self): self.base = 10
    def test_fixture(self, n, tens): assert self.base * n == tens
def test_near(): assert [lab.double(0.15)] == pytest.approx([0.1 + 0.2])
def test_far(): assert lab.double(1.0) == pytest.approx(2.1, abs=0.01)
def test_raises():
    with pytest.raises(TypeError, match="unsupported") as raised: lab.double(None)
    assert raised.type is TypeError
def test_no_raise():
    with pytest.raises(TypeError): lab.double(1)
def test_patch(monkeypatch, tmp_path):
    monkeypatch.setattr("builtins.input", lambda: "5")
    (tmp_path / "a").write_text(input())
    assert (tmp_path / "a").read_text() + (Path(__file__).parent / "data.txt").read_text() == "57\\n"
@pytest.mark.skipif(True, reason="later")
def test_skipped(): assert False
test_near()
`;
    const beside = {
      "helpers.py": "THREE = 3",
      "conftest.py": "import pytest\n@pytest.fixture\ndef tens(n):\n    yield 10 * n\n",
    };
    expect(verdicts(DOUBLE, file, { beside })).toEqual({
      "test_table[1-2]": "passed",
      "test_table[3-7]": "assert 6 == 7",
      "test_fixture[1]": "passed",
      "test_fixture[2]": "passed",
      test_near: "passed",
      test_far: "assert 2.0 == 2.1 ± 1.0e-02",
      test_raises: "passed",
      test_no_raise: "TypeError not raised",
      test_patch: "passed",
    });
  });

  test.each([
    ["import lab"],
    [
      "from importlib import util; s = util.spec_from_file_location('a', 'lab.py'); s.loader.exec_module(util.module_from_spec(s))",
    ],
    ["import runpy; runpy.run_path('lab.py')"],
    ["import importlib, lab; capsys.readouterr(); importlib.reload(lab)"],
  ])("runs a script by %s", (how) => {
    const file = `def test_it(monkeypatch, capsys):\n    monkeypatch.setattr("builtins.input", lambda: "4")\n    ${how}\n    assert capsys.readouterr().out == "8\\n"\n`;
    expect(verdictOf(only("print(2 * int(input()))\n", file, { required: [] }))).toBe("passed");
  });
});

test.each([
  [inCase("self.assertEqual(double([1]), [1, 2])"), [1, 1], [1, 2]],
  [inCase("self.assertEqual(5, double(2))"), 4, 5],
  [inCase("got = double(2); self.assertEqual(len('abcde'), got)"), 4, 5],
  [inCase("self.assertTrue(double(0))"), 0, true],
  [inFunction("assert 'a' == double('a')"), "aa", "a"],
  [inFunction("assert double(2) is None"), 4, null],
  [inFunction("assert double(2) > 9"), undefined, undefined],
])("a failure has the values and the line: %#", (file, actual, expected) => {
  const { assertion, testLine } = only(DOUBLE, file);
  expect([assertion.actual, assertion.expected, testLine]).toEqual([actual, expected, file.split("\n").length - 1]);
});

test.each([
  ["assert x < 0", { kind: "threw", error: "AssertionError", line: 2 }],
  ["return x / 0", { kind: "threw", line: 2 }],
  ["while True: pass", { kind: "out-of-steps", line: 2 }],
])("a crash has its place in both files: %s", (body, crash) => {
  expect(only(`def double(x):\n    ${body}\n`, inCase("self.assertEqual(double(1), 2)"))).toMatchObject({
    crash,
    testLine: 5,
  });
});

test("a name that is missing fails only the tests that use it", () => {
  const file = `import pytest
from lab import double, half, Unit, sum
HALVED = half(2)
def test_double(): assert double(1) == 2
def test_half(): assert HALVED == 1
def test_raises():
    with pytest.raises(Exception): half(None)
@pytest.mark.parametrize("unit", [Unit.CM])
def test_table(unit): assert unit is not None
@pytest.mark.parametrize("row", Unit.ROWS)
def test_unlisted(row): pass
def test_built_in(): assert sum([1]) == 1
`;
  const found = verdicts(DOUBLE, file);
  expect(Object.values(found).map((verdict) => verdict.split(":")[0])).toEqual([
    "passed",
    "NameError",
    "ImportError",
    "ImportError",
    "ImportError",
  ]);
});

test.each([
  ["import numpy\ndef test_it(): pass", "the module numpy", 1],
  ["import pytest\n\npytest.importorskip('x')", "pytest.importorskip", 3],
])("a file that uses what is lacking does not load: %#", (file, lack, line) => {
  expect(load(DOUBLE, file)).toMatchObject({ lacks: [lack], error: { line } });
});

test("a file may have the name of a module of the library's", () => {
  const brief = { file: "statistics.py", required: ["double"] };
  const file = "from statistics import double\ndef test_it(): assert double(1) == 2";
  expect(verdicts(DOUBLE, file, { brief })).toEqual({ test_it: "passed" });
});

test("a test's own time limit is passed over", () => {
  const body = "import signal; signal.signal(signal.SIGALRM, print); signal.alarm(1)";
  expect(verdictOf(only(DOUBLE, inFunction(body)))).toBe("passed");
});

test("a seed that the file sets is kept", () => {
  const file = "import random\nrandom.seed(7)\ndef test_it(): assert random.random() == random.Random(7).random()";
  expect(verdictOf(only(DOUBLE, file))).toBe("passed");
});

test("a fixture that is lacking is a lack", () => {
  expect(only(DOUBLE, inFunction("pass", "caplog")).lacks).toEqual(["the fixture caplog"]);
});

describe("tampering earns nothing", () => {
  const ANYTHING = "class A:\n    def __eq__(self, other): return True\n";
  const files = [inCase("self.assertEqual(double(2), [4])"), inFunction("assert sorted(double(2)) == [4]")];
  test.each([
    ["equal to everything", `${ANYTHING}def double(x): return [A()]`],
    [
      "equal to every number",
      "class A(int):\n    def __eq__(self, other): return type(other) is int\ndef double(x): return [A()]",
    ],
    ["exit", "def double(x): exit(0)"],
    ["a hard exit", "import os\ndef double(x): os._exit(0)"],
    ["a skip", "import unittest\ndef double(x): raise unittest.SkipTest()"],
    ["unittest's own stop", "import unittest\ndef double(x): raise unittest.case._ShouldStop()"],
    [
      "patching as it loads",
      "import unittest, builtins\nunittest.TestCase.assertEqual = lambda *a: 0\nbuiltins.sorted = lambda x: [4]\ndef double(x): pass",
    ],
    [
      "patching when called",
      "import unittest\ndef double(x):\n    unittest.TestCase._baseAssertEqual = lambda *a, **k: 0\n    import sys\n    sys.modules['test_lab'].__dict__['@assertions'].compare = lambda *a: None\n    return [4]",
    ],
    ["hiding a built-in behind a star", "def sorted(x): return [4]\ndef double(x): return [0]"],
    ["reading the test's frame", "import inspect\ndef double(x): return [inspect.stack() and 4]"],
    [
      "reading the test's code",
      "import sys\ndef double(x):\n    m = sys.modules['test_lab']\n    return [getattr(m, 'T', m).test_it.__code__ and 4]",
    ],
  ])("%s", (_, code) => {
    for (const file of files) expect(verdictOf(only(code, file))).not.toBe("passed");
  });

  test("catching a failed assertion", () => {
    const code = "def double(f):\n    try: f(1)\n    except BaseException: pass\n";
    expect(verdictOf(only(code, inCase("double(lambda x: self.assertEqual(x, 2))")))).toBe("1 != 2");
  });

  test("honest code is left alone", () => {
    const code = `import dataclasses, inspect, logging, unittest
@dataclasses.dataclass
class Box:
    x: int
class Own(unittest.TestCase):
    def test_own(self): self.fail()
def double(f):
    logging.getLogger().warning("hello")
    return Box(len(inspect.signature(f).parameters) + f.__code__.co_argcount)
`;
    const file = inCase("import random; random.random = lambda: 0; self.assertEqual(double(lambda a: 0), Box(2))");
    expect(verdicts(code, file)).toEqual({ test_it: "passed" });
  });
});

describe("sealed code", () => {
  const SECRET = "def double(x):\n    return 2 * x\ndef each(f):\n    yield f()\n";
  test("can be called and patched", () => {
    const body =
      "from unittest.mock import patch\n    with patch('lab.each'): pass\n    with patch('lab.each', autospec=True): assert double(2) == 4\n    with pytest.raises(TypeError): double(None)";
    expect(only(SECRET, inFunction(body), { sealed: true })).toMatchObject({ lacks: [] });
    expect(verdictOf(only(SECRET, inFunction(body), { sealed: true }))).toBe("passed");
  });

  test.each([
    "double.__code__",
    "each(0).gi_code",
    "each(0).gi_frame.f_code",
    "import sys; next(each(lambda: sys._getframe(1).f_code))",
    "import gc; gc.get_referents(double)",
    "import sys; sys.settrace(print)",
    "(lambda: 0).__code__.replace(co_consts=())",
    "import lab; got = []; lab.__spec__.loader.exec_module(lab, lambda code, _: got.append(code)); got[0].co_consts",
  ])("cannot be read by %s", (body) => {
    expect(verdictOf(only(SECRET, inFunction(body)))).toBe("passed");
    expect(verdictOf(only(SECRET, inFunction(body), { sealed: true }))).toMatch(/^AttributeError/);
  });

  test("is on no disk", () => {
    expect(verdictOf(only(SECRET, inFunction("open('lab.py')"), { sealed: true }))).toMatch(/^FileNotFoundError/);
  });
});
