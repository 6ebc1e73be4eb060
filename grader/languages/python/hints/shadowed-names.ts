import type { Suspect } from "../../../core/model/analysis.ts";
import { BUILT_IN_FUNCTIONS } from "../syntax/built-ins.ts";
import { findAll, is, isCalled, type FunctionNode } from "../syntax/nodes.ts";
import { mentionAt, moduleVariables, valueAt, variableOf, type Mention } from "../syntax/scopes.ts";
import type { SourceFile } from "../syntax/source-file.ts";

/** A variable that has the name of a function which is called where the variable hides it. */
export function shadowedNames(file: SourceFile, fn: FunctionNode): Suspect[] {
  const holdsData = ({ node }: Mention): boolean =>
    is(node, "Name", "arg") && !is(valueAt(node), "Lambda", "Attribute");
  return findAll(fn, "Name")
    .filter(isCalled)
    .flatMap((callee) => {
      const name = callee.id;
      const variable = variableOf(file, callee)!.bindings.find(holdsData);
      const outer = mentionAt(callee)!.owner ? moduleVariables(file).get(name)?.bindings : [];
      const isOwn = outer?.some(({ node }) => is(node, "FunctionDef", "alias"));
      if (!variable || !(isOwn || BUILT_IN_FUNCTIONS.has(name))) return [];
      const message = `This variable is called ${name}, which hides ${isOwn ? "the function" : "Python's own"} ${name} from line ${file.lineOf(callee)}. Give the variable another name.`;
      return { line: file.lineOf(variable.node), message, only: "threw" as const };
    });
}
