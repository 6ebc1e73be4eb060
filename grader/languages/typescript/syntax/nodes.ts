import { ts } from "./compiler.ts";

export type FunctionNode = ts.FunctionLikeDeclaration & { body: ts.Node };

/** The nodes that pass `test`, from `root` down, in the order of the text. */
export function findAll<T extends ts.Node>(root: ts.Node, test: (node: ts.Node) => node is T): T[] {
  const found: T[] = [];
  const visit = (node: ts.Node): void => {
    if (test(node)) found.push(node);
    ts.forEachChild(node, visit);
  };
  visit(root);
  return found;
}

/** A function, method, accessor or constructor with a body: no overload, and no type. */
export function isFunction(node: ts.Node): node is FunctionNode {
  return ts.isFunctionLike(node) && "body" in node && node.body !== undefined;
}

/** A function's own parameters: `this` only has a type. */
export function parametersOf(fn: FunctionNode): ts.ParameterDeclaration[] {
  return fn.parameters.filter(({ name }) => name.getText() !== "this");
}

export function isImport(node: ts.Node): node is ts.ImportDeclaration | ts.ImportEqualsDeclaration {
  return ts.isImportDeclaration(node) || ts.isImportEqualsDeclaration(node);
}

export function enclosingFunction(node: ts.Node): FunctionNode | undefined {
  return ts.findAncestor(node.parent, isFunction);
}

export function modifier(node: ts.Node, kind: ts.ModifierSyntaxKind): ts.Modifier | undefined {
  return ts.canHaveModifiers(node) ? ts.getModifiers(node)?.find((found) => found.kind === kind) : undefined;
}

type Wrapper = ts.ParenthesizedExpression | ts.AssertionExpression | ts.SatisfiesExpression | ts.NonNullExpression;

function isWrapper(node: ts.Node): node is Wrapper {
  return (
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isNonNullExpression(node)
  );
}

/** The expression inside any brackets, `as`, `satisfies` and `!`. */
export function unwrap(node: ts.Node): ts.Node {
  return isWrapper(node) ? unwrap(node.expression) : node;
}

/** The node with any brackets, `as`, `satisfies` and `!` around it. */
export function wrapped(node: ts.Node): ts.Node {
  return isWrapper(node.parent) ? wrapped(node.parent) : node;
}

export function isAssignment(node: ts.Node): node is ts.BinaryExpression {
  if (!ts.isBinaryExpression(node)) return false;
  const { kind } = node.operatorToken;
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}

/** Whether the expression is assigned to, counted up or down, or deleted. */
export function isWrittenTo(expression: ts.Node): boolean {
  const node = wrapped(expression);
  const { parent } = node;
  if (isAssignment(parent)) return parent.left === node;
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent)) {
    return parent.operator === ts.SyntaxKind.PlusPlusToken || parent.operator === ts.SyntaxKind.MinusMinusToken;
  }
  if (ts.isArrayLiteralExpression(parent)) return isWrittenTo(parent);
  if (ts.isPropertyAssignment(parent)) return parent.initializer === node && isWrittenTo(parent.parent);
  return ts.isDeleteExpression(parent);
}

/** The identifiers that a name or a destructuring pattern binds. */
export function boundNames(name: ts.BindingName): ts.Identifier[] {
  if (ts.isIdentifier(name)) return [name];
  return name.elements.flatMap((element) => (ts.isBindingElement(element) ? boundNames(element.name) : []));
}

/** A text that is equal for two nodes that differ only in comments, layout, quotes, semicolons and brackets. */
export function shapeOf(node: ts.Node): string {
  if (ts.isParenthesizedExpression(node)) return shapeOf(node.expression);
  if (ts.isParenthesizedTypeNode(node)) return shapeOf(node.type);
  if (ts.isEmptyStatement(node)) return "";
  if (ts.isStringLiteralLike(node)) return JSON.stringify(node.text);
  let shape = `(${node.kind}`;
  if ("text" in node) shape += ` ${node.text}`;
  if ("operator" in node) shape += ` ${node.operator}`;
  if (ts.isVariableDeclarationList(node)) shape += ` ${node.flags & ts.NodeFlags.BlockScoped}`;
  ts.forEachChild(node, (child) => void (shape += shapeOf(child)));
  return `${shape})`;
}
