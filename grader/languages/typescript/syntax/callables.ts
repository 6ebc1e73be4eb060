import type { Callable } from "../../../core/model/analysis.ts";
import {
  classOf,
  declarationsOf,
  isData,
  isDefaultExport,
  isExported,
  isPublic,
  valueOf,
  type Declaration,
} from "./declarations.ts";
import { lineOf, parse } from "./parse.ts";
import { isScript } from "./scripts.ts";

/**
 * The exported functions, classes and constants of a file, and the public methods of those classes, in their order.
 * A file with no `export` offers all that it declares.
 */
export function callablesIn(source: string): Callable[] {
  const declarations = declarationsOf(parse(source));
  // A getter and its setter are one member.
  const isFirst = (found: Declaration, index: number, all: Declaration[]): boolean =>
    all.findIndex(({ name }) => name === found.name) === index;
  return declarations
    .filter(isCallable)
    .filter(isFirst)
    .map((declaration) => {
      const { name, holder } = declaration;
      const { fn } = declarations.find((other) => other.name === `${name}.constructor`) ?? declaration;
      const parameters = (fn?.getParameters() ?? []).map((parameter) => ({
        name: parameter.getName(),
        type: parameter.getTypeNode()?.getText() ?? "",
        optional: parameter.isOptional(),
      }));
      const isDefault = isDefaultExport(declaration.owner ?? declaration);
      return {
        name,
        kind: kindOf(declaration),
        parameters,
        line: lineOf(holder),
        ...(isDefault && { importedAs: "default" }),
      };
    });
}

function isCallable(declaration: Declaration): boolean {
  if (!declaration.fn && !classOf(declaration) && !isData(declaration)) return false;
  const top = declaration.owner ?? declaration;
  const file = top.holder.getSourceFile();
  const isOpen = isScript(file) && !/^require\(/.test(valueOf(top.node).getText());
  return (isOpen || isExported(top) || isDefaultExport(top)) && isPublic(declaration);
}

function kindOf(declaration: Declaration): Callable["kind"] {
  if (declaration.owner) return "member";
  return declaration.fn ? "function" : classOf(declaration) ? "class" : "constant";
}
