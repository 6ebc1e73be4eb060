import type { Suspect } from "../../../core/model/analysis.ts";
import { quote } from "../../../core/text/words.ts";
import { calleeOf, findAll, is, numberOf, textOf, type FunctionNode, type Node } from "../syntax/nodes.ts";
import { definitionOf, variableOf } from "../syntax/scopes.ts";
import type { SourceFile } from "../syntax/source-file.ts";

/** `randint(0, size)` has one value more than there are places. */
export function randintBounds(file: SourceFile, fn: FunctionNode): Suspect[] {
  const isSize = (node: Node): boolean => {
    if (calleeOf(definitionOf(file, node)) === "len") return true;
    // A helper's parameter may have had 1 taken off already.
    const bindings = is(node, "Name") ? variableOf(file, node)!.bindings : [];
    return (
      bindings.length === 1 && is(bindings[0].node, "arg") && !/max|last|high|top|upper|limit/i.test(bindings[0].name)
    );
  };
  const calls = findAll(fn, "Call");
  const inserts = calls.some((call) => calleeOf(call) === "insert");
  return calls.flatMap((call) => {
    const [low, high] = call.args;
    // NumPy's randint leaves its upper bound out.
    if (!/^(random\.)?randint$/.test(textOf(call.func)) || numberOf(low) !== 0 || !high || !isSize(high)) return [];
    // A list has one more place to insert at than it has elements.
    if (is(call.parent, "BinOp", "Slice") || (inserts && calleeOf(high) === "len")) return [];
    const size = textOf(high);
    const message = `randint includes both of its bounds, so this can give ${quote(size)} itself. ${quote(`randrange(${size})`)} stops one short of it.`;
    return { line: file.lineOf(call), message };
  });
}
