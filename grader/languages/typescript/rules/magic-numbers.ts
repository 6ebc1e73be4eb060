import { ts } from "../syntax/compiler.ts";
import { enclosingFunction, findAll, wrapped } from "../syntax/nodes.ts";
import type { Submission } from "../analysed-file.ts";
import { breach, type Breach } from "./rule.ts";

const PLAIN = new Set(["0", "1", "2", "0.5"]);

export function magicNumbers({ file }: Submission): Breach[] {
  const bare = findAll(file, ts.isNumericLiteral).filter((number) => !PLAIN.has(number.text) && isBare(number));
  const firstOfEach = new Map(bare.toReversed().map((number) => [number.text, number]));
  return [...firstOfEach.values()].map((number) =>
    breach(number, `What does ${number.getText()} stand for? A constant with a name would tell the reader.`),
  );
}

function isBare(number: ts.Node): boolean {
  const { parent } = number;
  return (
    enclosingFunction(number) !== undefined &&
    !ts.isLiteralTypeNode(parent) &&
    !ts.isElementAccessExpression(parent) &&
    !isNamed(number)
  );
}

/** It is the value of a constant, a property or a parameter, or stands in a table that is. */
function isNamed(value: ts.Node): boolean {
  const { parent } = wrapped(value);
  if (ts.isPrefixUnaryExpression(parent) || ts.isArrayLiteralExpression(parent)) return isNamed(parent);
  if (ts.isVariableDeclaration(parent)) return (parent.parent.flags & ts.NodeFlags.Const) !== 0;
  return ts.isPropertyAssignment(parent) || ts.isParameter(parent) || ts.isEnumMember(parent);
}
