import { Node } from "ts-morph";
import { groupBy } from "../../../core/model/group-by.ts";
import { MESSAGES } from "../../../core/style/messages.ts";
import { CUSTOMARY, EMPTY_WORD } from "../../../core/style/vague-names.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { enclosingFunction, findAll, nameNodeOf } from "../syntax/nodes.ts";
import { finding, type FindingAt } from "./rule.ts";

export function names({ file }: AnalysedFile): FindingAt[] {
  const named = findAll(file, (node) => Node.isVariableDeclaration(node) || Node.isFunctionDeclaration(node));
  return [...groupBy(named.filter(saysNothing), (node) => nameNodeOf(node)!.getText())].map(([name, [first]]) =>
    finding(first, MESSAGES.vagueName(name)),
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
