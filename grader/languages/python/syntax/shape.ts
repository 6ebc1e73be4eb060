import { cached } from "../../../core/model/cached.ts";
import { doesNothing, is, numberOf, textOf, type Node } from "./nodes.ts";

/** The fields that hold a word, and not a node. */
const WORDS = ["id", "attr", "arg", "name", "asname", "module", "op", "rest", "conversion", "ops", "names"];
const TYPE_HINTS = ["annotation", "returns"];

/** Equal for code that does the same, whatever its layout, comments, docstrings and type hints. */
export const shapeOf = cached((root: Node): string => {
  const { nodes } = root.tree;
  const parts: string[] = [];
  for (let at = root.index; at <= root.last; at++) {
    const node = nodes[at];
    if (node !== root && isIgnored(node)) at = node.last;
    else
      parts.push(
        `${node === root ? "" : node.field}:${spelling(node)}/${node.children.filter((child) => !isIgnored(child)).length}`,
      );
  }
  return parts.join(" ");
});

function isIgnored(node: Node): boolean {
  return doesNothing(node) || TYPE_HINTS.includes(node.field) || isLastBareReturn(node);
}

function isLastBareReturn(node: Node): boolean {
  if (!is(node, "Return") || (node.value && textOf(node.value) !== "None")) return false;
  return is(node.parent, "FunctionDef") && node.parent.body.at(-1) === node;
}

function spelling(node: Node): string {
  if (is(node, "Constant"))
    return node.kind + (node.kind === "str" ? JSON.stringify(node.value) : (numberOf(node) ?? textOf(node)));
  const words = WORDS.flatMap((field) => (node as unknown as Record<string, unknown>)[field] ?? []);
  return [node.is, ...words.filter((word) => typeof word !== "object")].join(",");
}
