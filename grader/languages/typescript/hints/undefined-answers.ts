import { Node, ts } from "ts-morph";
import type { Hint } from "../../../core/model/result.ts";
import { operatorOf, resultsOf, returnsOf, unwrap, type FunctionNode } from "../syntax/nodes.ts";
import { lineOf, linesOf } from "../syntax/parse.ts";

const AT_THE_END =
  "A function that reaches its closing } returns undefined, not false. Write `return false;` before it.";
const BARE_RETURN = "A return with nothing after it gives undefined, not false. Write `return false;`.";

/** The places where a function that should answer true or false can give undefined. */
export function undefinedAnswers(fn: FunctionNode): Hint[] {
  const [body, answers] = [fn.getBody(), resultsOf(fn)];
  // One that never returns a value lacks more than a false.
  if (answers.length === 0) return [];
  return [
    ...returnsOf(fn)
      .filter((node) => !node.getExpression())
      .map((node) => ({ line: lineOf(node), message: BARE_RETURN })),
    ...answers.flatMap(lookups).map((node) => ({
      line: lineOf(node),
      message:
        "If what is looked up here is not there, the answer is undefined, not false. Compare it, as in `!== undefined`.",
    })),
    ...(Node.isBlock(body) && canEnd(body) ? [{ line: linesOf(body).to, message: AT_THE_END }] : []),
  ];
}

/** The lookups whose own value becomes the answer when it is undefined, as `rows[r]` does in `rows[r] && ...`. */
function lookups(expression: Node): Node[] {
  const node = unwrap(expression);
  if (Node.isElementAccessExpression(node) || ts.isOptionalChain(node.compilerNode)) return [node];
  if (!Node.isBinaryExpression(node)) return [];
  if (operatorOf(node) === "&&") return [node.getLeft(), node.getRight()].flatMap(lookups);
  return operatorOf(node) === "||" ? lookups(node.getRight()) : [];
}

/** Whether it is plain that the code after this statement can be reached. */
function canEnd(statement: Node | undefined): boolean {
  if (Node.isBlock(statement)) return statement.getStatements().every(canEnd);
  if (Node.isIfStatement(statement))
    return canEnd(statement.getThenStatement()) || canEnd(statement.getElseStatement());
  if (Node.isWhileStatement(statement)) return !Node.isTrueLiteral(statement.getExpression());
  if (Node.isForStatement(statement)) return statement.getCondition() !== undefined;
  if (Node.isSwitchStatement(statement)) return !statement.getClauses().some(Node.isDefaultClause);
  if (Node.isTryStatement(statement)) {
    return [statement.getTryBlock(), statement.getCatchClause()?.getBlock()].some((block) => block && canEnd(block));
  }
  return !Node.isReturnStatement(statement) && !Node.isThrowStatement(statement) && !Node.isDoStatement(statement);
}
