import { describe, expect, test } from "vitest";
import { grade } from "../../core/grade.ts";
import { forKit } from "../../core/model/for-kit.ts";
import { startEngine } from "../../hosts/node/engine.ts";
import { gradeSubmitted } from "../../languages/submitted.ts";
import { failuresOf, lost, partOf } from "../support/grading.ts";
import { refusalsOf, smallCourse } from "../support/small-course.ts";

const YAML = `
parts:
  double:
    points: 4
    checks:
      all: { title: doubles, cases: [{ given: { n: 1 }, returns: 2 }, { given: { n: 4 }, returns: 8 }] }
  main:
    points: 8
    program: true
    checks:
      small: { title: doubles 2, ignore: prompts, cases: [{ stdin: [2], prints: 4 }] }
      large: { title: doubles 30, ignore: prompts, cases: [{ stdin: [30], prints: "Number? 60" }] }
      saved: { title: saves it, cases: [{ stdin: [5], args: [out.txt], writes: { out.txt: 10 } }, { stdin: [6], args: [b.txt] }] }
      bad: { title: refuses a word, cases: [{ stdin: [x], exit: failure }] }
`;
const LANGUAGES = {
  ts: {
    starter: "export function double(n: number): number {\n  return 0;\n}\n",
    reference: `import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline/promises";
export function double(n: number): number {
  return n * 2;
}
const terminal = createInterface({ input: process.stdin, output: process.stdout });
const n = Number(await terminal.question("Number? "));
terminal.close();
if (Number.isNaN(n)) process.exit(2);
console.log(double(n));
if (process.argv[2]) writeFileSync(process.argv[2], String(double(n)));
`,
    constant: "console.log(4);",
    crash: ["process.exit(2)", "throw new Error()"],
  },
  py: {
    starter: "def double(n):\n    return 0\n",
    reference: `import sys
def double(n):
    return n * 2
text = input("Number? ")
if not text.isdigit():
    sys.exit(2)
print(double(int(text)))
if sys.argv[1:]:
    with open(sys.argv[1], "w") as file:
        file.write(str(double(int(text))))
`,
    constant: "print(4)",
    crash: ["sys.exit(2)", "raise ValueError()"],
  },
};

describe.each(Object.entries(LANGUAGES))(
  "a program in .%s",
  async (ending, { starter, reference, constant, crash }) => {
    const file = `lab.${ending}`;
    const texts = { [`starter/${file}`]: starter, [`reference/${file}`]: reference, "fixtures/assignment.yaml": YAML };
    const { mark, inKit } = await smallCourse(texts);
    const edited = (from, to) => ({ [file]: reference.replace(from, to) });

    test("earns every point, and its starter none", () => {
      expect([mark({}).base, mark({ [file]: starter }).base]).toEqual([12, 0]);
      expect(partOf(mark({ [file]: starter }), "main").notStarted).toBe(true);
    });

    test("earns nothing by printing one case's answer", () => {
      expect(mark({ [file]: starter + constant }).base).toBe(0);
    });

    test("earns what a constant passes, if its answer is seen to depend on its input", () => {
      const wrong = reference.replaceAll(/double\((n|int\(text\))\)(?=\))/g, "7");
      expect(lost(mark({ [file]: wrong }))).toEqual({ main: 2 });
    });

    test("may word its prompt in its own way where prompts are ignored", () => {
      expect(lost(mark(edited("Number? ", "Type one: ")))).toEqual({});
    });

    test("never has the right exit by an uncaught error", () => {
      const result = mark(edited(...crash));
      expect(lost(result)).toEqual({ main: 6 });
      expect(failuresOf(result, "main")).toMatchObject([{ stdin: ["x"], mismatch: { kind: "threw" } }]);
    });

    test("is not charged again for a mistake in a function that has a part", () => {
      expect(lost(mark(edited("n * 2", "n + 1")))).toEqual({ double: 0 });
      expect(partOf(inKit(edited("n * 2", "n + 1")), "main").blockedBy).toEqual(["double"]);
    });

    test("is not run if it does not compile, while its sound function is", () => {
      const result = mark({ [file]: `${reference}\nif (\n` });
      expect(lost(result)).toEqual({ main: 0 });
      expect(partOf(result, "main").problem).toMatch(/line 1\d/);
    });
  },
);

test("each case that a program cannot have is refused with its line", async () => {
  const cases = [
    "{ stdin: [2], returns: 4 }",
    "{ given: { n: 2 }, prints: 4 }",
    "{ stdin: [2], prints: { matches: '(' } }",
    "{ stdin: { from: data/none.txt } }",
  ];
  const refusals = await refusalsOf({
    "starter/lab.ts": "",
    "reference/lab.ts": "console.log(4);",
    "fixtures/assignment.yaml": `parts: { main: { points: 12, program: true, checks: { all: { title: t, cases: [
      ${cases.join(",\n      ")} ] } } } }`,
  });
  expect(refusals).toEqual([
    expect.stringMatching(/:2: A program has no "returns"/),
    expect.stringMatching(/:3: A program cannot be given "n"/),
    expect.stringMatching(/:4: "matches" takes a regular expression/),
    expect.stringMatching(/:5: There is no file fixtures.lab.data.none.txt/),
  ]);
});

test("a starter that is empty is not started in a kit, and unreadable if it is handed in so", async () => {
  const { suite } = await smallCourse({
    "starter/lab.py": "",
    "reference/lab.py": "print(4)",
    "fixtures/assignment.yaml":
      "parts: { main: { points: 12, program: true, checks: { all: { title: t, cases: [{ prints: 4 }] } } } }",
  });
  const engine = await startEngine(suite);
  const files = { "lab.py": { name: "lab.py", bytes: new Uint8Array() } };
  const resultOn = (on) => gradeSubmitted(files, on, async (sources) => grade(engine, on, sources));
  expect((await resultOn(forKit(suite))).parts).toMatchObject([{ notStarted: true }]);
  expect((await resultOn(suite)).status).toBe("unreadable");
});

test("parts that rest on one wrong class are flagged", async () => {
  const code = (one, two) =>
    `class A:\n    def one(self, n):\n        return ${one}\nclass B(A):\n    def two(self, n):\n        return ${two}\n`;
  const part = (script, answer) =>
    `{ points: 6, checks: { all: { title: t, cases: [{ script: "${script}(1)", returns: ${answer} }, { script: "${script}(2)", returns: ${answer + 1} }] } } }`;
  const { mark } = await smallCourse({
    "starter/lab.py": code("None", "None"),
    "reference/lab.py": code("n + 1", "self.one(n) + 1"),
    "fixtures/assignment.yaml": `parts: { A: ${part("A().one", 2)}, B: ${part("B().two", 3)} }`,
  });
  expect(mark({ "lab.py": code("n - 1", "self.one(n) + 1") }).review).toEqual([
    "A and B lost points and rest on the class A, so one mistake may have been charged twice.",
  ]);
  expect(mark({ "lab.py": code("n + 1", "n") }).review).toEqual([]);
});
