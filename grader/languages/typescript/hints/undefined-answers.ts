import type { Hint } from "../../../core/model/result.ts";
import { ts } from "../syntax/compiler.ts";
import { enclosingFunction, findAll, unwrap, type FunctionNode } from "../syntax/nodes.ts";
import { lineOf, linesOf } from "../syntax/parse.ts";

const AT_THE_END =
  "A function that reaches its closing } returns undefined, not false. Write `return false;` before it.";
const BARE_RETURN = "A return with nothing after it gives undefined, not false. Write `return false;`.";

/** The places where a function that should answer true or false can give undefined. */
export function undefinedAnswers(fn: FunctionNode): Hint[] {
  const returns = findAll(fn.body, ts.isReturnStatement).filter((node) => enclosingFunction(node) === fn);
  const answers = ts.isBlock(fn.body) ? returns.flatMap(({ expression }) => expression ?? []) : [fn.body];
  // One that never returns a value lacks more than a false.
  if (answers.length === 0) return [];
  return [
    ...returns.filter(({ expression }) => !expression).map((node) => ({ line: lineOf(node), message: BARE_RETURN })),
    ...answers.flatMap(lookups).map((node) => ({
      line: lineOf(node),
      message:
        "If what is looked up here is not there, the answer is undefined, not false. Compare it, as in `!== undefined`.",
    })),
    ...(ts.isBlock(fn.body) && canEnd(fn.body) ? [{ line: linesOf(fn.body).to, message: AT_THE_END }] : []),
  ];
}

/** The lookups whose own value becomes the answer when it is undefined, as `rows[r]` does in `rows[r] && ...`. */
function lookups(expression: ts.Node): ts.Node[] {
  const node = unwrap(expression);
  if (ts.isElementAccessExpression(node) || ts.isOptionalChain(node)) return [node];
  if (!ts.isBinaryExpression(node)) return [];
  const { kind } = node.operatorToken;
  if (kind === ts.SyntaxKind.AmpersandAmpersandToken) return [node.left, node.right].flatMap(lookups);
  return kind === ts.SyntaxKind.BarBarToken ? lookups(node.right) : [];
}

/** Whether it is plain that the code after this statement can be reached. */
function canEnd(statement: ts.Statement | undefined): boolean {
  if (!statement) return true;
  if (ts.isBlock(statement)) return statement.statements.every(canEnd);
  if (ts.isIfStatement(statement)) return canEnd(statement.thenStatement) || canEnd(statement.elseStatement);
  if (ts.isWhileStatement(statement)) return statement.expression.kind !== ts.SyntaxKind.TrueKeyword;
  if (ts.isForStatement(statement)) return statement.condition !== undefined;
  if (ts.isSwitchStatement(statement)) return !statement.caseBlock.clauses.some(ts.isDefaultClause);
  if (ts.isTryStatement(statement)) {
    return canEnd(statement.tryBlock) || (statement.catchClause !== undefined && canEnd(statement.catchClause.block));
  }
  return !ts.isReturnStatement(statement) && !ts.isThrowStatement(statement) && !ts.isDoStatement(statement);
}
