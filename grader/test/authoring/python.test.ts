// An assignment in Python alone, from `new` to the upload.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { AssignmentFiles } from "../../authoring/fixtures/files.ts";
import { dozenHere } from "../support/in-process.ts";
import { zipOf } from "../support/lms.ts";
import { scratch } from "../support/run.ts";

const cwd = scratch();
const dozen = (...args) => dozenHere(args, { cwd });
const read = (path) => readFileSync(join(cwd, path), "utf8");
const save = (path, content) => {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), content);
  return path;
};

const IN_TYPESCRIPT = ["count_passing", "mark_range"].map((name) => `export function ${name}() {}\n`).join("");
const NOTEBOOK = JSON.stringify({ cells: [{ source: ["def count_passing(marks, pass_mark):"] }], nbformat: 4 });
const TYPESCRIPT_WORDS = /undefined|\barray|\bthr[eo]w|\bNode\b|TypeScript|\/\/ /;
let right, starter, inPython2;

beforeAll(async () => {
  await dozen("new", "quiz", "--language", "python");
  [right, starter] = ["reference", "starter"].map((folder) => read(`${folder}/quiz/quiz.py`));
  inPython2 = right.replace(/print\(.*/, 'print "%d:" % mark,\n        print "#" * mark');
});

test("a new assignment has no TypeScript, and is sound", async () => {
  expect(readdirSync(cwd, { recursive: true }).filter((path) => path.endsWith(".ts"))).toEqual([]);
  const { status, stdout } = await dozen("verify", "--json");
  const [{ language, proofs, mutants }] = JSON.parse(stdout).assignments;
  expect(proofs.flatMap(({ problems }) => problems)).toEqual([]);
  expect([status, language, mutants.untested]).toEqual([0, "python", []]);
  expect(mutants.caught).toBeGreaterThan(10);
});

test("an error is shown with the student's lines that led to it, and what it means", async () => {
  const helper = '\n\ndef last(marks):\n    """Returns the last of the marks."""\n    return marks[len(marks)]\n';
  const file = save("mine.py", right.replace("max(marks))", "last(marks))") + helper);
  const { status, stdout } = await dozen("check", "quiz", file);
  expect(status).toBe(1);
  expect(stdout).toMatch(/marks = \[\d\]\n\s+mark_range\(marks\)\nYours stopped with an error: IndexError/);
  expect(stdout).toMatch(
    /line \d+: return marks\[len\(marks\)\]\n\s+called from line \d+: .*\nAn index is past the end/,
  );
  expect(stdout).not.toMatch(TYPESCRIPT_WORDS);
});

test.each([
  ["quiz.ts", () => IN_TYPESCRIPT, "written in TypeScript"],
  ["quiz.py", () => IN_TYPESCRIPT, "written in TypeScript"],
  ["quiz.ipynb", () => NOTEBOOK, "is a notebook"],
  ["quiz.py", () => NOTEBOOK, "is a notebook"],
  ["quiz.py", () => inPython2, "written in Python 2"],
])("check gives no mark to %s (%#), and says why", async (name, text, cause) => {
  const { status, stdout } = await dozen("check", "quiz", save(name, text()), "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    status: "unreadable",
    total: null,
    problem: expect.stringContaining(cause),
  });
  expect(status).toBe(1);
});

describe("a class", () => {
  const result = (id) => JSON.parse(read(`out/results/${id}.json`));
  const uploaded = () =>
    Object.fromEntries(
      Array.from(read("out/upload/grades.csv").matchAll(/^(\w+),.*?([\d.]+)\r?$/gm), ([, ...row]) => row),
    );

  beforeAll(async () => {
    const importing = right.replace("\n\n\n", "\nimport numpy\n\n\n");
    const files = {
      "ada/quiz.py.txt": right,
      "bao/quiz.pyw": right,
      "cy/quiz.zip": await zipOf({
        "venv/quiz.py": right.replace(">=", ">"),
        "venv/lib/site-packages/other/quiz.py": right,
        "__pycache__/quiz.cpython-313.pyc": "\0",
        "scratch.ipynb": NOTEBOOK,
      }),
      "di/quiz.py": `${importing}\ndef main():\n    """Asks for a mark."""\n    input()\n\n\nmain()\n`,
      "eve/quiz.py": importing.replace("min(marks)", "numpy.min(marks)"),
      "fay/quiz.ts": IN_TYPESCRIPT,
      "gus/work.zip": await zipOf({ "quiz.py": starter.replace("YOUR NAME HERE", "Gus"), "Untitled.ipynb": NOTEBOOK }),
      "hal/work.zip": await zipOf({ "quiz.py": starter, "a1.ts": IN_TYPESCRIPT }),
      "ida/quiz.py": inPython2,
      "jon.txt": IN_TYPESCRIPT,
      "kim.ipynb.json": NOTEBOOK,
      "lee/quiz.py": importing.replace(">=", ">"),
    };
    for (const [path, content] of Object.entries(files)) save(`in/${path}`, content);
    expect(await dozen("grade", "quiz", "in", "--out", "out", "--zero-missing")).toMatchObject({ status: 0 });
  });

  test("work is found under Python's names, and a main() or a needless import holds nobody", () => {
    expect(uploaded()).toEqual({ ada: "12", bao: "12", cy: "11", di: "11", lee: "11" });
    expect(result("cy").review).toEqual([expect.stringContaining("not scratch.ipynb")]);
    expect(result("di").base).toBe(12);
    expect(result("eve").doubts[0].message).toMatch(/^mark_range fails here.*numpy/);
  });

  test.each([
    ["fay", "TypeScript"],
    ["gus", "notebook"],
    ["hal", "TypeScript"],
    ["ida", "Python 2"],
    ["jon", "TypeScript"],
    ["kim", "notebook"],
  ])("%s is held, and told of the %s", (id, cause) => {
    expect(result(id)).toMatchObject({ status: "unreadable", total: null, problem: expect.stringContaining(cause) });
  });

  test("reports are in Python's words, and files are compared", () => {
    expect(read("out/reports/cy.md")).toContain("```python\nmarks = [5]\ncount_passing(marks, 5)");
    for (const id of ["cy", "di", "eve"]) expect(read(`out/reports/${id}.md`)).not.toMatch(TYPESCRIPT_WORDS);
    expect(JSON.parse(read("out/similarity.json"))).toContainEqual(expect.objectContaining({ a: "ada", b: "bao" }));
  });

  test("the folder keeps its language, even with the suite gone and TypeScript added to the assignment", async () => {
    for (const folder of ["starter", "reference"]) save(`${folder}/quiz/quiz.ts`, IN_TYPESCRIPT);
    rmSync(join(cwd, "out/.dozen"), { recursive: true });
    await dozen("adjust", "out", "ida", "--part", "count_passing=4", "--why", "read it");
    expect(uploaded()).toMatchObject({ ada: "12", ida: "4" });
    expect(await dozen("grade", "quiz", "--out", "out")).toMatchObject({ status: 0 });
    const refused = await dozen("grade", "quiz", "--out", "out", "--language", "typescript");
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("is graded in Python") });
    expect(uploaded()).toMatchObject({ ada: "12", ida: "4" });
  });
});

test("a copy of an assignment in two languages can be kept to one", async () => {
  await dozen("new", "sweeper", "--from", "minesweeper", "--language", "python");
  expect(AssignmentFiles.read(cwd, "sweeper").languages.map(({ id }) => id)).toEqual(["python"]);
  expect(readdirSync(join(cwd, "fixtures/sweeper/solutions")).join()).not.toContain(".ts");
  expect(read("starter/sweeper/package.json")).toContain("check sweeper sweeper.py");
  expect(await dozen("new", "b", "--from", "solver", "--language", "python")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("solver is set in TypeScript, and not in Python"),
  });
});
