// What a test file may use outside Dozen, and not in it.
import { Node, type SourceFile } from "ts-morph";
import type { Program } from "../../../core/model/program.ts";
import type { Broken } from "../../../core/model/result.ts";
import { GLOBALS_PACKAGE, HELPERS, NAMES, PACKAGES } from "../runtime/realm/tests/protocol.ts";
import { isPath, nodeModule, specifiersOf } from "../runtime/resolve.ts";
import { importAt, requestOf, specifierOf } from "../syntax/imports.ts";
import { findAll } from "../syntax/nodes.ts";
import { lineOf } from "../syntax/parse.ts";

const FRAMEWORKS = ["vitest", "@jest/globals", "node:test", GLOBALS_PACKAGE];
const MODULE_MOCKS = /^(mock|doMock|unmock|doUnmock|unstable_mockModule|(import|require)(Actual|Mock)|resetModules)$/;

export function refusalsIn(file: SourceFile, program: Program, isGiven: (specifier: string) => boolean): Broken[] {
  const used = specifiersOf(program).filter((specifier) => !isGiven(specifier));
  const refused = new Map<string, Broken>();
  for (const node of findAll(file, () => true)) {
    const message = whyNot(node, used);
    if (message === undefined) continue;
    const line = lineOf(Node.isPropertyAccessExpression(node) ? node.getNameNode() : node);
    refused.set(`${line} ${message}`, { from: line, to: line, line, names: [], message });
  }
  return [...refused.values()];
}

function whyNot(node: Node, used: string[]): string | undefined {
  const from = requestOf(node) ?? (Node.isStatement(node) ? specifierOf(node) : undefined);
  if (from !== undefined) {
    const isThere = isPath(from) || nodeModule(from) || [GLOBALS_PACKAGE, ...PACKAGES].includes(from);
    if (isThere || !used.includes(from)) return undefined;
    return `Dozen does not have the package "${from}". A test file can import vitest, @jest/globals, chai, Node's own modules and the assignment's files.`;
  }
  const own = frameworkName(node);
  if (own !== undefined) return ["*", "default", ...NAMES].includes(own) ? undefined : lacking(own);
  if (!Node.isPropertyAccessExpression(node)) return undefined;
  const [owner, name] = [frameworkName(node.getExpression()), node.getName()];
  if (/^to\w*Snapshot$/.test(name)) return `Dozen does not have snapshots. Write the value out, and use toEqual.`;
  if (owner === "vi" || owner === "vitest" || owner === "jest") {
    if (HELPERS.includes(name as never)) return undefined;
    if (!MODULE_MOCKS.test(name)) return lacking(`${owner}.${name}`);
    return `Dozen does not have ${owner}.${name}. Import the module with "import * as", and use ${owner}.spyOn on it.`;
  }
  const isLacking = owner === "expect" ? name === "poll" : (owner === "it" || owner === "test") && name === "extend";
  return isLacking ? lacking(`${owner}.${name}`) : undefined;
}

const lacking = (name: string): string => `Dozen does not have ${name}. Write this test without it.`;

function frameworkName(node: Node): string | undefined {
  const imported = importAt(node);
  return imported && FRAMEWORKS.includes(imported.from) ? imported.name : undefined;
}
