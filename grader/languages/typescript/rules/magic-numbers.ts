import { Node } from "ts-morph";
import { MESSAGES } from "../../../core/style/messages.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { enclosingFunction, findAll, isConstant, wrapped } from "../syntax/nodes.ts";
import { finding, type FindingAt } from "./rule.ts";

const PLAIN = new Set(["0", "1", "2", "0.5"]);

export function magicNumbers({ file }: AnalysedFile): FindingAt[] {
  const bare = findAll(file, Node.isNumericLiteral).filter(
    (number) => !PLAIN.has(number.getLiteralText()) && isBare(number),
  );
  const firstOfEach = new Map(bare.toReversed().map((number) => [number.getLiteralText(), number]));
  return [...firstOfEach.values()].map((number) =>
    finding("magic-numbers", number, MESSAGES.magicNumber(number.getText())),
  );
}

function isBare(number: Node): boolean {
  const parent = number.getParent();
  if (Node.isLiteralTypeNode(parent) || Node.isElementAccessExpression(parent)) return false;
  return enclosingFunction(number) !== undefined && !isNamed(number);
}

/** It is the value of a constant, a property or a parameter, or stands in a table that is. */
function isNamed(value: Node): boolean {
  const parent = wrapped(value).getParent();
  if (Node.isPrefixUnaryExpression(parent) || Node.isArrayLiteralExpression(parent)) return isNamed(parent);
  if (Node.isVariableDeclaration(parent)) return isConstant(parent);
  return Node.isPropertyAssignment(parent) || Node.isParameterDeclaration(parent) || Node.isEnumMember(parent);
}
