import { Node, ts } from "ts-morph";
import { mayImport } from "./allowed.ts";
import type { AnalysedFile } from "./analysed-file.ts";
import { isTopLevelAwait } from "./compile/links.ts";
import { isPath } from "./runtime/resolve.ts";
import { specifierOf } from "./syntax/imports.ts";
import { findAll } from "./syntax/nodes.ts";
import { lineOf, parse, unlessTooDeep } from "./syntax/parse.ts";

const AWAIT = "`await` outside a function";

/** What Node might have run among the statements that are set aside, in words. */
export function nodeOnly(source: string, { broken, program, brief }: AnalysedFile): string[] {
  // Only a run of the whole program can wait.
  const waits = brief.required.length > 0 && program.some(({ links, programOnly }) => links?.awaits && !programOnly);
  if (broken.length === 0 || !/\b(import|from|await|using)\b/.test(source)) return waits ? [AWAIT] : [];

  const featureOf = (node: Node): string | undefined => {
    const from = specifierOf(node);
    if (from !== undefined) return mayImport(brief) && !isPath(from) ? `the package ${from.slice(0, 100)}` : undefined;
    if (Node.isVariableDeclarationList(node) && node.getFlags() & ts.NodeFlags.Using) return "`using`";
    return !brief.program && isTopLevelAwait(node) ? AWAIT : undefined;
  };
  const isSetAside = (line: number): boolean => broken.some(({ from, to }) => from <= line && line <= to);
  const nodes = unlessTooDeep(() => findAll(parse(source), (node) => featureOf(node) !== undefined)) ?? [];
  const features = nodes.filter((node) => isSetAside(lineOf(node))).map((node) => featureOf(node)!);
  return [...new Set([...features, ...(waits ? [AWAIT] : [])])];
}
