import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/run.ts";
import { draftAssignment } from "./draft.ts";
import { fromSolution } from "./from-solution.ts";

const SOLUTION = "FACTOR = 2\ndef double(n):\n    return FACTOR * n\n";
const TESTS = "from lab import double\ndef test_one(): assert double(1) == 2\ndef test_two(): assert double(2) == 4\n";

/** The texts of the assignment, by paths such as "starter/lab.py". */
async function draft(texts, solution, tests, ...provided) {
  const folder = scratch(texts);
  const within = (path) => path && join(folder, path);
  const originals = { solution: within(solution), tests: within(tests), provided: provided.map(within) };
  const { files } = await draftAssignment("a1", originals);
  return Object.fromEntries(files.map(({ file, text }) => [file.replace("/a1/", "/"), text]));
}

test("it finds the students' name for the file, the helpers and the data, and gives no answer away", async () => {
  const files = await draft(
    {
      "meta/example.py": `from tools import twice\nfrom lib.given import ONE\ndef double(n):\n    open("out.txt", "w")\n    return twice(n) * ONE\n`,
      "meta/tools.py": "def twice(n):\n    return 2 * n\n",
      "meta/lib/given.py": "ONE = 1\n",
      "meta/twice.py": "unrelated = 1\n",
      "meta/out.txt": "an answer",
      "lab.py": "def double(n): pass\n",
      "helpers.py": `def wanted(): return int(open("data/two.txt").read())\n`,
      "data/two.txt": "2\r\n",
      "test_it.py":
        "from src.lab import double\nimport os, helpers\ndef test_it(): assert double(1) == helpers.wanted()\n",
    },
    ...["meta/example.py", "test_it.py", "meta/lib/given.py"],
  );
  expect(Object.keys(files).sort().join(" ")).toBe(
    "fixtures/assignment.yaml fixtures/helpers.py fixtures/test_it.py reference/lab.py reference/tools.py starter/HANDOUT.md " +
      "starter/data/two.txt starter/lab.py starter/lib/given.py starter/package.json starter/tools.py",
  );
  expect(files["starter/lab.py"] + files["starter/tools.py"]).not.toMatch(/twice|return/);
  expect(files["fixtures/assignment.yaml"]).toContain(
    "function-comments: off # the solution breaks it, at line 3 of lab.py",
  );
});

test("a class that the tests reach only through another is covered too", async () => {
  const solution = "class Base:\n    def one(self): return 1\nclass Own(Base): pass\n";
  const tests = "from lab import Own\ndef test_it(): assert Own().one() == 1\n";
  const files = await draft({ "lab.py": solution, "test_lab.py": tests }, "lab.py", "test_lab.py");
  expect(files["fixtures/assignment.yaml"]).toContain("covers: [ Base, Own ]");
});

test.each([
  [
    "functions",
    `${SOLUTION}def _hidden(): pass\ndef greet(name):\n    print("Hi", name)\n`,
    /double:\n +points: 6[^]*expect: \[ prints/,
  ],
  [
    "a class",
    "class Tally:\n    def __init__(self): self.n = 0\n    def add(self, n):\n        self.n += n\n        return self.n\n",
    /it = Tally\(\)/,
  ],
  ["a program", "print(2 * int(input('n? ')))\n", /program: true[^]*stdin: \[ "3" \]/],
])("with no tests, it finds cases for %s", async (_, solution, yaml) => {
  expect((await draft({ "lab.py": solution }, "lab.py"))["fixtures/assignment.yaml"]).toMatch(yaml);
});

test.each([
  ["a solution that does not compile", "def double(:\n", TESTS, /lab\.py:1: This does not compile/],
  ["an empty solution", "", TESTS, /has no code/],
  ["tests that do not compile", SOLUTION, `${TESTS}def (\n`, /test_lab\.py:4: This does not compile/],
  ["tests of something else", SOLUTION, "from other import f\n", /imports nothing that/],
  [
    "a test that fails",
    SOLUTION,
    `${TESTS}def test_3(): assert double(3) == 7\n`,
    /test_lab\.py:4: The reference fails/,
  ],
  ["a package", SOLUTION, `import numpy\n${TESTS}`, /test_lab\.py:1: .*the module numpy/],
  ["no test", SOLUTION, "from lab import double\n", /has no test/],
])("%s is refused", async (_, solution, tests, message) => {
  await expect(draft({ "lab.py": solution, "test_lab.py": tests }, "lab.py", "test_lab.py")).rejects.toThrow(message);
});

test.each([
  ["lab.txt", undefined, /ends in \.ts or \.py/],
  ["lab.py", "lab.test.ts", /needs a \.py file/],
  ["gone.py", undefined, /There is no file/],
])("%s with %s makes nothing", async (solution, tests, message) => {
  const course = scratch();
  await expect(fromSolution({ course, name: "a1" }, { solution: join(course, solution), tests })).rejects.toThrow(
    message,
  );
  expect(readdirSync(course)).toEqual([]);
});

test("a default export is graded, and a solution that builds a large table gets the steps for it", async () => {
  const files = await draft(
    {
      "lab.ts": `const TABLE = Array.from({ length: 200_000 }, (_, n) => n * n);
        export default class Squares { of(n: number): number { return TABLE[n]; } }`,
      "lab.test.ts": `import Any from "./lab";\nit.each([2, 3])("%i", (n) => expect(new Any().of(n)).toBe(n * n));`,
    },
    ...["lab.ts", "lab.test.ts"],
  );
  expect(files["fixtures/assignment.yaml"]).toContain("minSteps: 30000000");
  expect(files["starter/lab.ts"]).toContain("export default class Squares {");
});
