import fc from "fast-check";
import { expect } from "vitest";
import { Node, ts } from "ts-morph";
import { applyEdits, insertion } from "../../core/text/edits.ts";
import { mutants } from "../../languages/typescript/mutation/mutants.ts";
import { findAll, nameNodeOf } from "../../languages/typescript/syntax/nodes.ts";
import { parse } from "../../languages/typescript/syntax/parse.ts";
import { variedClass } from "../../bench/class.ts";
import { grading, lost } from "../support/grading.ts";
import { randomTest } from "../support/long.ts";

const { suite, reference, grade } = await grading("minesweeper");

function renameLocals(source, suffix) {
  const file = parse(source);
  const declared = findAll(file, (node) => Node.isParameterDeclaration(node) || Node.isVariableDeclaration(node));
  const names = new Set(declared.map((node) => node.getName()));
  const isKey = (node) => nameNodeOf(node.getParent()) === node && !declared.includes(node.getParent());
  const identifiers = findAll(file, Node.isIdentifier).filter((node) => names.has(node.getText()));
  // A name that is also a property's stays as it is.
  const keys = new Set(identifiers.filter(isKey).map((node) => node.getText()));
  const renamed = identifiers.filter((node) => !keys.has(node.getText()));
  return applyEdits(
    source,
    renamed.map((node) => insertion(node.getEnd(), suffix)),
  );
}

function reorder(source, order) {
  const statements = parse(source).getStatements();
  const functions = statements
    .filter(Node.isFunctionDeclaration)
    .map((node, index) => ({ node, rank: order[index] ?? 0 }));
  const others = statements.filter((node) => !Node.isFunctionDeclaration(node));
  return [...others, ...functions.sort((a, b) => a.rank - b.rank).map(({ node }) => node)]
    .map((node) => node.getFullText())
    .join("\n");
}

const LAYOUTS = {
  asItWas: (source) => source,
  reprinted: (source) => ts.createPrinter({ removeComments: true }).printFile(parse(source).compilerNode),
  oneLine: (source) => LAYOUTS.reprinted(source).replace(/\s*\n\s*/g, " "),
  bracesBelow: (source) => source.replaceAll(") {\n", ")\r\n{\r\n"),
  commented: (source) => source.replaceAll(";\n", "; // } while (true) { \n/* export function reveal( */\n"),
};

randomTest(
  "renaming locals, reformatting, commenting and reordering never change the base mark",
  { short: 6, long: 20 },
  (numRuns) => {
    const disguises = fc.property(
      fc.constantFrom(...variedClass(30, 7)),
      fc.stringMatching(/^_[a-zé$]{1,5}$/),
      fc.array(fc.nat(), { minLength: 12 }),
      fc.constantFrom(...Object.keys(LAYOUTS)),
      (source, suffix, order, layout) => {
        const disguised = grade(LAYOUTS[layout](reorder(renameLocals(source, suffix), order)));
        expect(disguised).toMatchObject({ base: grade(source).base, broken: [] });
      },
    );
    fc.assert(disguises, { seed: 1, numRuns });
  },
);

randomTest("one fault never costs another function's part unflagged", { short: 12, long: 40 }, (numRuns) => {
  const faults = mutants(reference).filter(({ within }) => suite.brief.required.includes(within));
  let unflaggedLosses = 0;
  const contained = fc.property(fc.constantFrom(...faults), ({ source, within }) => {
    const result = grade(source);
    if (result.review.length > 0) return;
    const parts = Object.keys(lost(result));
    expect(parts.filter((id) => id !== within)).toEqual([]);
    unflaggedLosses += parts.length;
  });
  fc.assert(contained, { seed: 1, numRuns });
  // To flag every file, or to notice no fault, would keep the promise too.
  expect(unflaggedLosses).toBeGreaterThan(numRuns / 2);
});
