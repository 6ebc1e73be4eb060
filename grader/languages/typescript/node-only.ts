import { Node, ts } from "ts-morph";
import type { Broken } from "../../core/model/result.ts";
import { isTopLevelAwait } from "./compile/links.ts";
import { nodeModule } from "./runtime/resolve.ts";
import { specifierOf } from "./syntax/imports.ts";
import { findAll } from "./syntax/nodes.ts";
import { lineOf, parse, unlessTooDeep } from "./syntax/parse.ts";

/** What Node would have run among the statements that were set aside, in words. */
export function nodeOnly(source: string, broken: Broken[]): string[] {
  if (broken.length === 0 || !/\b(import|await|using)\b/.test(source)) return [];
  const isSetAside = (line: number): boolean => broken.some(({ from, to }) => from <= line && line <= to);
  const isLost = (node: Node): boolean => featureOf(node) !== undefined && isSetAside(lineOf(node));
  // Node would not run a file that is too deep to parse, either.
  return [...new Set(unlessTooDeep(() => findAll(parse(source), isLost).map((node) => featureOf(node)!)))];
}

function featureOf(node: Node): string | undefined {
  const from = specifierOf(node);
  if (from !== undefined) return nodeModule(from) ? `the module ${from}` : undefined;
  if (Node.isVariableDeclarationList(node) && node.getFlags() & ts.NodeFlags.Using) return "`using`";
  return isTopLevelAwait(node) ? "`await` outside a function" : undefined;
}
