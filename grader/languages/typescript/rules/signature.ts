import { SyntaxKind, type Node } from "ts-morph";
import { ownerOf, shortName } from "../../../core/model/analysis.ts";
import { count } from "../../../core/text/words.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { sameType } from "../compile/same-type.ts";
import {
  exportLists,
  isDefaultExport,
  isExported,
  isPublic,
  overloadsOf,
  type Declaration,
} from "../syntax/declarations.ts";
import { hasModifier, isAccessor, parametersOf, shapeOf, type FunctionNode } from "../syntax/nodes.ts";
import { isScript } from "../syntax/scripts.ts";
import { quote } from "../syntax/wording.ts";
import { whyUnusable } from "../unusable.ts";
import { finding, type FindingAt } from "./rule.ts";

export function signature(analysed: AnalysedFile): FindingAt[] {
  const usable = [...analysed.starter.stubs.keys()].filter((name) => !whyUnusable(analysed, name));
  const written = usable.filter((name) => !analysed.isStub(name));
  const topLevel = new Set(written.map(ownerOf));
  return [
    ...[...topLevel].flatMap((name) => notExported(analysed, name)),
    ...written.flatMap((name) => otherSignature(analysed, name)),
  ];
}

function notExported(analysed: AnalysedFile, name: string): FindingAt[] {
  if (isScript(analysed.starter.file)) return [];
  const own = analysed.find(name);
  const given = analysed.starter.declarations.find((each) => each.name === name);
  if (own && given && !isExported(given) && isDefaultExport(given)) {
    const mend = "Start its line with `export default`, as in the starter.";
    return isDefaultExport(own)
      ? []
      : [finding(own.holder, `Other files cannot import ${name} as they expect. ${mend}`)];
  }
  if (!own || exportLists(analysed.file).has(name) || isExported(own)) return [];
  const isDefault = hasModifier(own.holder, SyntaxKind.DefaultKeyword);
  const mend = isDefault ? "Remove `default` from its line." : "Start its line with `export`.";
  return [finding(own.holder, `Other files cannot import ${name} by its name. ${mend}`)];
}

function otherSignature(analysed: AnalysedFile, name: string): FindingAt[] {
  const own = analysed.implementation(name);
  if (!own) return [];
  const stubs = analysed.starters.flatMap(({ stubs }) => stubs.get(name) ?? []);
  const differences = stubs.map((stub) => difference(analysed, own, stub));
  if (differences.includes(undefined)) return [];
  const spoils = shortName(name) === "constructor" ? ownerOf(name) : name;
  return [{ ...finding(own.holder, `${shortName(name)} ${differences[0]}`), spoils }];
}

function difference(analysed: AnalysedFile, own: Declaration, stub: Declaration): string | undefined {
  if (!isPublic(own) && isPublic(stub)) return "must be public, as it is in the starter.";
  const [fn, due] = [own.fn, stub.fn];
  if (!fn || !due || isHardToCompare(fn) || isHardToCompare(due) || overloadsOf(own.holder).length > 0)
    return undefined;
  // Of a getter and its setter, these may be different halves.
  if (isAccessor(fn) && fn.getKind() !== due.getKind()) return undefined;
  const [parameters, given] = [parametersOf(fn), due.getParameters()];
  if (parameters.length < given.length) {
    return `takes ${count(parameters.length, "parameter")}, but the starter's takes ${given.length}. Keep them all.`;
  }
  for (const [index, parameter] of parameters.entries()) {
    const [type, dueType] = [parameter.getTypeNode(), given[index]?.getTypeNode()];
    // A parameter with no type is a type error, and is charged as one.
    if (type && dueType && differ(analysed, type, dueType)) {
      return `takes ${quote(parameter.getName())} as ${quote(type)}, but the starter has ${quote(dueType)} there. Keep the starter's type.`;
    }
  }
  const [result, dueResult] = [fn.getReturnTypeNode(), due.getReturnTypeNode()];
  if (!result || !dueResult || !differ(analysed, result, dueResult)) return undefined;
  return `returns ${quote(result)}, but the starter's returns ${quote(dueResult)}. Keep the starter's type.`;
}

function isHardToCompare(fn: FunctionNode): boolean {
  return fn.getTypeParameters().length > 0 || fn.getParameters().some((one) => one.isRestParameter());
}

function differ(analysed: AnalysedFile, own: Node, due: Node): boolean {
  return shapeOf(own) !== shapeOf(due) && analysed.types !== undefined && !sameType(analysed.types, own, due);
}
