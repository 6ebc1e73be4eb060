import { Node, SyntaxKind, ts } from "ts-morph";
import type { Broken } from "../../core/model/result.ts";
import { enclosingFunction, findAll } from "./syntax/nodes.ts";
import { lineOf, parse, unlessTooDeep } from "./syntax/parse.ts";

/** The modules of Node's that can be imported without `node:`. */
const BUILT_IN =
  `assert assert/strict async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns
  dns/promises domain events fs fs/promises http http2 https inspector inspector/promises module net os path path/posix
  path/win32 perf_hooks process punycode querystring readline readline/promises repl stream stream/consumers
  stream/promises stream/web string_decoder sys timers timers/promises tls trace_events tty url util util/types v8 vm
  wasi worker_threads zlib`.split(/\s+/);

/** What Node would have run among the statements that were set aside, in words. */
export function nodeOnly(source: string, broken: Broken[]): string[] {
  if (broken.length === 0 || !/\b(import|await|using)\b/.test(source)) return [];
  const isSetAside = (line: number): boolean => broken.some(({ from, to }) => from <= line && line <= to);
  const isLost = (node: Node): boolean => featureOf(node) !== undefined && isSetAside(lineOf(node));
  // Node would not run a file that is too deep to parse, either.
  return [...new Set(unlessTooDeep(() => findAll(parse(source), isLost).map((node) => featureOf(node)!)))];
}

function featureOf(node: Node): string | undefined {
  const parent = node.getParent();
  if (Node.isStringLiteral(node) && (Node.isImportDeclaration(parent) || Node.isExternalModuleReference(parent))) {
    const name = node.getLiteralText();
    return /^node:[\w/]{1,30}$/.test(name) || BUILT_IN.includes(name) ? `the module ${name}` : undefined;
  }
  if (Node.isMetaProperty(node) && node.getKeywordToken() === SyntaxKind.ImportKeyword) return "import.meta";
  if (Node.isVariableDeclarationList(node) && node.getFlags() & ts.NodeFlags.Using) return "`using`";
  const awaits = [SyntaxKind.AwaitExpression, SyntaxKind.AwaitKeyword].includes(node.getKind());
  return awaits && !enclosingFunction(node) ? "`await` outside a function" : undefined;
}
