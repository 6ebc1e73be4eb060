import {
  Node,
  SyntaxKind,
  ts,
  type CallExpression,
  type Identifier,
  type PropertyAccessExpression,
  type SourceFile,
} from "ts-morph";
import { cached } from "../../../core/model/cached.ts";
import { groupBy } from "../../../core/model/group-by.ts";
import { membersOf, valueOf } from "./declarations.ts";
import {
  boundNames,
  enclosingFunction,
  findAll,
  isFunction,
  isWrittenTo,
  nameNodeOf,
  operatorOf,
  unwrap,
  wrapped,
  type FunctionNode,
} from "./nodes.ts";
import { isReference, resolve } from "./scopes.ts";

const CHANGING_METHODS = new Set(
  "push pop shift unshift splice sort reverse fill copyWithin set add delete clear".split(" "),
);
const CHANGING_FUNCTIONS = new Set([
  "Object.assign",
  "Object.defineProperty",
  "Object.defineProperties",
  "Reflect.set",
]);
/** These give one of the things inside, and no copy of it. */
const PICKING_METHODS = new Set(["get", "at"]);
const VISITING_METHODS = new Set(["forEach", "map", "filter", "some", "every", "find"]);

/** A value is followed through this many aliases and calls. Beyond that it is in doubt. */
const MAX_HOPS = 20;

/** Finds where an array or object is certainly changed, by following it through aliases, parameters and methods. */
export class Changes {
  private readonly references: Map<Node | undefined, Identifier[]>;
  private readonly ownMethods: Set<string>;
  private readonly followed = new Map<Node, Node | undefined>();

  constructor(file: SourceFile) {
    this.references = groupBy(findAll(file, isReference), resolve);
    const isMember = ({ compilerNode }: Node): boolean =>
      ts.isClassElement(compilerNode) || ts.isObjectLiteralElementLike(compilerNode);
    this.ownMethods = new Set(findAll(file, isMember).map((member) => nameNodeOf(member)?.getText() ?? ""));
  }

  referencesTo(declaration: Node): Identifier[] {
    return this.references.get(declaration) ?? [];
  }

  /** The uses of a name that the file does not declare. */
  usesOfGlobal(name: string): Identifier[] {
    return this.references.get(undefined)?.filter((use) => use.getText() === name) ?? [];
  }

  /** The code that changes what is inside the value of this expression. */
  through(expression: Node, hops = 0): Node | undefined {
    const node = wrapped(expression);
    const parent = node.getParent();
    if (Node.isPropertyAccessExpression(parent) || Node.isElementAccessExpression(parent)) {
      if (parent.getExpression() !== node) return undefined;
      if (isWrittenTo(parent)) return parent;
      const call = wrapped(parent).getParent();
      if (!Node.isCallExpression(call) || unwrap(call.getExpression()) !== parent) return this.through(parent, hops);
      return Node.isPropertyAccessExpression(parent) ? this.byMethod(call, parent, hops) : undefined;
    }
    if (Node.isBinaryExpression(parent)) {
      const isFirstChoice = parent.getLeft() === node && ["??", "||"].includes(operatorOf(parent));
      return isFirstChoice ? this.through(parent, hops) : undefined;
    }
    if (Node.isVariableDeclaration(parent) && parent.getInitializer() === node) return this.byAlias(parent, hops);
    if (Node.isForOfStatement(parent) && parent.getExpression() === node) {
      return this.byAlias(
        parent.getInitializer().asKind(SyntaxKind.VariableDeclarationList)?.getDeclarations()[0],
        hops,
      );
    }
    if (!Node.isCallExpression(parent) || parent.getExpression() === node) return undefined;
    const [callee, given] = [parent.getExpression(), argumentsOf(parent)];
    if (given[0] === node && CHANGING_FUNCTIONS.has(callee.getText())) return parent;
    return hasSpread(parent) ? undefined : this.byParameter(callee, given.indexOf(node), hops);
  }

  private byMethod(call: CallExpression, access: PropertyAccessExpression, hops: number): Node | undefined {
    const name = access.getName();
    if (!this.ownMethods.has(name)) {
      if (CHANGING_METHODS.has(name)) return call;
      if (PICKING_METHODS.has(name)) return this.through(call, hops);
      const [callback] = call.getArguments();
      return VISITING_METHODS.has(name) && callback ? this.byParameter(callback, 0, hops) : undefined;
    }
    const method = membersBehind(access.getExpression()).find((member) => nameNodeOf(member)?.getText() === name);
    return isFunction(method) ? this.follow(method, findAll(method, Node.isThisExpression), hops) : undefined;
  }

  private byParameter(callee: Node, index: number, hops: number): Node | undefined {
    return this.byAlias(functionBehind(callee)?.getParameters()[index], hops);
  }

  private byAlias(alias: Node | undefined, hops: number): Node | undefined {
    if (!alias) return undefined;
    const uses = boundNames(alias).flatMap((name) => {
      const variable = name.getParent();
      const references = this.referencesTo(variable);
      // `...rest` is a copy, and a variable that is assigned to may hold something else by then.
      const isOther =
        (Node.isDotDotDotTokenable(variable) && variable.getDotDotDotToken()) || references.some(isWrittenTo);
      return isOther ? [] : references.filter(enclosingFunction);
    });
    return this.follow(alias, uses, hops);
  }

  private follow(holder: Node, uses: Node[], hops: number): Node | undefined {
    if (hops > MAX_HOPS || this.followed.has(holder)) return this.followed.get(holder);
    this.followed.set(holder, undefined);
    this.followed.set(holder, uses.map((use) => this.through(use, hops + 1)).find(Boolean));
    return this.followed.get(holder);
  }
}

/** These are asked for at each argument, and a call can have thousands. */
const argumentsOf = cached((call: CallExpression) => call.getArguments());
const hasSpread = cached((call: CallExpression) => argumentsOf(call).some(Node.isSpreadElement));

/** What a name is declared as, or the expression itself if it is no name. */
function definitionOf(expression: Node): Node | undefined {
  const node = unwrap(expression);
  const declaration = Node.isIdentifier(node) ? resolve(node) : node;
  return declaration && valueOf(declaration);
}

export function functionBehind(expression: Node): FunctionNode | undefined {
  const value = definitionOf(expression);
  return isFunction(value) ? value : undefined;
}

/** The members of an object, where its literal or its class is plain to see. */
function membersBehind(object: Node): Node[] {
  const isSelf = object.getKind() === SyntaxKind.ThisKeyword;
  const value = isSelf
    ? object.getFirstAncestorByKind(SyntaxKind.MethodDeclaration)?.getParent()
    : definitionOf(object);
  const shape = Node.isNewExpression(value) ? definitionOf(value.getExpression()) : value;
  return Node.isObjectLiteralExpression(shape) ? shape.getProperties() : membersOf(shape);
}
