import { afterEach, expect, test, vi } from "vitest";
import { grade } from "../../core/grade.ts";
import { startEngine } from "../../hosts/node/engine.ts";
import { languageNamed } from "../../languages/languages.ts";
import { withoutThreads } from "../../test/support/in-process.ts";
import { AssignmentFiles } from "../fixtures/files.ts";
import { prove } from "../verify/proofs.ts";
import { verify } from "../verify/verify.ts";
import { buildSuite } from "./build.ts";

const YAML = `
outOf: 2
rules: { header-comment: off, function-comments: off, comment-details: off, type-errors: off, signature: off }
parts:
  ends:
    points: 2
    checks:
      both:
        title: { typescript: returns an array, python: returns a pair }
        cases:
          - { given: { items: [1, 2, 3] }, returns: [1, 3] }
          - script: { typescript: "ends([4, 5]).slice(1);", python: "ends([4, 5])[1:]" }
            returns: [5]
          - { given: { items: [] }, throws: { typescript: RangeError, python: IndexError } }
          - { generate: someItems, count: 3 }
      judged:
        title: gives two
        judge: isPair
        cases: [{ given: { items: [7, 8, 9] } }, { given: { items: [1] }, returns: [1, 1] }]
`;
const ts = (answer) =>
  `export function ends(items: number[]): unknown {\n  if (items.length < 1) throw new RangeError();\n  return ${answer};\n}\n`;
const py = (answer) => `def ends(items):\n    if not items:\n        raise IndexError\n    return ${answer}\n`;

const BASE = {
  "fixtures/assignment.yaml": YAML,
  "starter/HANDOUT.md": "ends",
  "starter/a.ts": "export function ends(items: number[]): unknown {\n  return [];\n}\n",
  "starter/a.py": "def ends(items):\n    pass\n",
  "reference/a.ts": ts("[items[0], items.at(-1)]"),
  "reference/a.py": py("(items[0], items[-1])"),
};
const IN_TYPESCRIPT = {
  "fixtures/generators.ts": "export const someItems = (index: number) => ({ items: [index, 9, index + 2] });",
  "fixtures/judges.ts": `export function isPair([answer]: unknown[]) {
    return Array.isArray(answer) && answer.length === 2 ? undefined : { reason: "size", message: "No pair.", draw: 0 };
  }`,
  "fixtures/faults/ends/swapped.ts": `// Swapped.\n${ts("[items.at(-1), items[0]]")}`,
  "fixtures/faults/ends/nothing.ts": `// No answer.\n${ts("undefined")}`,
};
const IN_PYTHON = {
  "fixtures/generators.py": 'def someItems(index):\n    return {"items": (index, 9.0, index + 2)}',
  "fixtures/judges.py": `def isPair(answers, args, accepted):
    if not isinstance(answers[0], (list, tuple)) or len(answers[0]) != 2:
        return {"reason": "size", "message": "No pair.", "draw": 0}`,
  "fixtures/faults/ends/swapped.py": `# Swapped.\n${py("(items[-1], items[0])")}`,
  "fixtures/faults/ends/nothing.py": `# No answer.\n${py("None")}`,
};

function filesOf(...layers) {
  const all = Object.entries(Object.assign({}, BASE, ...layers)).filter(([, text]) => text !== undefined);
  return new AssignmentFiles(
    "a",
    all.map(([path, text]) => ({ file: path.replace("/", "/a/"), text })),
  );
}

async function partFor(language, ...layers) {
  const { suite } = await buildSuite(filesOf(...layers), language);
  const engine = await startEngine(suite);
  return (text) => grade(engine, suite, { [suite.brief.file]: text }).parts[0];
}

afterEach(() => vi.restoreAllMocks());

test("TypeScript's generators, judges and faults serve Python", async () => {
  const part = await partFor("python", IN_TYPESCRIPT);
  // The reference gives tuples, and generated cases accept a list as the written ones do.
  for (const answer of ["[items[0], items[-1]]", "(float(items[0]), items[-1])"])
    expect(part(py(answer)).earned).toBe(2);
  expect(part(py("(items[-1], items[0])")).diagnosis).toBe("Swapped.");
  expect(part(py("print(items)")).diagnosis).toBe("No answer.");
  const [both, judged] = part(py("tuple(items)")).checks;
  expect(both.title).toBe("returns a pair");
  expect(part(py("(1, 1, 1) if len(items) > 1 else (1, 1)")).checks[1].failure.mismatch).toEqual({
    kind: "judged",
    message: "No pair.",
    actual: { $: "tuple", items: [1, 1, 1] },
  });
  expect(judged.verdict).toBe("wrong");
});

test("Python's serve TypeScript", async () => {
  const part = await partFor("typescript", IN_PYTHON);
  expect(part(BASE["reference/a.ts"]).earned).toBe(2);
  expect(part(ts("[items.at(-1), items[0]]")).diagnosis).toBe("Swapped.");
  expect(part(ts("undefined")).diagnosis).toBe("No answer.");
  expect(part(ts("items.length > 1 ? items : [1, 1]")).checks[1].failure.mismatch.message).toBe("No pair.");
});

test.each([
  ["typescript", "python", IN_TYPESCRIPT, { "fixtures/faults/ends/more.only.py": `# More.\n${py("items")}` }],
  ["python", "typescript", IN_PYTHON, { "fixtures/faults/ends/more.only.ts": `// More.\n${ts("items")}` }],
])("a suite in %s with code of its own neither starts %s nor changes", async (own, other, ownCode, only) => {
  const spies = ["load", "start"].map((method) => vi.spyOn(languageNamed(other), method));
  const beside = await buildSuite(filesOf(IN_TYPESCRIPT, IN_PYTHON, only), own);
  const alone = (await buildSuite(filesOf(ownCode), own)).suite;
  // That hash is of every file, whether or not the suite has a use for it.
  expect(beside.suite).toEqual({ ...alone, staff: { ...alone.staff, fixtures: expect.any(String) } });
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
});

test("verify proves each language, and a mistake in either makes the assignment unsound", async () => {
  const files = filesOf(IN_TYPESCRIPT, { "starter/HANDOUT.python.md": "Write a function." });
  const { sound, language, proofs, otherLanguages } = await withoutThreads(() => verify(files));
  expect([sound, language, proofs.flatMap(({ problems }) => problems)]).toEqual([false, "typescript", []]);
  const [python] = otherLanguages;
  expect(python.proofs.flatMap(({ problems }) => problems)).toMatchObject([{ file: "starter/a/HANDOUT.python.md" }]);
  expect(python.mutants.caught).toBeGreaterThan(0);
});

const NO_TYPESCRIPT = { "starter/a.ts": undefined, "reference/a.ts": undefined };
const withYaml = (from, to) => ({ "fixtures/assignment.yaml": YAML.replace(from, to) });

test.each([
  [withYaml(/- script: .*/, '- script: "ends([4, 5]).slice(1);"'), "yaml:12 The reference threw AttributeError"],
  [withYaml(/- script: .*/, '- script: "const a = 1;"'), 'write it as "script: { typescript: ..., python: ... }"'],
  [
    { "reference/a.py": py("range(9) if 9 in items else (items[0], items[-1])") },
    "yaml:15 The reference's answer holds a range",
  ],
  [withYaml("outOf", "standIns: [Pen]\noutOf"), "assignment.yaml:2 fixtures/a/stand-ins/Pen.py is missing"],
  [
    withYaml("returns: [1, 3]", "returns: !list [1, 3]"),
    "yaml:11 The reference returns !tuple [1,3], where the case says !list",
  ],
  [withYaml('typescript: "ends([4, 5]).slice(1);", ', ""), "swapped.ts: A case of ends has a script for Python alone"],
  [{ "fixtures/generators.py": "def someItems(index):\n    return 1 // 0" }, "generators.py:2 someItems"],
  [{ "fixtures/preconditions.ts": "export const ends = () => true;" }, "Add fixtures/a/preconditions.py"],
  [
    { ...NO_TYPESCRIPT, "fixtures/faults/ends/fine.ts": `// Fine.\n${BASE["reference/a.ts"]}` },
    "fine.ts: This fault fails no",
  ],
  [{ ...NO_TYPESCRIPT, "fixtures/solutions/b.ts": BASE["reference/a.ts"] }, "b.ts: a is not set in TypeScript"],
])("a mistake is named with its place (%#)", async (layer, told) => {
  const { proofs } = await prove(filesOf(IN_TYPESCRIPT, layer), "python", () => {});
  const problems = proofs.flatMap((proof) => proof.problems);
  expect(problems.map(({ file, line = "", message }) => `${file}:${line} ${message}`).join("\n")).toContain(told);
});

test("a language that the assignment lacks is refused", () => {
  expect(() => filesOf(NO_TYPESCRIPT).languageFor("typescript")).toThrow("a is set in Python, and not in TypeScript");
});
