import type { Suspect } from "../../../core/model/analysis.ts";
import { isLastStep } from "../syntax/flow.ts";
import { calleeOf, findAll, is, numberOf, textOf, type FunctionNode, type Node } from "../syntax/nodes.ts";
import { definitionOf } from "../syntax/scopes.ts";
import type { SourceFile } from "../syntax/source-file.ts";

/** The comparisons whose answer nothing uses, each with what was probably meant. */
export function unusedComparisons(file: SourceFile, fn: FunctionNode): Suspect[] {
  return findAll(fn, "Expr").flatMap((statement) => {
    const { value } = statement;
    if (!is(value, "Compare")) return [];
    const answers =
      is(fn, "FunctionDef") && is(fn.returns, "Name") && fn.returns.id === "bool" && isLastStep(statement);
    const stores = value.ops.join() === "Eq" && is(value.left, "Name", "Subscript", "Attribute");
    const mend = answers
      ? " To give it back, write `return` before it."
      : stores
        ? " To store a value, write one =."
        : "";
    return { line: file.lineOf(value), message: `This line only compares, and nothing uses its answer.${mend}` };
  });
}

/** `x == "a" or "b"`, which is true whatever x is. */
export function loneAlternatives(file: SourceFile, fn: FunctionNode): Suspect[] {
  return findAll(fn, "BoolOp").flatMap(({ children: [first, ...others] }) => {
    const isValue = (node: Node): boolean =>
      numberOf(node) !== undefined || (is(node, "Constant") && typeof node.value === "string");
    const compares = is(first, "Compare") && /^(Eq|NotEq)$/.test(first.ops.join()) && isValue(first.children[1]);
    // In `x == 1 and "one" or "other"`, the value is meant.
    const lone = compares && !is(first.parent?.parent, "BoolOp") && others.find(isValue);
    if (!lone) return [];
    const message = `${textOf(lone)} stands alone here, and is not compared with anything. Write the whole comparison on each side of \`or\` and \`and\`.`;
    return { line: file.lineOf(lone), message };
  });
}

export function identityTests(file: SourceFile, fn: FunctionNode): Suspect[] {
  return findAll(fn, "Compare").flatMap((node) => {
    const at = node.ops.findIndex((op) => op === "Is" || op === "IsNot");
    const sides = at < 0 ? [] : node.children.slice(at, at + 2).map((side) => definitionOf(file, side));
    if (!sides.some(hasTwins) || sides.some(isUnique)) return [];
    const [written, meant] = node.ops[at] === "Is" ? ["is", "=="] : ["is not", "!="];
    const message = `\`${written}\` asks whether two things are the very same object, and equal values often are not. To compare values, write ${meant}.`;
    return { line: file.lineOf(node), message };
  });
}

/** CPython has only one of each of these, so `is` does give the right answer. */
function isUnique(node: Node): boolean {
  const number = numberOf(node);
  if (number !== undefined)
    return is(node, "Constant") && node.kind === "float" ? false : number >= -5 && number <= 256;
  return is(node, "Constant") && (typeof node.value !== "string" || node.value.length <= 1);
}

/** Whether an equal value is likely to be another object. */
function hasTwins(node: Node): boolean {
  if (is(node, "Constant", "JoinedStr", "Tuple") || numberOf(node) !== undefined) return true;
  if (is(node, "BinOp")) return node.children.some((side) => is(side, "Constant") && typeof side.value === "string");
  // A list that has a name may be looked for as itself.
  const isWritten = is(node.parent, "Compare");
  const isSlice = is(node, "Subscript") && is(node.slice, "Slice");
  return (
    (isWritten && (isSlice || is(node, "List", "Dict", "Set"))) ||
    /^(str|float|sorted|lower|upper|strip|join)$/.test(calleeOf(node))
  );
}
