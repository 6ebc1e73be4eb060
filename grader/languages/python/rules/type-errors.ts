// Python checks no types before it runs. All that is certain is a name that nothing defines.
import { ownerOf } from "../../../core/model/analysis.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { mayBeBuiltIn } from "../syntax/built-ins.ts";
import { ancestorsOf, is, textOf, type Node } from "../syntax/nodes.ts";
import { moduleVariables } from "../syntax/scopes.ts";
import type { FindingAt } from "./rule.ts";

/** With any of these, a name can come from anywhere. */
const DEFINE_ANYTHING = ["exec", "globals", "locals", "vars", "setattr", "builtins", "__builtins__"];

export function typeErrors(analysed: AnalysedFile): FindingAt[] {
  const { file, brief, starter } = analysed;
  const variables = moduleVariables(file);
  if (file.findAll("alias").some(({ name }) => name === "*") || DEFINE_ANYTHING.some((name) => variables.has(name)))
    return [];
  // The want of these has been paid for.
  const paidFor = new Set([...brief.required.map(ownerOf), ...starter.provided.keys()]);
  const typeParameters = new Set(file.findAll("TypeVar", "ParamSpec", "TypeVarTuple").map(({ name }) => name));
  return [...variables].flatMap(([name, { bindings, reads }]) => {
    if (bindings.length > 0 || mayBeBuiltIn(name) || paidFor.has(name) || typeParameters.has(name)) return [];
    if (analysed.brokenWords.has(name)) return [];
    const message = `${name} is not defined, so this line raises a NameError if it runs. Check its spelling and capitals, and that it is imported or passed in.`;
    return reads.filter(({ node }) => !isHarmless(node)).map(({ node }) => ({ node, message }));
  });
}

/** A type hint is not evaluated, and a `try` may be there to see whether the name exists. */
function isHarmless(name: Node): boolean {
  return [name, ...ancestorsOf(name)].some(({ field, parent }) => {
    if (field === "annotation" || field === "returns" || is(parent, "TypeAlias")) return true;
    return (
      field === "body" &&
      is(parent, "Try") &&
      parent.handlers.some(({ type }) => type && textOf(type).includes("NameError"))
    );
  });
}
