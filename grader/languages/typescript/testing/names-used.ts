import { Node } from "ts-morph";
import { NAMES } from "../runtime/realm/tests/protocol.ts";
import { findImported } from "../runtime/resolve.ts";
import { unquoted } from "../syntax/declarations.ts";
import { importsOf, requestOf } from "../syntax/imports.ts";
import { findAll } from "../syntax/nodes.ts";
import { parse } from "../syntax/parse.ts";
import { freeNames } from "./globals.ts";

/**
 * The names that a test file takes from the module in `file`. Nothing, if it takes the module whole. If it does not
 * import the file, any of its globals may be from there.
 */
export function namesUsed(tests: string, file: string): string[] | undefined {
  const tree = parse(tests);
  const isIt = (from: string | undefined): boolean => from !== undefined && findImported(from, [file]) !== undefined;
  const imported = [...importsOf(tree).values()].filter(({ from }) => isIt(from)).map(({ name }) => name);
  const required = findAll(tree, (node) => isIt(requestOf(node))).flatMap((call) => {
    const holder = (call.getParentIf(Node.isAwaitExpression) ?? call).getParent();
    const pattern = Node.isVariableDeclaration(holder) ? holder.getNameNode() : undefined;
    if (!Node.isObjectBindingPattern(pattern)) return "*";
    return pattern.getElements().map((each) => unquoted(each.getPropertyNameNode() ?? each.getNameNode()));
  });
  const taken = [...imported, ...required];
  const names =
    taken.length > 0 ? [...new Set(taken)] : freeNames(tree).filter((name) => !NAMES.includes(name as never));
  return names.includes("*") ? undefined : names;
}
