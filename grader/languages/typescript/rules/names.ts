import { ts } from "../syntax/compiler.ts";
import { enclosingFunction, findAll } from "../syntax/nodes.ts";
import type { Submission } from "../analysed-file.ts";
import { breach, type Breach } from "./rule.ts";

const EMPTY_WORD =
  /^(foo|bar|baz|qux|asdf|blah|stuff|things?|something|whatever|dostuff|doit|helper|func|myfunc|myfunction|myvar|variable|(var|temp|tmp|data)(?=\d)|(\p{L})\3\3+)\d*$/iu;

/** Letters that stand by custom for an index, a coordinate or a size. */
const CUSTOMARY = /^[rcijkxynwh_]$/i;

type Named = ts.VariableDeclaration | ts.FunctionDeclaration;

export function names({ file }: Submission): Breach[] {
  const isNamed = (node: ts.Node): node is Named => ts.isVariableDeclaration(node) || ts.isFunctionDeclaration(node);
  const poor = findAll(file, isNamed).filter(saysNothing);
  const firstOfEach = new Map(poor.toReversed().map((node) => [node.name!.getText(), node]));
  return [...firstOfEach].map(([name, node]) => {
    return breach(node, `The name ${name} does not tell the reader what it is for. Choose one that does.`);
  });
}

function saysNothing(node: Named): boolean {
  if (!node.name || !ts.isIdentifier(node.name)) return false;
  const name = node.name.text;
  if (EMPTY_WORD.test(name)) return true;
  if (!/^[a-z]$/i.test(name)) return false;
  if (ts.isFunctionDeclaration(node)) return true;
  // A loop's counter or a caught error may have any letter.
  return ts.isVariableStatement(node.parent.parent) && !(enclosingFunction(node) && CUSTOMARY.test(name));
}
