import { isBuiltin } from "node:module";
import type { Broken } from "../../core/model/result.ts";
import { ts } from "./syntax/compiler.ts";
import { enclosingFunction, findAll } from "./syntax/nodes.ts";
import { lineOf, normalise, parse } from "./syntax/parse.ts";

/** What Node would have run among the statements that were set aside, in words. */
export function nodeOnly(source: string, broken: Broken[]): string[] {
  if (broken.length === 0 || !/\b(import|await|using)\b/.test(source)) return [];
  const isSetAside = (line: number): boolean => broken.some(({ from, to }) => from <= line && line <= to);
  const isLost = (node: ts.Node): node is ts.Node => featureOf(node) !== undefined && isSetAside(lineOf(node));
  try {
    return [...new Set(findAll(parse(normalise(source)), isLost).map((node) => featureOf(node)!))];
  } catch (error) {
    // The file is nested too deeply to parse, so Node would not run it either.
    if (error instanceof RangeError) return [];
    throw error;
  }
}

function featureOf(node: ts.Node): string | undefined {
  if (ts.isStringLiteral(node) && (ts.isImportDeclaration(node.parent) || ts.isExternalModuleReference(node.parent))) {
    return /^node:[\w/]{1,30}$/.test(node.text) || isBuiltin(node.text) ? `the module ${node.text}` : undefined;
  }
  if (ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword) return "import.meta";
  if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using) return "`using`";
  const awaits = ts.isAwaitExpression(node) || node.kind === ts.SyntaxKind.AwaitKeyword;
  return awaits && !enclosingFunction(node) ? "`await` outside a function" : undefined;
}
