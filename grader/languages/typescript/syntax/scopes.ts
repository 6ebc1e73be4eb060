// Names are resolved here and not by the type checker, so that this still works for a file that hangs the checker.
import { Node, ts, VariableDeclarationKind, type Identifier } from "ts-morph";
import { cached } from "../../../core/model/cached.ts";
import { boundNames, enclosingFunction, findAll, isFunction } from "./nodes.ts";

const scopeOf = cached((node: Node) => new Map(namesIn(node).map((name) => [name.getText(), name.getParent()])));

/** The declaration that a variable's name stands for, if this file has it. */
export function resolve(identifier: Node): Node | undefined {
  const name = identifier.getText();
  const scope = identifier.getFirstAncestor((node) => scopeOf(node).has(name));
  return scope && scopeOf(scope).get(name);
}

/** Whether the identifier uses a variable, as against declaring one, or naming a property, a label or a type. */
export function isReference(node: Node): node is Identifier {
  if (!Node.isIdentifier(node)) return false;
  const parent: Node = node.getParent();
  if (Node.isShorthandPropertyAssignment(parent)) return true;
  const { name, label, propertyName } = parent.compilerNode as Partial<
    Record<"name" | "label" | "propertyName", ts.Node>
  >;
  if ([name, label, propertyName].includes(node.compilerNode)) return false;
  if (Node.isExpressionWithTypeArguments(parent)) return !ts.isPartOfTypeNode(parent.compilerNode);
  return !Node.isTypeNode(parent) && !Node.isQualifiedName(parent);
}

/** Where two have the same text, the later one wins. */
function namesIn(scope: Node): Identifier[] {
  const own = Node.isFunctionExpression(scope) || Node.isClassExpression(scope) ? boundNames(scope) : [];
  if (isFunction(scope)) return [...own, ...hoisted(scope), ...scope.getParameters().flatMap(boundNames)];
  if (Node.isSourceFile(scope)) return [...hoisted(scope), ...scope.getStatements().flatMap(namesOf)];
  if (Node.isBlock(scope) || Node.isModuleBlock(scope)) return scope.getStatements().flatMap(namesOf);
  if (Node.isCaseBlock(scope)) return scope.getClauses().flatMap((clause) => clause.getStatements().flatMap(namesOf));
  if (Node.isCatchClause(scope)) return scope.forEachChildAsArray().flatMap(boundNames);
  return Node.isIterationStatement(scope)
    ? scope.forEachChildAsArray().filter(Node.isVariableDeclarationList).flatMap(namesOf)
    : own;
}

function namesOf(node: Node): Identifier[] {
  if (Node.isVariableStatement(node) || Node.isVariableDeclarationList(node))
    return node.getDeclarations().flatMap(boundNames);
  const isValue =
    isFunction(node) || Node.isClassDeclaration(node) || Node.isEnumDeclaration(node) || Node.isModuleDeclaration(node);
  return isValue ? boundNames(node) : [];
}

/** The `var`s of a function or a file, which hold throughout it. */
function hoisted(scope: Node): Identifier[] {
  return findAll(scope, Node.isVariableDeclarationList)
    .filter((list) => list.getDeclarationKind() === VariableDeclarationKind.Var)
    .filter((list) => (enclosingFunction(list) ?? list.getSourceFile()) === scope)
    .flatMap(namesOf);
}
