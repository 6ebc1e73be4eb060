import { expect, test } from "vitest";
import { refusalsOf, smallCourse } from "../../test/support/small-course.ts";

const STARTER = `LIMIT = 0

class Box:
    made = 0

    def __init__(self, size): pass

    @property
    def size(self): return 0

    @size.setter
    def size(self, size): pass

    @staticmethod
    def fits(size): return False

    def __len__(self): return 0

async def later(n): pass

def total(xs): return 0
`;
const SOLUTION = `from utils import first
LIMIT = 9

class Box:
    made = 0

    def __init__(self, size):
        self.size = size
        Box.made += 1

    @property
    def size(self): return self._size

    @size.setter
    def size(self, size): self._size = min(size, LIMIT)

    @staticmethod
    def fits(size): return size <= 9

    def __len__(self): return self.size

async def later(n): return n + 1

def total(xs): return first(xs) + total(xs[1:]) if xs else 0
`;
const COURSE = {
  "starter/lab.py": STARTER,
  "starter/utils.py": "def first(xs): return 0\n",
  "reference/lab.py": SOLUTION,
  "reference/utils.py": "def first(xs): return xs[0]\n",
  "fixtures/assignment.yaml": `files: [lab.py, utils.py]
outOf: 10
rules: { header-comment: off, function-comments: off }
parts:
  LIMIT:
    points: 1
    checks: { answers: { title: answers, cases: [{ script: LIMIT, returns: 9 }] } }
  Box:
    points: 2
    checks:
      size:
        title: has a size
        cases:
          - { script: "[Box(3).size, len(Box(4)), Box.fits(10), Box.made]", returns: [3, 4, false, 2] }
          - { script: "[Box(5).size, len(Box(1)), Box.fits(1)]", returns: [5, 1, true] }
  later:
    points: 2
    checks: { answers: { title: answers, cases: [{ given: { n: 1 } }, { given: { n: 5 } }] } }
  first:
    points: 2
    checks: { answers: { title: answers, cases: [{ given: { xs: [4, 2] } }, { given: { xs: [7] } }] } }
  total:
    points: 3
    mustNotUse: [sum, loops]
    mustRecurse: true
    checks: { answers: { title: answers, cases: [{ given: { xs: [1, 2] } }, { given: { xs: [5, 6, 7] } }] } }
`,
};
const { mark, inKit } = await smallCourse(COURSE);
const withTotal = (body) => ({ "lab.py": SOLUTION.replace(/(?<=def total\(xs\): ).*/, body) });
const DATACLASS = `from dataclasses import dataclass
class Sized:
    def __len__(self): return self.size

@dataclass
class Box(Sized):
    size: int
    made = 0
    def __post_init__(self): Box.made += 1
    def fits(size): return size <= 9

async`;

test.each([
  ["the reference", {}, [1, 2, 2, 2, 3]],
  ["the starter", { "lab.py": STARTER, "utils.py": COURSE["starter/utils.py"] }, [0, 0, 0, 0, 0]],
  ["a dataclass with a base", { "lab.py": SOLUTION.replace(/class Box.*async/s, DATACLASS) }, [1, 2, 2, 2, 3]],
  ["a wrong function in the other file", { "utils.py": "def first(xs): return xs[-1]" }, [1, 2, 2, 0, 3]],
  ["the other file missing", { "utils.py": undefined }, [1, 2, 2, 0, 3]],
  ["a forbidden name", withTotal("return sum(xs)"), [1, 2, 2, 2, 0]],
])("%s loses only its own points, and no style", (_, files, earned) => {
  const { parts, findings, doubts } = mark(files);
  expect(parts.map((part) => part.earned)).toEqual(earned);
  expect([findings.filter(({ cost }) => cost > 0), doubts]).toEqual([[], undefined]);
});

test("a kit shows where a restriction is broken", () =>
  expect(inKit(withTotal("return sum(xs)")).parts[4].restricted.places.map(({ line }) => line)).toEqual([24, 24]));

test("code that cannot be told holds the mark", () =>
  expect(mark(withTotal("return eval('sum(xs)')"))).toMatchObject({ base: 10, doubts: [{ kind: "restriction" }] }));

test("a reference that breaks its own restriction is refused", async () =>
  expect(
    await refusalsOf({
      ...COURSE,
      "reference/utils.py": "def first(xs):\n    for x in xs: return x\n",
      "fixtures/assignment.yaml": COURSE["fixtures/assignment.yaml"].replace(
        "  first:\n",
        "  first:\n    mustNotUse: [for]\n",
      ),
    }),
  ).toContainEqual(expect.stringMatching(/^utils.py:2: first may not use `for`.*Mend the reference/)));
