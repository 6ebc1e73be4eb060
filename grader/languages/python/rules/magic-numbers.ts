import { cached } from "../../../core/model/cached.ts";
import { MESSAGES } from "../../../core/style/messages.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { enclosingFunction, is, numberOf, textOf, type Node, type Tree } from "../syntax/nodes.ts";
import type { FindingAt } from "./rule.ts";

const PLAIN = [0, 1, 2, 0.5];

/** The first of each value. */
const bareIn = cached(({ byKind }: Tree): Map<number, Node> => {
  const bare = (byKind.get("Constant") ?? []).filter(
    (node) => !PLAIN.includes(numberOf(node) ?? 0) && enclosingFunction(node) && !isExplained(node),
  );
  return new Map(bare.reverse().map((node) => [numberOf(node)!, node]));
});

export function magicNumbers({ file }: AnalysedFile): FindingAt[] {
  const firstOfEach = new Map(file.trees.toReversed().flatMap((tree) => [...bareIn(tree)]));
  return [...firstOfEach.values()].map((node) => ({ node, message: MESSAGES.magicNumber(textOf(node)) }));
}

/** It is an index, or a value that has a name, or stands in a table that has. */
function isExplained({ parent, field }: Node): boolean {
  if (is(parent, "UnaryOp", "List", "Tuple", "Set", "Slice")) return isExplained(parent);
  return (
    field === "slice" ||
    is(parent, "keyword", "Dict", "arguments") ||
    (is(parent, "Assign", "AnnAssign") && is(parent.children[0], "Name", "Attribute"))
  );
}
