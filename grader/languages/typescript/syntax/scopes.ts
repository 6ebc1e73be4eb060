import { ts } from "./compiler.ts";
import { boundNames, enclosingFunction, findAll, isFunction } from "./nodes.ts";

// Names are resolved here and not by the type checker, so that this still works for a file that hangs the checker.

const scopes = new WeakMap<ts.Node, Map<string, ts.Node>>();

/** The declaration that a variable's name stands for, if this file has it. */
export function resolve(identifier: ts.Identifier): ts.Node | undefined {
  for (let node = identifier.parent; node; node = node.parent) {
    if (!isScope(node)) continue;
    if (!scopes.has(node)) scopes.set(node, new Map(namesIn(node).map((name) => [name.text, name.parent])));
    const found = scopes.get(node)!.get(identifier.text);
    if (found) return found;
  }
  return undefined;
}

/** Whether the identifier uses a variable, as against declaring one, or naming a property, a label or a type. */
export function isReference(node: ts.Node): node is ts.Identifier {
  if (!ts.isIdentifier(node)) return false;
  const { parent } = node;
  if (ts.isShorthandPropertyAssignment(parent)) return true;
  if (("name" in parent && parent.name === node) || ("label" in parent && parent.label === node)) return false;
  if (ts.isBindingElement(parent) && parent.propertyName === node) return false;
  if (ts.isExpressionWithTypeArguments(parent)) return !ts.isPartOfTypeNode(parent);
  return (
    !ts.isTypeNode(parent) &&
    !ts.isQualifiedName(parent) &&
    !ts.isExportSpecifier(parent) &&
    !ts.isImportSpecifier(parent)
  );
}

function isScope(node: ts.Node): boolean {
  return (
    "statements" in node ||
    isFunction(node) ||
    ts.isIterationStatement(node, false) ||
    ts.isCaseBlock(node) ||
    ts.isCatchClause(node) ||
    ts.isClassExpression(node)
  );
}

/** Where two have the same text, the later one wins. */
function namesIn(scope: ts.Node): ts.Identifier[] {
  const own = (ts.isFunctionExpression(scope) || ts.isClassExpression(scope)) && scope.name ? [scope.name] : [];
  if (isFunction(scope))
    return [...own, ...hoisted(scope), ...scope.parameters.flatMap(({ name }) => boundNames(name))];
  if (ts.isSourceFile(scope)) return [...hoisted(scope), ...scope.statements.flatMap(namesOf)];
  if (ts.isBlock(scope) || ts.isModuleBlock(scope)) return scope.statements.flatMap(namesOf);
  if (ts.isCaseBlock(scope)) return scope.clauses.flatMap((clause) => clause.statements.flatMap(namesOf));
  if (ts.isCatchClause(scope)) return scope.variableDeclaration ? boundNames(scope.variableDeclaration.name) : [];
  const isLoop = ts.isForStatement(scope) || ts.isForOfStatement(scope) || ts.isForInStatement(scope);
  return isLoop && scope.initializer ? namesOf(scope.initializer) : own;
}

function namesOf(node: ts.Node): ts.Identifier[] {
  if (ts.isVariableStatement(node)) return namesOf(node.declarationList);
  if (ts.isVariableDeclarationList(node)) return node.declarations.flatMap(({ name }) => boundNames(name));
  const isValue =
    isFunction(node) || ts.isClassDeclaration(node) || ts.isEnumDeclaration(node) || ts.isModuleDeclaration(node);
  return isValue && node.name && ts.isIdentifier(node.name) ? [node.name] : [];
}

/** The `var`s of a function or a file, which hold throughout it. */
function hoisted(scope: ts.Node): ts.Identifier[] {
  return findAll(scope, ts.isVariableDeclarationList)
    .filter((list) => !(list.flags & ts.NodeFlags.BlockScoped))
    .filter((list) => (enclosingFunction(list) ?? list.getSourceFile()) === scope)
    .flatMap(namesOf);
}
