import { Node, SyntaxKind, ts, type ClassDeclaration, type ClassExpression, type SourceFile } from "ts-morph";
import { cached } from "../../../core/model/cached.ts";
import {
  boundNames,
  findAll,
  hasModifier,
  isFunction,
  nameNodeOf,
  shapeOf,
  unwrap,
  type FunctionNode,
} from "./nodes.ts";

/** A name that the top of a file declares, or a member of a class there. */
export interface Declaration {
  /** `name`, `Class.member` or `Class.constructor`. */
  name: string;
  node: Node;
  /** The statement or class member that holds it, which is where its comment goes. */
  holder: Node;
  /** The function that it is, or that it is set to. */
  fn?: FunctionNode;
  /** The class that it is a member of. */
  owner?: Declaration;
}

/** Overload signatures are left out. */
export function declarationsOf(file: SourceFile): Declaration[] {
  return file
    .getStatements()
    .flatMap(declaredBy)
    .flatMap((declaration) => [declaration, ...declaredInside(declaration)]);
}

export function declaredBy(holder: Node): Declaration[] {
  if (Node.isVariableStatement(holder)) {
    return holder
      .getDeclarations()
      .flatMap(boundNames)
      .map((name) => declare(name.getText(), name.getParent(), holder));
  }
  if (!isDeclaration(holder) || Node.isImportEqualsDeclaration(holder) || isOverload(holder)) return [];
  const name = nameNodeOf(holder);
  return Node.isIdentifier(name) ? [declare(name.getText(), holder, holder)] : [];
}

/** Any statement that declares, imports or exports something, but for a variable's. */
export function isDeclaration(statement: Node): boolean {
  return ts.isDeclarationStatement(statement.compilerNode);
}

function declaredInside(owner: Declaration): Declaration[] {
  return membersOf(valueOf(owner.node)).flatMap((member) => {
    const name = memberName(member);
    return name === undefined || isOverload(member)
      ? []
      : [{ ...declare(`${owner.name}.${name}`, member, member), owner }];
  });
}

function declare(name: string, node: Node, holder: Node): Declaration {
  const value = valueOf(node);
  return { name, node, holder, fn: isFunction(value) ? value : undefined };
}

function isOverload(node: Node): boolean {
  return Node.isSignaturedDeclaration(node) && !isFunction(node);
}

/** What a variable or field is set to. Any other declaration is its own value. */
export function valueOf(node: Node): Node {
  const value =
    Node.isVariableDeclaration(node) || Node.isPropertyDeclaration(node) ? node.getInitializer() : undefined;
  return value ? unwrap(value) : node;
}

export function classOf({ node }: Declaration): ClassDeclaration | ClassExpression | undefined {
  const value = valueOf(node);
  return value.asKind(SyntaxKind.ClassDeclaration) ?? value.asKind(SyntaxKind.ClassExpression);
}

/** All of a class's members, where `getMembers` would leave out the overloads. Another node has none. */
export function membersOf(node: Node | undefined): Node[] {
  return Node.isClassLikeDeclarationBase(node) ? (node as ClassDeclaration).getNodeProperty("members")! : [];
}

export function memberName(member: Node): string | undefined {
  if (Node.isConstructorDeclaration(member)) return "constructor";
  const name = nameNodeOf(member);
  return !name || Node.isComputedPropertyName(name) ? undefined : unquoted(name);
}

export function unquoted(name: Node): string {
  return Node.isLiteralLike(name) ? name.getLiteralText() : name.getText();
}

/** An interface or a type alias: its name is no value's. */
export function isType({ node }: Declaration): boolean {
  return Node.isTypeAliasDeclaration(node) || Node.isInterfaceDeclaration(node);
}

export function isPublic({ node, name }: Declaration): boolean {
  const hidden = hasModifier(node, SyntaxKind.PrivateKeyword) || hasModifier(node, SyntaxKind.ProtectedKeyword);
  return !hidden && !name.includes("#");
}

/** The names in `export { a, b as c }`, each with its specifier, and with the file's own name for it if that differs. */
export const exportLists = cached((file: SourceFile) => {
  const lists = file.getExportDeclarations().filter((list) => !list.hasModuleSpecifier());
  return new Map(
    lists
      .flatMap((list) => list.getNamedExports())
      .map((specifier) => {
        const alias = specifier.getAliasNode();
        const own = unquoted(specifier.getNameNode());
        return [alias ? unquoted(alias) : own, { specifier, local: alias && own }];
      }),
  );
});

/** Whether another file can import it by its name. `isExported` in ts-morph needs the type checker. */
export function isExported({ name, holder }: Declaration): boolean {
  if (hasModifier(holder, SyntaxKind.ExportKeyword) && !hasModifier(holder, SyntaxKind.DefaultKeyword)) return true;
  return exportLists(holder.getSourceFile()).has(name);
}

export function isDefaultExport({ name, holder }: Declaration): boolean {
  if (hasModifier(holder, SyntaxKind.DefaultKeyword)) return true;
  const file = holder.getSourceFile();
  const assigned = file.getExportAssignments().map((each) => unwrap(each.getExpression()).getText());
  return assigned.includes(name) || exportLists(file).get("default")?.local === name;
}

/** Whether both are functions with the same body, comments and layout aside. */
export function sameBody(a: Declaration | undefined, b: Declaration | undefined): boolean {
  return a?.fn !== undefined && b?.fn !== undefined && bodyShape(a.fn) === bodyShape(b.fn);
}

/** Whether both are constants, enums or classes, and are alike. */
export function sameValue(a: Declaration | undefined, b: Declaration | undefined): boolean {
  if (!a || !b || a.fn || a.owner || isType(a)) return false;
  return shapeOf(valueOf(a.node)) === shapeOf(valueOf(b.node));
}

export function isData(declaration: Declaration): boolean {
  const { node, fn } = declaration;
  return !fn && !classOf(declaration) && (Node.isVariableDeclaration(node) || Node.isEnumDeclaration(node));
}

/** A parameter property is a statement of the constructor in all but its place. */
const bodyShape = cached((fn: FunctionNode): string => {
  const fields = Node.isConstructorDeclaration(fn) ? fn.getParameters().filter((one) => one.isParameterProperty()) : [];
  return fields.length + shapeOf(fn.getBody());
});

const childrenOf = cached((parent: Node) => parent.forEachChildAsArray());

/** The signatures that stand before a function or a method, whatever their names. */
export function overloadsOf(holder: Node): Node[] {
  const siblings = childrenOf(holder.getParentOrThrow());
  const end = siblings.indexOf(holder);
  let start = end;
  while (siblings[start - 1]?.getKind() === holder.getKind() && isOverload(siblings[start - 1])) start--;
  return siblings.slice(start, end);
}

/** False for a function whose body has no name in it, as in `return 0`. */
export function namesAnything({ fn }: Declaration): boolean {
  if (!fn) return true;
  const start = fn.getBody().getPos();
  return findAll(fn, Node.isIdentifier).some((name) => name.getPos() >= start && name.getText() !== "undefined");
}
