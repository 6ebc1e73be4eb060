// Which variables a place in compiled code can see, and what its function is called.
import { ts } from "ts-morph";

export type FunctionWithBody = ts.FunctionLikeDeclaration & { body: ts.ConciseBody };

export const isCallable = (node: ts.Node): node is FunctionWithBody =>
  ts.isFunctionLike(node) && "body" in node && !!node.body;

export function namesIn(binding: ts.BindingName): string[] {
  if (ts.isIdentifier(binding)) return [binding.text];
  return binding.elements.flatMap((element) => (ts.isBindingElement(element) ? namesIn(element.name) : []));
}

export const parametersOf = ({ parameters }: FunctionWithBody): string[] =>
  parameters.flatMap(({ name }) => namesIn(name));

/** The variables that a statement declares, but for those that only name a function. */
export function variablesOf(node: ts.Node | undefined): string[] {
  if (node && ts.isVariableStatement(node)) return variablesOf(node.declarationList);
  if (!node || !ts.isVariableDeclarationList(node)) return [];
  return node.declarations.flatMap(({ name, initializer }) =>
    initializer && isCallable(initializer) ? [] : namesIn(name),
  );
}

function descendants(node: ts.Node, enters: (node: ts.Node) => boolean = () => true, found: ts.Node[] = []): ts.Node[] {
  node.forEachChild((child) => void (found.push(child), enters(child) && descendants(child, enters, found)));
  return found;
}

/** The `var`s of a function, wherever in it they stand. */
export function hoistedIn({ body }: FunctionWithBody): ts.VariableDeclarationList[] {
  const lists = descendants(body, (node) => !isCallable(node)).filter(ts.isVariableDeclarationList);
  return lists.filter(({ flags }) => !(flags & ts.NodeFlags.BlockScoped));
}

/** Those that the blocks from `node` out to its function declare before `position`. A top-level one is not among them. */
function declaredAround(node: ts.Node, position: number): string[] {
  if (isCallable(node) || ts.isSourceFile(node)) return [];
  const outer = declaredAround(node.parent, position);
  if (ts.isBlock(node) || ts.isCaseClause(node) || ts.isDefaultClause(node)) {
    return [...outer, ...node.statements.filter(({ end }) => end <= position).flatMap(variablesOf)];
  }
  if (ts.isCatchClause(node))
    return [...outer, ...(node.variableDeclaration ? namesIn(node.variableDeclaration.name) : [])];
  const isLoop = ts.isForStatement(node) || ts.isForOfStatement(node) || ts.isForInStatement(node);
  return isLoop ? [...outer, ...variablesOf(node.initializer)] : outer;
}

/** A function's own variables at a place in it: its parameters first. */
function ownAt(node: ts.Node, position: number): string[] {
  const owner = ts.findAncestor(node, isCallable);
  const hoisted = owner ? hoistedIn(owner).filter(({ end }) => end <= position) : [];
  return [...(owner ? parametersOf(owner) : []), ...declaredAround(node, position), ...hoisted.flatMap(variablesOf)];
}

/** What a function uses of the functions and blocks around it, and `this` if it has or uses one. */
export function borrowedBy(callable: FunctionWithBody): string[] {
  const inside = descendants(callable.body);
  const isProperty = (node: ts.Node): boolean =>
    ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
  const used = new Set(inside.filter(ts.isIdentifier).flatMap((node) => (isProperty(node) ? [] : node.text)));
  const around: string[] = [];
  for (let inner: ts.Node | undefined = callable; inner; inner = ts.findAncestor(inner.parent, isCallable)) {
    around.unshift(...ownAt(inner.parent, Infinity));
  }
  const hasThis = ts.isClassLike(callable.parent) || inside.some(({ kind }) => kind === ts.SyntaxKind.ThisKeyword);
  return [...(hasThis ? ["this"] : []), ...around.filter((name) => used.has(name))];
}

/** The variables to show at `position`, which is directly inside `node`. */
export function visibleAt(node: ts.Node, position: number, borrowed: string[]): string[] {
  return [...new Set([...ownAt(node, position), ...borrowed])];
}

export function nameOf(callable: FunctionWithBody): string {
  const { parent } = callable;
  const isValue =
    ts.isVariableDeclaration(parent) || ts.isPropertyAssignment(parent) || ts.isPropertyDeclaration(parent);
  const name = (callable.name ?? (isValue ? parent.name : undefined))?.getText();
  const owner = (ts.isPropertyDeclaration(parent) ? parent.parent : parent) as ts.Node;
  const className = ts.isClassLike(owner) ? owner.name?.text : undefined;
  if (ts.isConstructorDeclaration(callable)) return `new ${className ?? "<class>"}`;
  if (name?.startsWith("$dozen")) return "<default export>";
  if (name) return className ? `${className}.${name}` : name;
  const taker = ts.isCallExpression(parent) || ts.isNewExpression(parent) ? parent.expression : undefined;
  const takerName = taker && (ts.isPropertyAccessExpression(taker) ? taker.name : taker);
  return takerName && ts.isIdentifier(takerName) ? `<callback of ${takerName.text}>` : "<function>";
}
