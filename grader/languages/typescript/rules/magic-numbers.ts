import { Node, type NumericLiteral } from "ts-morph";
import { groupBy } from "../../../core/model/group-by.ts";
import { MESSAGES } from "../../../core/style/messages.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { enclosingFunction, findAll, isConstant, wrapped } from "../syntax/nodes.ts";
import { finding, type FindingAt } from "./rule.ts";

const PLAIN = new Set(["0", "1", "2", "0.5"]);

export function magicNumbers({ file }: AnalysedFile): FindingAt[] {
  const bare = findAll(file, Node.isNumericLiteral).filter(isBare);
  return [...groupBy(bare, (number) => number.getLiteralText()).values()].map(([first]) =>
    finding(first, MESSAGES.magicNumber(first.getText())),
  );
}

function isBare(number: NumericLiteral): boolean {
  if (PLAIN.has(number.getLiteralText())) return false;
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
