import { ownerOf } from "../../../core/model/analysis.ts";
import { count } from "../../../core/model/words.ts";
import { ts } from "../syntax/compiler.ts";
import { exportLists, isExported, isPublic, overloadsOf, shortName, type Declaration } from "../syntax/declarations.ts";
import { modifier, parametersOf, shapeOf, type FunctionNode } from "../syntax/nodes.ts";
import { sameType } from "../compile/same-type.ts";
import type { Submission } from "../analysed-file.ts";
import { whyUnusable } from "../unusable.ts";
import { quote } from "../syntax/wording.ts";
import { breach, type Breach } from "./rule.ts";

export function signature(submission: Submission): Breach[] {
  const usable = [...submission.starter.stubs.keys()].filter((name) => !whyUnusable(submission, name));
  const written = usable.filter((name) => !submission.isStub(name));
  const topLevel = new Set(written.map(ownerOf));
  return [
    ...[...topLevel].flatMap((name) => notExported(submission, name)),
    ...written.flatMap((name) => otherSignature(submission, name)),
  ];
}

function notExported(submission: Submission, name: string): Breach[] {
  const own = submission.find(name);
  if (!own || exportLists(submission.file).has(name) || isExported(own)) return [];
  const isDefault = modifier(own.holder, ts.SyntaxKind.DefaultKeyword);
  const mend = isDefault ? "Remove `default` from its line." : "Start its line with `export`.";
  return [breach(own.holder, `Other files cannot import ${name} by its name. ${mend}`)];
}

function otherSignature(submission: Submission, name: string): Breach[] {
  const own = submission.implementation(name);
  if (!own) return [];
  const stubs = submission.starters.flatMap(({ stubs }) => stubs.get(name) ?? []);
  const differences = stubs.map((stub) => difference(submission, own, stub));
  if (differences.includes(undefined)) return [];
  const spoils = shortName(name) === "constructor" ? ownerOf(name) : name;
  return [{ ...breach(own.holder, `${shortName(name)} ${differences[0]}`), spoils }];
}

function difference(submission: Submission, own: Declaration, stub: Declaration): string | undefined {
  if (!isPublic(own) && isPublic(stub)) return "must be public, as it is in the starter.";
  const [fn, due] = [own.fn, stub.fn];
  if (!fn || !due || isHardToCompare(fn) || isHardToCompare(due) || overloadsOf(own.holder).length > 0)
    return undefined;
  const parameters = parametersOf(fn);
  if (parameters.length < due.parameters.length) {
    return `takes ${count(parameters.length, "parameter")}, but the starter's takes ${due.parameters.length}. Keep them all.`;
  }
  for (const [index, { type }] of due.parameters.entries()) {
    const parameter = parameters[index];
    // A parameter with no type is a type error, and is charged as one.
    if (type && parameter.type && differ(submission, parameter.type, type)) {
      return `takes ${quote(parameter.name)} as ${quote(parameter.type)}, but the starter has ${quote(type)} there. Keep the starter's type.`;
    }
  }
  if (!fn.type || !due.type || !differ(submission, fn.type, due.type)) return undefined;
  return `returns ${quote(fn.type)}, but the starter's returns ${quote(due.type)}. Keep the starter's type.`;
}

function isHardToCompare(fn: FunctionNode): boolean {
  return fn.typeParameters !== undefined || fn.parameters.some((parameter) => parameter.dotDotDotToken);
}

function differ(submission: Submission, own: ts.TypeNode, due: ts.TypeNode): boolean {
  const checker = shapeOf(own) === shapeOf(due) ? undefined : submission.types?.getTypeChecker();
  return (
    checker !== undefined && !sameType(checker, checker.getTypeFromTypeNode(own), checker.getTypeFromTypeNode(due))
  );
}
