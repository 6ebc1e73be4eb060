import { Node } from "ts-morph";
import type { Sources } from "../../../core/model/place.ts";
import type { Piece } from "../../../core/model/program.ts";
import type { Broken } from "../../../core/model/result.ts";
import type { TestFile } from "../../../core/model/test-file.ts";
import { normalise } from "../../../core/text/normalise.ts";
import { salvage } from "../compile/salvage/salvage.ts";
import { resolveFile } from "../runtime/resolve.ts";
import { importAt } from "../syntax/imports.ts";
import { findAll, isString, isWrittenTo, unwrap } from "../syntax/nodes.ts";
import { linesOf, parse, unlessTooDeep } from "../syntax/parse.ts";
import { freeNames, importsFor, isGlobal } from "./globals.ts";
import { refusalsIn } from "./refusals.ts";

export function compileTests(name: string, source: string, given: Sources = {}): { file: TestFile; broken: Broken[] } {
  const text = normalise(source);
  const free = unlessTooDeep(() => freeNames(parse(text))) ?? [];
  // On the first line, so that every line keeps its number.
  const opening = importsFor(free, name, given);
  const isGiven = (specifier: string): boolean => resolveFile(specifier, name, Object.keys(given)) !== undefined;
  const { file, program, broken } = salvage(opening + text.replace(/^#!.*/, ""), []);
  const tests = findAll(file, isTest).map(linesOf);
  const replacements = findAll(file, (node) => replacedBy(node) !== undefined);
  const withTesting = (piece: Piece): Piece => {
    const isInside = ({ from }: { from: number }): boolean => piece.from <= from && from <= piece.to;
    const replaces = replacements.filter((node) => isInside(linesOf(node))).map((node) => replacedBy(node)!);
    return { ...piece, testing: { tests: tests.filter(isInside), replaces } };
  };
  return {
    file: { name, text, program: program.map(withTesting) },
    broken: [...broken, ...refusalsIn(file, program, isGiven)].sort((a, b) => a.line - b.line),
  };
}

/** The whole of a call such as `it.skip.each(rows)("name", body)`. */
function isTest(node: Node): boolean {
  if (!Node.isCallExpression(node) || !Node.isExpressionStatement(node.getParent())) return false;
  let start: Node = node;
  while (!Node.isIdentifier(start) && start.getChildCount() > 0) start = start.getChildAtIndex(0);
  return /^([xf]?(it|test)|default)$/.test(importAt(start)?.name ?? start.getText());
}

/** The path of the global, or of the member of one, that this spies on or assigns to. */
function replacedBy(node: Node): string | undefined {
  if (!Node.isCallExpression(node)) {
    const isAccess = Node.isPropertyAccessExpression(node) || Node.isElementAccessExpression(node);
    return isAccess && isWrittenTo(node) ? pathOf(node)?.join(".") : undefined;
  }
  const [first, second] = node.getArguments();
  const callee = node.getExpression();
  const name = Node.isPropertyAccessExpression(callee) ? callee.getName() : "";
  if (name === "stubGlobal" && first) return keyOf(first);
  if (!second || !["spyOn", "defineProperty"].includes(name)) return undefined;
  return pathOf(first)?.concat(keyOf(second)).join(".");
}

const keyOf = (node: Node): string => (isString(node) ? node.getLiteralText() : "*");

function pathOf(wrapped: Node): string[] | undefined {
  const node = unwrap(wrapped);
  if (Node.isPropertyAccessExpression(node)) return pathOf(node.getExpression())?.concat(node.getName());
  if (Node.isElementAccessExpression(node))
    return pathOf(node.getExpression())?.concat(keyOf(node.getArgumentExpression() ?? node));
  if (!isGlobal(node)) return undefined;
  return ["globalThis", "global", "self"].includes(node.getText()) ? [] : [node.getText()];
}
