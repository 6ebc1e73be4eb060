import { Node } from "ts-morph";
import { groupBy } from "../../../core/model/group-by.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { enclosingFunction, findAll, nameNodeOf } from "../syntax/nodes.ts";
import { finding, type FindingAt } from "./rule.ts";

const EMPTY_WORD =
  /^(foo|bar|baz|qux|asdf|blah|stuff|things?|something|whatever|dostuff|doit|helper|func|myfunc|myfunction|myvar|variable|(var|temp|tmp|data)(?=\d)|(\p{L})\3\3+)\d*$/iu;

/** Letters that stand by custom for an index, a coordinate or a size. */
const CUSTOMARY = /^[rcijkxynwh_]$/i;

export function names({ file }: AnalysedFile): FindingAt[] {
  const named = findAll(file, (node) => Node.isVariableDeclaration(node) || Node.isFunctionDeclaration(node));
  return [...groupBy(named.filter(saysNothing), (node) => nameNodeOf(node)!.getText())].map(([name, [first]]) =>
    finding(first, `The name ${name} does not tell the reader what it is for. Choose one that does.`),
  );
}

function saysNothing(node: Node): boolean {
  const identifier = nameNodeOf(node);
  const name = Node.isIdentifier(identifier) ? identifier.getText() : "";
  if (EMPTY_WORD.test(name)) return true;
  if (!/^[a-z]$/i.test(name)) return false;
  if (!Node.isVariableDeclaration(node)) return true;
  // A loop's counter or a caught error may have any letter.
  return Node.isVariableStatement(node.getParent().getParent()) && !(enclosingFunction(node) && CUSTOMARY.test(name));
}
