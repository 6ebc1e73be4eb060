import { ts } from "./compiler.ts";
import { boundNames, isFunction, modifier, shapeOf, unwrap, type FunctionNode } from "./nodes.ts";

/** A name that the top of a file declares, or a member of a class there. */
export interface Declaration {
  /** `name`, `Class.member` or `Class.constructor`. */
  name: string;
  node: ts.Node;
  /** The statement or class member that holds it, which is where its comment goes. */
  holder: ts.Node;
  /** The function that it is, or that it is set to. */
  fn?: FunctionNode;
  /** The class that it is a member of. */
  owner?: Declaration;
}

/** Overload signatures are left out. */
export function declarationsOf(file: ts.SourceFile): Declaration[] {
  return file.statements.flatMap(declaredBy).flatMap((declaration) => [declaration, ...membersOf(declaration)]);
}

export function declaredBy(holder: ts.Statement): Declaration[] {
  if (ts.isVariableStatement(holder)) {
    return holder.declarationList.declarations.flatMap((node) =>
      boundNames(node.name).map((name) => declare(name.text, name.parent, holder)),
    );
  }
  if (!ts.isDeclarationStatement(holder) || ts.isImportEqualsDeclaration(holder) || isOverload(holder)) return [];
  return holder.name && ts.isIdentifier(holder.name) ? [declare(holder.name.text, holder, holder)] : [];
}

function membersOf(owner: Declaration): Declaration[] {
  return (classOf(owner)?.members ?? []).flatMap((member) => {
    const name = memberName(member);
    return name === undefined || isOverload(member)
      ? []
      : [{ ...declare(`${owner.name}.${name}`, member, member), owner }];
  });
}

function declare(name: string, node: ts.Node, holder: ts.Node): Declaration {
  const value = valueOf(node);
  return { name, node, holder, fn: isFunction(value) ? value : undefined };
}

function isOverload(node: ts.Node): boolean {
  return ts.isFunctionLike(node) && !isFunction(node);
}

/** What a variable or field is set to. Any other declaration is its own value. */
export function valueOf(node: ts.Node): ts.Node {
  const holdsValue = ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node);
  return holdsValue && node.initializer ? unwrap(node.initializer) : node;
}

export function classOf(declaration: Declaration): ts.ClassLikeDeclaration | undefined {
  const value = valueOf(declaration.node);
  return ts.isClassLike(value) ? value : undefined;
}

export function memberName(member: ts.ClassElement): string | undefined {
  if (ts.isConstructorDeclaration(member)) return "constructor";
  return member.name && "text" in member.name ? member.name.text : undefined;
}

/** A member's name without its class. */
export function shortName(name: string): string {
  return name.slice(name.indexOf(".") + 1);
}

/** An interface or a type alias: its name is no value's. */
export function isType({ node }: Declaration): boolean {
  return ts.isTypeAliasDeclaration(node) || ts.isInterfaceDeclaration(node);
}

export function isPublic({ node, name }: Declaration): boolean {
  const hidden = modifier(node, ts.SyntaxKind.PrivateKeyword) ?? modifier(node, ts.SyntaxKind.ProtectedKeyword);
  return !hidden && !name.includes("#");
}

/** The names in `export { a, b as c }`, each with the specifier that exports it. */
export function exportLists(file: ts.SourceFile): Map<string, ts.ExportSpecifier> {
  const specifiers = file.statements.filter(ts.isExportDeclaration).flatMap(({ exportClause, moduleSpecifier }) => {
    return exportClause && ts.isNamedExports(exportClause) && !moduleSpecifier ? [...exportClause.elements] : [];
  });
  return new Map(specifiers.map((specifier) => [specifier.name.text, specifier]));
}

/** Whether another file can import it by its name. */
export function isExported({ name, holder }: Declaration): boolean {
  if (modifier(holder, ts.SyntaxKind.ExportKeyword) && !modifier(holder, ts.SyntaxKind.DefaultKeyword)) return true;
  return exportLists(holder.getSourceFile()).has(name);
}

/** Whether both are functions with the same body, comments and layout aside. */
export function sameBody(a: Declaration | undefined, b: Declaration | undefined): boolean {
  return a?.fn !== undefined && b?.fn !== undefined && bodyShape(a.fn) === bodyShape(b.fn);
}

/** A parameter property is a statement of the constructor in all but its place. */
function bodyShape(fn: FunctionNode): string {
  const fields = fn.parameters.filter((parameter) => ts.isParameterPropertyDeclaration(parameter, fn));
  return fields.length + shapeOf(fn.body);
}

/** The signatures that stand before a function or a method. */
export function overloadsOf(holder: ts.Node): ts.Node[] {
  const { parent } = holder;
  const siblings: readonly ts.Node[] = ts.isClassLike(parent) ? parent.members : (parent as ts.SourceFile).statements;
  const isSignature = (node?: ts.Node): boolean =>
    node?.kind === holder.kind && ts.isFunctionLike(node) && !("body" in node && node.body);
  const end = siblings.indexOf(holder);
  let start = end;
  while (isSignature(siblings[start - 1])) start--;
  return siblings.slice(start, end);
}
