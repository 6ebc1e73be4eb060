import type { Callable } from "../../../core/model/analysis.ts";
import { classOf, declarationsOf, isExported, isPublic, type Declaration } from "./declarations.ts";
import { lineOf, parse } from "./parse.ts";

/** The exported functions and classes of a file, and the public methods of those classes, in their order. */
export function callablesIn(source: string): Callable[] {
  const declarations = declarationsOf(parse(source));
  return declarations.filter(isCallable).map((declaration) => {
    const { name, owner, holder } = declaration;
    const { fn } = declarations.find((other) => other.name === `${name}.constructor`) ?? declaration;
    const parameters = (fn?.getParameters() ?? []).map((parameter) => ({
      name: parameter.getName(),
      type: parameter.getTypeNode()?.getText() ?? "",
      optional: parameter.isOptional(),
    }));
    return { name, kind: owner ? "member" : declaration.fn ? "function" : "class", parameters, line: lineOf(holder) };
  });
}

function isCallable(declaration: Declaration): boolean {
  if (!declaration.fn && !classOf(declaration)) return false;
  return isExported(declaration.owner ?? declaration) && isPublic(declaration);
}
