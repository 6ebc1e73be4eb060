import fc from "fast-check";
import { expect } from "vitest";
import { reach } from "../../core/model/uses.ts";
import { usesOf } from "../../languages/typescript/syntax/references.ts";
import { Node } from "ts-morph";
import { languageOf } from "../../languages/languages.ts";
import { declarationsOf, isType } from "../../languages/typescript/syntax/declarations.ts";
import { applyEdits, insertion } from "../../core/text/edits.ts";
import { findAll } from "../../languages/typescript/syntax/nodes.ts";
import { overlay } from "../../languages/typescript/compile/overlay.ts";
import { parse } from "../../languages/typescript/syntax/parse.ts";
import { isReference, resolve } from "../../languages/typescript/syntax/scopes.ts";
import { AssignmentFiles } from "../../authoring/fixtures/files.ts";
import { grading } from "../support/grading.ts";
import { longTest, sweep } from "../support/long.ts";
import { projectFile, ROOT } from "../support/run.ts";

/** Set DOZEN_RUNS for a longer search. */
const RUNS = Number(process.env.DOZEN_RUNS ?? 4);

/** Gives each top-level name but those in `kept` an ending, so that two files' helpers can stand side by side. */
function renamed({ file, text }, kept) {
  const tree = parse(text);
  const own = declarationsOf(tree).filter((found) => !found.owner && !isType(found) && !kept.includes(found.name));
  const nodes = new Set(own.map(({ node }) => node));
  const ending = `_${file.replace(/\W/g, "_")}`;
  const names = findAll(tree, Node.isIdentifier).filter((name) =>
    nodes.has(isReference(name) ? resolve(name) : name.getParent()),
  );
  return applyEdits(
    text,
    names.map((name) => insertion(name.getEnd(), ending)),
  );
}

/** One function of a right solution, with the helpers and constants that it uses. */
function functionFrom(solution, name, required) {
  const tree = parse(renamed(solution, required));
  const declarations = declarationsOf(tree);
  const used = reach(usesOf(declarations, []), name, (other) => !required.includes(other));
  const taken = declarations.filter(
    (found) => found.name === name || (used.has(found.name) && !required.includes(found.name)),
  );
  const statements = tree.getStatements().filter((statement) => taken.some(({ holder }) => holder === statement));
  return statements.map((statement) => statement.getText()).join("\n");
}

function version(file, patch) {
  const functions = declarationsOf(parse(patch)).filter(({ fn }) => fn);
  return { patch, names: functions.map(({ name }) => name), [fc.toStringMethod]: () => file };
}

/** For each part, its known faults and its right versions, as patches to the reference. */
function versionsOf({ suite, reference }) {
  const files = AssignmentFiles.read(ROOT, suite.assignment);
  const { required } = suite.brief;
  const inReference = declarationsOf(parse(reference)).map(({ name }) => name);
  return suite.parts.map(({ id, covers: [name] }) => ({
    faults: files
      .below("faults", languageOf())
      .filter(({ file }) => file.includes(`/faults/${id}/`))
      .map((fault) => version(fault.file, renamed(fault, inReference))),
    // Another solution's method would not know the reference's fields.
    right: [
      version("the reference", ""),
      ...(name.includes(".") ? [] : files.below("solutions", languageOf())).map((solution) =>
        version(solution.file, functionFrom(solution, name, required)),
      ),
    ],
  }));
}

longTest.each(["minesweeper", "codecrusher", "mslogic", "solver"])(
  "in %s, a right function in place of a known fault never lowers base",
  async (assignment) => {
    const grader = await grading(assignment);
    const parts = versionsOf(grader);
    const baseOf = (versions) => {
      const source = versions.reduce((text, { patch }) => overlay(text, patch), grader.reference);
      const { base, broken } = grader.grade(source, { stopped: [{ kind: "types" }] });
      expect(broken).toEqual([]);
      return base;
    };
    const pick = (versions) => fc.constantFrom(...versions);
    const mending = fc.oneof(
      ...parts.map(({ faults, right }, index) =>
        fc.record({ index: fc.constant(index), fault: pick(faults), right: pick(right) }),
      ),
    );
    const others = fc.tuple(...parts.map(({ faults, right }) => fc.oneof(pick(right), pick(faults))));
    const neverLower = fc.property(others, mending, (versions, { index, fault, right }) => {
      // Two faults of a class may be in one method, where taking one out would uncover the other.
      const rest = versions.filter(
        ({ names }, at) => at !== index && !names.some((name) => fault.names.includes(name)),
      );
      expect(baseOf([...rest, right])).toBeGreaterThanOrEqual(baseOf([...rest, fault]));
    });
    fc.assert(neverLower, { seed: 1, numRuns: RUNS, unbiased: true, endOnFailure: true });
  },
);

const MASKS = [
  ["minesweeper", "isMine/forgets-unknown", "hasWon/unknown-mine"],
  ["solver", "neighbours/only-hidden", "edgeTiles/flag-is-hidden"],
  ["mslogic", "clearCellAt/after-the-end", "getGameState/wins-without-marks"],
  ["mslogic", "markCellAt/after-the-end", "getGameState/wins-without-clears"],
];

sweep(
  MASKS,
  0,
  2,
)("in %s, %s does not hide %s", async (assignment, ...faults) => {
  const { grade, reference } = await grading(assignment);
  const [first, second] = faults.map((name) => projectFile("fixtures", assignment, "faults", `${name}.ts`));
  const mended = overlay(reference, second);
  expect(grade(overlay(mended, first)).base).toBeLessThan(grade(mended).base);
});
