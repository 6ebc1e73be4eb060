// Files that a student has added, and that their code imports.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { failureView } from "../../../reports/view/failure.ts";
import { MOST_EXTRA_FILES } from "../../core/extra-files.ts";
import { pathsIn, readWork } from "../../hosts/node/work-files.ts";
import { dozenHere } from "../support/in-process.ts";
import { kitZip, inKit, unzip } from "../support/kit.ts";
import { longTest } from "../support/long.ts";
import { scratch } from "../support/run.ts";
import { courseOf, folderOf, smallCourse } from "../support/small-course.ts";

describe("which files count", () => {
  function extraIn(file, texts) {
    const ending = file.slice(-3);
    const brief = {
      file,
      starter: "",
      earlierStarters: [],
      required: ["f"],
      providedFiles: { [`lib/given${ending}`]: "" },
    };
    const suite = {
      brief,
      limits: { fileKB: 100 },
      standIns: { drawing: "" },
      testFiles: [{ name: `samples${ending}` }],
    };
    const others = "a b pack/c lib lib/given given samples drawing random game/main".split(" ");
    const folder = folderOf({ ...Object.fromEntries(others.map((name) => [name + ending, ""])), ...texts });
    return Object.keys(readWork(pathsIn(folder, suite), suite)).slice(1);
  }

  test.each([
    ['import { x } from "./a.js";\nx();', ["a.ts"]],
    ['import {\n  x as y,\n} from "./pack/c"\ny();', ["pack/c.ts"]],
    ['export * from "./a";\nconst b = require("./b");', ["a.ts", "b.ts"]],
    ['import { unused } from "./a";', []],
    ['// import "./a";\n/*\nimport "./b";\n*/', []],
    ['import "./lib/given";\nimport "./given";\nimport "./lib";\nimport "./samples";\nimport "./game/main";', []],
    ['import "../a";\nimport "./absent";', []],
  ])("in TypeScript, for %j", (text, expected) => expect(extraIn("lab.ts", { "lab.ts": text })).toEqual(expected));

  test.each([
    ["import a, b as c", ["a.py", "b.py"]],
    ["def f():\n    from pack import (\n        c,\n    )", ["pack/c.py"]],
    ["from .a import *", ["a.py"]],
    ['"""\nimport a\n"""\n# import b', []],
    ["import random, drawing, given, samples\nfrom lib import given", []],
  ])("in Python, for %j", (text, expected) => expect(extraIn("lab.py", { "lab.py": text })).toEqual(expected));

  test("in a package, and by way of each other", () => {
    const texts = { "labs/lab.py": "from labs.one import x", "labs/one.py": "import two", "labs/two.py": "import one" };
    expect(extraIn("labs/lab.py", texts)).toEqual(["labs/one.py", "labs/two.py"]);
  });

  test("no more than the limit", () => {
    const chain = Array.from({ length: 30 }, (_, at) => [`m${at}.py`, `import m${at + 1}`]);
    expect(extraIn("lab.py", { "lab.py": "import m0", ...Object.fromEntries(chain) })).toHaveLength(MOST_EXTRA_FILES);
  });
});

const cases = "checks: { works: { title: works, cases: [{ given: { n: 1 } }, { given: { n: 5 } }] } }";
const assignment = (ending, write) => ({
  "fixtures/assignment.yaml": `rules: { header-comment: off, function-comments: off, comment-details: off }
parts:\n  twice: { points: 6, ${cases} }\n  thrice: { points: 6, ${cases} }`,
  [`starter/lab${ending}`]: write("twice", "0") + write("thrice", "0"),
  [`reference/lab${ending}`]: write("twice", "n + n") + write("thrice", "twice(n) + n"),
});
const inTypeScript = (name, value) => `export function ${name}(n: number): number {\n  return ${value};\n}\n`;
const inPython = (name, value) => `def ${name}(n):\n    return ${value}\n`;
const importing = (name) => `import { ${name} } from "./more";\n`;

describe.each([
  [".ts", inTypeScript, importing],
  [".py", inPython, (name) => `from more import ${name}\n`],
])("work with an extra %s file", async (ending, write, take) => {
  const { mark } = await smallCourse(assignment(ending, write));
  const marked = (main, extra) => {
    const { parts, findings, broken } = mark({ [`lab${ending}`]: main, [`more${ending}`]: extra });
    return { earned: parts.map(({ earned }) => earned), against: [...findings, ...broken] };
  };
  const THRICE = write("thrice", "twice(n) + n");

  test("has full marks with a helper there", () => {
    const main = take("add") + write("twice", "add(n)") + THRICE;
    expect(marked(main, write("add", "n + n"))).toEqual({ earned: [6, 6], against: [] });
  });

  test("has full marks with a required function there, and loses only that part if it is wrong", () => {
    expect(marked(take("twice") + THRICE, write("twice", "n + n"))).toEqual({ earned: [6, 6], against: [] });
    expect(marked(take("twice") + THRICE, write("twice", "n")).earned).toEqual([0, 6]);
  });

  test("has that file's style checked", () => {
    const { against } = marked(take("twice") + THRICE, write("twice", "n * 74 - n * 72"));
    expect(against[0]).toMatchObject({ rule: "magic-numbers", file: `more${ending}`, line: 2 });
  });
});

const THROWS = `class OwnError extends Error {
  constructor() {
    super("no");
  }
}
function refuse(): number {
  throw new OwnError();
}
export function add(n: number): number {
  return n + refuse();
}
`;
const MAIN = importing("add") + inTypeScript("twice", "add(n)") + inTypeScript("thrice", "twice(n) + n");

test("an error of the student's own class is placed where it is thrown, and its caller in the same file", async () => {
  const { mark } = await smallCourse(assignment(".ts", inTypeScript));
  const result = mark({ "lab.ts": MAIN, "more.ts": THROWS });
  const { failure } = result.parts[0].checks[0];
  expect(failure.mismatch).toMatchObject({ file: "more.ts", line: 7 });
  const called = failureView({ ...failure, mismatch: { ...failure.mismatch, calledFrom: 10 } }, result).calledFrom;
  expect(called).toMatchObject([{ at: "more.ts, line 10" }]);
});

longTest("a class is graded with them, and a change to one alone is a new result", async () => {
  const [course, out] = [courseOf(assignment(".ts", inTypeScript)), scratch()];
  const uploads = (value) => ({
    ...{ "ada/lab.ts": MAIN, "ada/more.ts": inTypeScript("add", value), "ada/old.ts": "let unused = 1;" },
    ...{ "bob/src/lab.ts": MAIN, "bob/src/more.ts": inTypeScript("add", "n + n") },
  });
  const totals = async (value) => {
    await dozenHere(["grade", "lab", folderOf(uploads(value)), "--course", course, "--out", out]);
    const rows = readFileSync(join(out, "grades.csv"), "utf8")
      .trim()
      .split(/\r?\n/)
      .map((row) => row.split(","));
    return rows.slice(1).map((row) => row[rows[0].indexOf("total")]);
  };
  expect(await totals("n")).toEqual(["6", "12"]);
  expect(await totals("n + n")).toEqual(["12", "12"]);
});

longTest("a kit checks and runs them, and a printed error names the student's files", async () => {
  const kit = await unzip(await kitZip(["lab", "--course", courseOf(assignment(".ts", inTypeScript))]));
  writeFileSync(join(kit, "lab.ts"), MAIN);
  writeFileSync(join(kit, "more.ts"), inTypeScript("add", "n + n"));
  expect(await inKit(kit, ["check"])).toMatchObject({ status: 0 });
  writeFileSync(join(kit, "lab.ts"), `${MAIN}try { twice(1); } catch (error) { console.log(error); }\ntwice(1);\n`);
  writeFileSync(join(kit, "more.ts"), THROWS);
  const { stdout, stderr } = await inKit(kit, ["try"]);
  expect(stdout).toContain("at refuse (more.ts:7)\n    at add (more.ts:10)\n    at twice (lab.ts:3)\n    at lab.ts:8");
  expect(stderr).toContain("It stopped at line 7 of more.ts");
});
