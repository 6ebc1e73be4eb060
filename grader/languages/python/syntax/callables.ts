import type { Callable, Parameter } from "../../../core/model/analysis.ts";
import { declaredBy, ownName, selfCount, type Declaration } from "./declarations.ts";
import { is, parametersOf, textOf } from "./nodes.ts";
import type { SourceFile } from "./source-file.ts";
import { byName } from "./starter.ts";

/** The functions, classes, methods and constants of a file, in their order, less those whose names start with one _. */
export function callablesIn(file: SourceFile): Callable[] {
  const declarations = byName(file.statements.flatMap(declaredBy));
  const codeOf = (found: Declaration): Declaration =>
    (is(found.value, "Name") && declarations.get(found.value.id)) || found;
  const isPublic = ({ name }: Declaration): boolean => !/^_(?!_.*__$)/.test(ownName(name));
  return [...declarations.values()].flatMap((declaration) => {
    const { name, owner, holder } = declaration;
    const code = codeOf(declaration);
    const isConstant = !owner && is(holder, "Assign", "AnnAssign") && is(holder.parent, "Module") && !/^__/.test(name);
    if (!(code.fn ?? (is(code.value, "ClassDef") || isConstant))) return [];
    if (!isPublic(declaration) || !isPublic(owner ?? declaration)) return [];
    const parameters = givenTo(declarations.get(`${name}.constructor`) ?? code);
    const kind = owner ? "member" : code.fn ? "function" : is(code.value, "ClassDef") ? "class" : "constant";
    return { name, kind, parameters, line: file.lineOf(holder) };
  });
}

/** The parameters that a call fills by their position. A method's `self` is not among them. */
export function givenTo(declaration: Declaration): Parameter[] {
  const { fn } = declaration;
  const all = (fn ? parametersOf(fn) : []).map(({ arg, annotation }, index, { length }) => ({
    name: arg,
    type: annotation ? textOf(annotation) : "",
    optional: index >= length - fn!.args.defaults.length,
  }));
  return all.slice(selfCount(declaration));
}
