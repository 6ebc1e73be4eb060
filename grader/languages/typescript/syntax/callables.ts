import type { Callable } from "../../../core/model/analysis.ts";
import { classOf, declarationsOf, isExported, isPublic, type Declaration } from "./declarations.ts";
import { lineOf, normalise, parse } from "./parse.ts";

/** The exported functions and classes of a file, and the public methods of those classes, in their order. */
export function callablesIn(source: string): Callable[] {
  const declarations = declarationsOf(parse(normalise(source)));
  return declarations.filter(isCallable).map((declaration) => {
    const { name, owner, holder } = declaration;
    const { fn } = declarations.find((other) => other.name === `${name}.constructor`) ?? declaration;
    const parameters = (fn?.parameters ?? []).map((parameter) => ({
      name: parameter.name.getText(),
      type: parameter.type?.getText() ?? "",
      optional: Boolean(parameter.questionToken ?? parameter.initializer ?? parameter.dotDotDotToken),
    }));
    return { name, kind: owner ? "member" : declaration.fn ? "function" : "class", parameters, line: lineOf(holder) };
  });
}

function isCallable(declaration: Declaration): boolean {
  if (!declaration.fn && !classOf(declaration)) return false;
  return isExported(declaration.owner ?? declaration) && isPublic(declaration);
}
