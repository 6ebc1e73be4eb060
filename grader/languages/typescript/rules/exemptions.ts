import { Node, ts, type SourceFile } from "ts-morph";
import { cached } from "../../../core/model/cached.ts";
import { reach } from "../../../core/model/uses.ts";
import { ownerOf, shortName } from "../../../core/model/analysis.ts";
import type { RuleId } from "../../../core/model/rules.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { classOf, isDeclaration, membersOf, type Declaration } from "../syntax/declarations.ts";
import { importsOf, type Imported } from "../syntax/imports.ts";
import { findAll, shapeOf } from "../syntax/nodes.ts";
import { storesIn } from "../syntax/stores.ts";
import { whyUnusable } from "../unusable.ts";
import { looseStatements } from "./code-in-functions.ts";
import { providedCode } from "./provided-code.ts";
import type { FindingAt } from "./rule.ts";
import { signature } from "./signature.ts";

/** The code in which a rule stays silent, because it is not the student's or its mistake is charged elsewhere. */
export function exemptCode(analysed: AnalysedFile, rule: RuleId, earlier: Map<RuleId, FindingAt[]>): Node[] {
  if (rule === "header-comment" || rule === "provided-code") return [];
  const isLooseCharged = rule !== "code-in-functions" && analysed.brief.rules.includes("code-in-functions");
  const spoilt = [...earlier.values()].flat().flatMap(({ spoils }) => spoils ?? []);
  return [
    ...(rule === "signature" ? [] : untouched(analysed)),
    ...spilt(analysed),
    ...(isLooseCharged ? looseStatements(analysed) : []),
    ...(rule === "signature" ? signaturesNaming(analysed, spoilt) : []),
    ...(rule === "type-errors" ? [...usersOf(analysed, spoilt), ...storedProperties(analysed, earlier)] : []),
  ];
}

/** The stubs, and all else that stands as a starter has it. */
function untouched(analysed: AnalysedFile): Node[] {
  const { file, starters, starter } = analysed;
  const shapes = new Set(starters.flatMap((other) => unitsOf(other.file)).map(shapeOf));
  const stubs = [...starter.stubs.keys()].filter((name) => analysed.isStub(name));
  const same = unitsOf(file).filter((unit) => shapes.has(shapeOf(unit)));
  return [...same, ...stubs.map((name) => analysed.find(name)!.holder)];
}

function unitsOf(file: SourceFile): Node[] {
  return file.getStatements().flatMap((statement) => [statement, ...membersOf(statement)]);
}

/** In a file with broken code, an indented statement at the top is most likely the inside of a function. */
function spilt({ file, broken }: AnalysedFile): Node[] {
  if (broken.length === 0) return [];
  const column = (node: Node): number => file.compilerNode.getLineAndCharacterOfPosition(node.getStart()).character;
  const margin = file.getStatements().reduce((least, statement) => Math.min(least, column(statement)), Infinity);
  return file.getStatements().filter((statement) => column(statement) > margin && !isDeclaration(statement));
}

function signaturesNaming({ declarations, starter }: AnalysedFile, spoilt: string[]): Node[] {
  const names = new Set(spoilt);
  const isSpoilt = ({ name, fn }: Declaration): boolean =>
    [fn, starter.stubs.get(name)?.fn].some(
      (found) =>
        found && [...found.getParameters(), found.getReturnTypeNode()].some((part) => part && mentions(part, names)),
    );
  return declarations.filter(isSpoilt).map(({ holder }) => holder);
}

/** The statements and members that lean on something broken, missing or changed. */
function usersOf(analysed: AnalysedFile, spoilt: string[]): Node[] {
  const { file, lost, uses, declarations, brief, starter } = analysed;
  const unusable = brief.required.filter((name) => whyUnusable(analysed, name) ?? infersOtherResult(analysed, name));
  const gone = [...starter.provided.keys()].filter((name) => !analysed.find(name) && analysed.broken.length > 0);
  const names = new Set([...spoilt, ...lost.keys(), ...unusable, ...gone, ...failedImports(analysed)].map(shortName));
  if (names.size === 0) return [];
  // A field, constant or type that is built on one of them passes the trouble on.
  const data = declarations.filter((found) => !found.fn && !classOf(found));
  for (const { name, node } of data) if (mentions(node, names)) names.add(shortName(name));
  const brokenClasses = new Set([...lost.keys()].map(ownerOf));
  const leansOnLost = (declaration: Declaration): boolean =>
    classOf(declaration)
      ? brokenClasses.has(declaration.name)
      : !declaration.fn?.getReturnTypeNode() && [...reach(uses, declaration.name)].some((name) => lost.has(name));
  const units = file.getStatements().flatMap((node) => (Node.isClassDeclaration(node) ? membersOf(node) : node));
  return [
    ...units.filter((unit) => mentions(unit, names)),
    ...(lost.size > 0 ? declarations.filter(leansOnLost).map(({ holder }) => holder) : []),
    ...spoilt.flatMap((name) => analysed.implementation(name)?.holder ?? []),
  ];
}

/** The names that come from another file in which they are broken, missing or changed, or that come from nowhere. */
function failedImports(analysed: AnalysedFile): string[] {
  const { file, files, types } = analysed;
  const imports = [...importsOf(file)];
  if (imports.length === 0) return [];
  const others = [...files.values()].filter((other) => other !== analysed);
  const failed = others.flatMap(faultyIn);
  const errors = types?.getSemanticDiagnostics(file).map((error) => error.getStart() ?? 0) ?? [];
  const isUnresolved = ({ statement, specifier }: Imported): boolean => {
    const places = [specifier, ...findAll(statement, Node.isStringLiteral)];
    return errors.some((at) => places.some((node) => node.containsRange(at, at + 1)));
  };
  const isUsed = (local: string): boolean =>
    findAll(file, Node.isIdentifier).filter((name) => name.getText() === local).length > 1;
  const locals = imports.filter(([local, each]) => isUsed(local) && (failed.includes(each.name) || isUnresolved(each)));
  return [...failed, ...locals.map(([local]) => local)];
}

const faultyIn = cached((other: AnalysedFile): string[] => [
  ...[...other.lost.keys()].flatMap((name) => [name, ownerOf(name)]),
  ...other.brief.required.filter((name) => whyUnusable(other, name) ?? infersOtherResult(other, name)),
  ...[...signature(other), ...providedCode(other)].flatMap(({ spoils }) => spoils ?? []),
]);

/** With no result type written, a function that returns the wrong thing gets its error where it is called. */
function infersOtherResult(analysed: AnalysedFile, name: string): boolean {
  const own = analysed.implementation(name)?.fn;
  const due = analysed.starter.stubs.get(name)?.fn?.getReturnTypeNode();
  const checker = analysed.types?.getTypeChecker();
  if (!own || own.getReturnTypeNode() || !due || !checker) return false;
  return !own.getReturnType().isAssignableTo(checker.getTypeAtLocation(due));
}

/** The compiler objects to each use of a variable that is kept in globalThis, or in a property of a function. */
function storedProperties(analysed: AnalysedFile, earlier: Map<RuleId, FindingAt[]>): Node[] {
  if (!earlier.get("no-globals")?.length) return [];
  const globals = findAll(analysed.file, Node.isIdentifier).filter((name) => name.getText() === "globalThis");
  const properties = storesIn(analysed).flatMap(({ uses }) => uses.map((node) => node.getParent()));
  return [...globals.map((node) => node.getParent()), ...properties.filter(Node.isPropertyAccessExpression)];
}

function mentions(node: Node, names: Set<string>): boolean {
  return findAll(node, (inner) => ts.isMemberName(inner.compilerNode)).some((name) => names.has(name.getText()));
}
