import type { Suspect } from "../../../core/model/analysis.ts";
import { calleeOf, contains, enclosing, findAll, is, numberOf, type FunctionNode, type Node } from "../syntax/nodes.ts";
import { valueAt, variableOf } from "../syntax/scopes.ts";
import type { SourceFile } from "../syntax/source-file.ts";

const EFFECT = "so a change to one row shows in all of them.";
const MULTIPLIED = `* does not copy the inner list. Every row is the same list, ${EFFECT} Make a new list for each row, in a loop.`;

/** Where one list is made to stand for every row of a table. */
export function sharedRows(file: SourceFile, fn: FunctionNode): Suspect[] {
  /** Where a name gets its values, if every one of them is a new list. */
  const madeAt = (node: Node): Node[] => {
    const bindings = is(node, "Name") ? variableOf(file, node)!.bindings.map((binding) => binding.node) : [];
    const sets = bindings.filter((binding) => !is(binding.parent, "AugAssign"));
    return sets.every((binding) => isList(valueAt(binding))) ? sets : [];
  };
  const isMadeOutside = (row: Node, loop: Node | undefined): boolean => {
    const places = madeAt(row);
    return loop !== undefined && places.length > 0 && !places.some((place) => contains(loop, place));
  };
  return findAll(fn, "BinOp", "Call", "ListComp").flatMap((node) => {
    const line = file.lineOf(node);
    if (is(node, "BinOp")) {
      const isTable = (side: Node): boolean =>
        is(side, "List") && side.elts.some((row) => isList(row) || madeAt(row).length > 0);
      return node.op === "Mult" && node.children.some(isTable) && !node.children.some((side) => numberOf(side) === 1)
        ? { line, message: MULTIPLIED }
        : [];
    }
    const [row, loop] = is(node, "ListComp")
      ? [node.elt, node]
      : [calleeOf(node) === "append" && node.args[0], enclosing(node, "For", "While")];
    // Under an `if`, it may be added only once.
    const isEachTime = is(node, "ListComp") || node.parent!.parent === loop;
    if (!row || !is(row, "Name") || !isEachTime || !isMadeOutside(row, loop)) return [];
    return {
      line,
      message: `This adds the same list, ${row.id}, each time round, ${EFFECT} Make a new list inside the loop.`,
    };
  });
}

function isList(node: Node | undefined): boolean {
  if (is(node, "BinOp")) return node.op === "Mult" && node.children.some((side) => is(side, "List"));
  return is(node, "List", "ListComp") || calleeOf(node) === "list";
}
