import { ownerOf } from "../../../core/model/analysis.ts";
import type { RuleId } from "../../../core/model/rules.ts";
import { reach } from "../syntax/references.ts";
import { ts } from "../syntax/compiler.ts";
import { classOf, shortName, type Declaration } from "../syntax/declarations.ts";
import { findAll, shapeOf } from "../syntax/nodes.ts";
import { looseStatements } from "./code-in-functions.ts";
import type { Breach } from "./rule.ts";
import { storesIn } from "../syntax/stores.ts";
import type { Submission } from "../analysed-file.ts";
import { whyUnusable } from "../unusable.ts";

/** The code in which a rule stays silent, because it is not the student's or its mistake is charged elsewhere. */
export function excusedCode(submission: Submission, rule: RuleId, earlier: Map<RuleId, Breach[]>): ts.Node[] {
  if (rule === "header-comment" || rule === "provided-code") return [];
  const isLooseCharged = rule !== "code-in-functions" && submission.brief.rules.includes("code-in-functions");
  const spoilt = [...earlier.values()].flat().flatMap(({ spoils }) => spoils ?? []);
  return [
    ...(rule === "signature" ? [] : untouched(submission)),
    ...spilt(submission),
    ...(isLooseCharged ? looseStatements(submission) : []),
    ...(rule === "signature" ? signaturesNaming(submission, spoilt) : []),
    ...(rule === "type-errors" ? [...usersOf(submission, spoilt), ...storedProperties(submission, earlier)] : []),
  ];
}

/** The stubs, and all else that stands as a starter has it. */
function untouched(submission: Submission): ts.Node[] {
  const { file, starters, starter } = submission;
  const given = starters.flatMap((other) => other.file.statements.flatMap(unitsOf));
  const shapes = new Set(given.map(shapeOf));
  const stubs = [...starter.stubs.keys()].filter((name) => submission.isStub(name));
  const same = file.statements.flatMap(unitsOf).filter((unit) => shapes.has(shapeOf(unit)));
  return [...same, ...stubs.map((name) => submission.find(name)!.holder)];
}

function unitsOf(statement: ts.Statement): readonly ts.Node[] {
  return ts.isClassDeclaration(statement) ? [statement, ...statement.members] : [statement];
}

/** In a file with broken code, an indented statement at the top is most likely the inside of a function. */
function spilt({ file, broken }: Submission): ts.Node[] {
  if (broken.length === 0) return [];
  const column = (node: ts.Node): number => file.getLineAndCharacterOfPosition(node.getStart()).character;
  const margin = file.statements.reduce((least, statement) => Math.min(least, column(statement)), Infinity);
  return file.statements.filter((statement) => column(statement) > margin && !ts.isDeclarationStatement(statement));
}

function signaturesNaming({ declarations, starter }: Submission, spoilt: string[]): ts.Node[] {
  const names = new Set(spoilt);
  const isSpoilt = ({ name, fn }: Declaration): boolean =>
    [fn, starter.stubs.get(name)?.fn].some(
      (found) => found && [...found.parameters, found.type].some((part) => part && mentions(part, names)),
    );
  return declarations.filter(isSpoilt).map(({ holder }) => holder);
}

/** The statements and members that lean on something broken, missing or changed. */
function usersOf(submission: Submission, spoilt: string[]): ts.Node[] {
  const { file, lost, uses, declarations, brief, starter } = submission;
  const unusable = brief.required.filter(
    (name) => whyUnusable(submission, name) ?? infersOtherResult(submission, name),
  );
  const gone = [...starter.provided.keys()].filter((name) => !submission.find(name) && submission.broken.length > 0);
  const names = new Set([...spoilt, ...lost.keys(), ...unusable, ...gone].map(shortName));
  if (names.size === 0) return [];
  // A field, constant or type that is built on one of them passes the trouble on.
  const data = declarations.filter((found) => !found.fn && !classOf(found));
  for (const { name, node } of data) if (mentions(node, names)) names.add(shortName(name));
  const brokenClasses = new Set([...lost.keys()].map(ownerOf));
  const leansOnLost = (declaration: Declaration): boolean =>
    classOf(declaration)
      ? brokenClasses.has(declaration.name)
      : !declaration.fn?.type && [...reach(uses, declaration.name)].some((name) => lost.has(name));
  const units = file.statements.flatMap<ts.Node>((node) => (ts.isClassDeclaration(node) ? node.members : node));
  return [
    ...units.filter((unit) => mentions(unit, names)),
    ...(lost.size > 0 ? declarations.filter(leansOnLost).map(({ holder }) => holder) : []),
    ...spoilt.flatMap((name) => submission.implementation(name)?.holder ?? []),
  ];
}

/** With no result type written, a function that returns the wrong thing gets its error where it is called. */
function infersOtherResult(submission: Submission, name: string): boolean {
  const own = submission.implementation(name)?.fn;
  const due = submission.starter.stubs.get(name)?.fn?.type;
  const checker = submission.types?.getTypeChecker();
  if (!own || own.type || !due || !checker) return false;
  const result = checker.getSignatureFromDeclaration(own)?.getReturnType();
  return result !== undefined && !checker.isTypeAssignableTo(result, checker.getTypeFromTypeNode(due));
}

/** The compiler objects to each use of a variable that is kept in globalThis, or in a property of a function. */
function storedProperties(submission: Submission, earlier: Map<RuleId, Breach[]>): ts.Node[] {
  if (!earlier.get("no-globals")?.length) return [];
  const globals = findAll(submission.file, ts.isIdentifier).filter(({ text }) => text === "globalThis");
  const properties = storesIn(submission).flatMap(({ uses }) => uses.map(({ parent }) => parent));
  return [...globals.map(({ parent }) => parent), ...properties.filter(ts.isPropertyAccessExpression)];
}

function mentions(node: ts.Node, names: Set<string>): boolean {
  return findAll(node, ts.isMemberName).some(({ text }) => names.has(text));
}
