// Assignments as other courses lay them out: in packages, on a library with a package name, and with no `export`.
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { draftAssignment } from "../../authoring/scaffold/from-solution/draft.ts";
import { chooseFiles } from "../../core/choose-files.ts";
import { pathsMeant } from "../../hosts/node/work-files.ts";
import { traits } from "../../languages/python/file-traits.ts";
import { kitZip, inKit, unzip } from "../support/kit.ts";
import { longTest } from "../support/long.ts";
import { ROOT, run } from "../support/run.ts";
import { courseOf, folderOf, smallCourse } from "../support/small-course.ts";

const RULES = "rules: { header-comment: off, function-comments: off, comment-details: off, magic-numbers: off }";
const verdictOf = ({ total, findings, broken, doubts = [] }) => ({
  total,
  against: [...findings, ...broken, ...doubts],
});
const FULL = { total: 12, against: [] };

describe("Python files in a package", async () => {
  const [POND, FROG] = ["labs/one/pond.py", "labs/one/frog.py"];
  const frog = (legs) => `class Frog:\n    def legs(self):\n        return ${legs}\n`;
  const pond = (opening, body = "[Frog() for _ in range(n)]") => `${opening}\n\ndef spawn(n):\n    return ${body}\n`;
  const IMPORT = "from labs.one.frog import Frog";
  const TESTS = `from labs.one import pond\nfrom frog import Frog
def test_spawn():\n    assert [type(each) for each in pond.spawn(2)] == [Frog, Frog]
def test_legs():\n    assert Frog().legs() == 4\n`;
  const { suite, mark } = await smallCourse({
    "fixtures/assignment.yaml": `files: [${POND}, ${FROG}]\n${RULES}\nparts:\n  all: { points: 12, tests: test_pond.py }`,
    "fixtures/test_pond.py": TESTS,
    ...{ [`starter/${POND}`]: pond(IMPORT, "None"), [`starter/${FROG}`]: frog("None") },
    ...{ [`reference/${POND}`]: pond(IMPORT), [`reference/${FROG}`]: frog(4) },
  });

  test("the tests cover what they import, by any of its names", () => {
    expect(suite.brief.required).toEqual(["spawn", "Frog.legs"]);
  });

  test.each([IMPORT, "from one.frog import Frog", "from frog import Frog", "from .frog import Frog"])(
    "%s gives the one class Frog",
    (opening) => expect(verdictOf(mark({ [POND]: pond(opening) }))).toEqual(FULL),
  );

  const chosenFrom = (upload, brief = suite.brief) => {
    const files = Object.keys(upload).map((path) => ({ path, name: path.split("/").at(-1) }));
    const { chosen } = chooseFiles(files, { brief, traits, read: ({ path }) => upload[path] });
    return [...chosen.values()].map(({ file }) => file.path);
  };

  test.each(["", "mine/", "a/labs/one/"])("an upload under '%s' is matched by name", (folder) => {
    const upload = { [`${folder}pond.py`]: pond(IMPORT), [`${folder}frog.py`]: frog(4) };
    expect(chosenFrom(upload)).toEqual(Object.keys(upload));
    const root = folderOf(upload);
    const [first, second] = Object.keys(upload).map((path) => join(root, path));
    expect(pathsMeant([first], suite)).toEqual({ [POND]: first, [FROG]: second });
  });

  test("of two with the name, the one in the wanted folders is taken", () => {
    expect(chosenFrom({ "labs/frog.py": frog(2), [FROG]: frog(4) })).toEqual([FROG]);
  });

  const [SHIM, STUB] = ["from frog import *\n", frog("None")];
  test.each([
    ["lies where the provided one does", { [FROG]: frog(4) }, [FROG]],
    ["lies there, beside the untouched starter", { "frog.py": STUB, [FROG]: frog(4) }, [FROG]],
    ["is beside the provided one", { "frog.py": frog(4), [FROG]: SHIM }, ["frog.py"]],
    ["is beside a changed provided one", { "frog.py": frog(4), [FROG]: `${SHIM}print(1)\n` }, ["frog.py"]],
    ["is absent", { "frog.py": SHIM }, []],
  ])("work with a provided file's name that %s", (_, upload, expected) => {
    const brief = { ...suite.brief, file: "frog.py", starter: STUB, otherFiles: [], providedFiles: { [FROG]: SHIM } };
    expect(chosenFrom(upload, brief)).toEqual(expected);
  });

  longTest("dozen new keeps the package, and the solution's imports", async () => {
    const folder = folderOf({ [POND]: pond(IMPORT), [FROG]: frog(4), "test_pond.py": TESTS });
    const { files } = await draftAssignment("lab", {
      solution: join(folder, POND),
      tests: join(folder, "test_pond.py"),
    });
    expect(files.filter(({ file }) => file.startsWith("reference/"))).toEqual([
      { file: `reference/lab/${POND}`, text: pond(IMPORT) },
      { file: `reference/lab/${FROG}`, text: frog(4) },
    ]);
  });
});

const LIBRARY = {
  "chain/pair.ts": "export const pair = (a: number, b: number): number[] => [a, b];\n",
  "chain/index.ts": 'export { pair } from "./pair";\n',
};
const twice = (from, body = "pair(n, n)") =>
  `import { pair } from "${from}";\nexport function twice(n: number): number[] {\n  return ${body};\n}\n`;
const onLibrary = (within) => ({
  "fixtures/assignment.yaml": `file: src/lab.ts\nprovided: [${Object.keys(LIBRARY).map((path) => within + path)}]\n${RULES}
parts:\n  twice: { points: 12, tests: lab.spec.ts }`,
  "fixtures/lab.spec.ts": `import { pair } from "chain";\nimport { twice } from "./lab";
for (const n of [1, 2]) test("twice " + n, () => expect(twice(n)).toEqual(pair(n, n)));\n`,
  ...Object.fromEntries(Object.entries(LIBRARY).map(([path, text]) => [`starter/${within}${path}`, text])),
  "starter/src/lab.ts": twice("chain/pair", "[]"),
  "reference/src/lab.ts": twice("chain/pair"),
});

describe.each(["", "node_modules/"])("a library with a package name, under '%s'", async (within) => {
  const { mark } = await smallCourse(onLibrary(within));

  test.each(["chain", "chain/pair", "chain/pair.js", "../chain/pair"])("is imported as %s", (from) => {
    expect(verdictOf(mark({ "src/lab.ts": twice(from) }))).toEqual(FULL);
  });

  test("has its types", () => {
    const { findings } = mark({ "src/lab.ts": twice("chain", 'pair(n, "n")') });
    expect(findings).toMatchObject([{ rule: "type-errors", line: 3 }]);
  });
});

const DOG = 'class Dog {\n  bark(): string {\n    return "woof";\n  }\n}\nconst LEGS = 4;\n';
const BARKS =
  'test("barks", () => expect(new Dog().bark()).toBe("woof"));\ntest("is new", () => expect(new Dog().bark()).toHaveLength(4));\n';
const withoutExports = (opening, closing = "") => ({
  "fixtures/assignment.yaml": `${RULES}\nparts:\n  Dog: { points: 12, tests: lab.spec.ts }`,
  "fixtures/lab.spec.ts": opening + BARKS,
  "starter/lab.ts": `class Dog {}\n${closing}`,
  "reference/lab.ts": DOG + closing,
});
const SCRIPTS = [
  ["globals", "", ""],
  [
    "an import of what is not exported",
    'import { Dog, LEGS } from "./lab";\nbeforeEach(() => void expect(LEGS).toBe(4));\n',
    "",
  ],
  ["a required object", 'const { Dog } = require("./lab");\n', "module.exports = { Dog };\n"],
  ["a required class", 'const Dog = require("./lab");\n', "module.exports = Dog;\n"],
];

describe.each(SCRIPTS)("a starter with no export, and tests with %s", async (_, opening, closing) => {
  const { mark } = await smallCourse(withoutExports(opening, closing));

  test("right work has full marks, and wrong work has not", () => {
    expect(verdictOf(mark({}))).toEqual(FULL);
    expect(mark({ "lab.ts": DOG.replace("woof", "miaow") + closing }).total).toBe(0);
  });

  test("module.exports under a guard costs nothing", () => {
    const guarded = `if (typeof module !== "undefined") {\n  ${closing || "module.exports = { Dog };"}\n}\n`;
    expect(verdictOf(mark({ "lab.ts": DOG + guarded }))).toEqual(FULL);
  });
});

longTest.each([
  ["a library", onLibrary("node_modules/")],
  ...SCRIPTS.map(([name, opening, closing]) => [name, withoutExports(opening, closing)]),
])("a kit's npm test, try and Vitest all pass on %s", async (_, texts) => {
  const course = courseOf(texts);
  const kit = await unzip(await kitZip(["lab", "--course", course]));
  symlinkSync(join(ROOT, "node_modules"), join(kit, "node_modules"), "junction");
  const solution = Object.keys(texts).find((path) => path.startsWith("reference/"));
  writeFileSync(join(kit, solution.replace("reference/", "")), texts[solution]);
  for (const command of ["check", "try"]) expect(await inKit(kit, [command])).toMatchObject({ status: 0 });
  const args = ["node_modules/vitest/vitest.mjs", "run", "--reporter=json", "--outputFile=report.json", "--no-cache"];
  await run(process.execPath, args, { cwd: kit });
  const { testResults } = JSON.parse(readFileSync(join(kit, "report.json"), "utf8"));
  const seen = testResults.flatMap(
    ({ message, assertionResults }) =>
      message || assertionResults.map((each) => each.failureMessages[0] ?? each.status),
  );
  expect(seen).toEqual(["passed", "passed"]);
});
