import { ts } from "./compiler.ts";
import { valueOf } from "./declarations.ts";
import { boundNames, enclosingFunction, findAll, isFunction, isWrittenTo, unwrap, wrapped } from "./nodes.ts";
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
  private readonly references = new Map<ts.Node | undefined, ts.Identifier[]>();
  private readonly ownMethods: Set<string>;
  private readonly followed = new Map<ts.Node, ts.Node | undefined>();

  constructor(file: ts.SourceFile) {
    for (const reference of findAll(file, isReference)) {
      const declaration = resolve(reference);
      if (!this.references.has(declaration)) this.references.set(declaration, []);
      this.references.get(declaration)!.push(reference);
    }
    const members = [...findAll(file, ts.isClassElement), ...findAll(file, ts.isObjectLiteralElementLike)];
    this.ownMethods = new Set(members.map((member) => member.name?.getText() ?? ""));
  }

  /** The uses of a variable. With none given, the uses of all that the file does not declare. */
  referencesTo(declaration?: ts.Node): ts.Identifier[] {
    return this.references.get(declaration) ?? [];
  }

  /** The code that changes what is inside the value of this expression. */
  through(expression: ts.Node, hops = 0): ts.Node | undefined {
    const node = wrapped(expression);
    const { parent } = node;
    if (ts.isPropertyAccessExpression(parent) || ts.isElementAccessExpression(parent)) {
      if (parent.expression !== node) return undefined;
      if (isWrittenTo(parent)) return parent;
      const call = wrapped(parent).parent;
      const isMethod = ts.isCallExpression(call) && unwrap(call.expression) === parent;
      if (!isMethod) return this.through(parent, hops);
      return ts.isPropertyAccessExpression(parent) ? this.byMethod(call, parent, hops) : undefined;
    }
    if (mayBeValueOf(node, parent)) return this.through(parent, hops);
    if (ts.isVariableDeclaration(parent) && parent.initializer === node) return this.byAlias(parent, hops);
    if (ts.isForOfStatement(parent) && parent.expression === node && ts.isVariableDeclarationList(parent.initializer)) {
      return this.byAlias(parent.initializer.declarations[0], hops);
    }
    if (!ts.isCallExpression(parent) || parent.expression === node) return undefined;
    const index = parent.arguments.indexOf(node as ts.Expression);
    if (index === 0 && CHANGING_FUNCTIONS.has(parent.expression.getText())) return parent;
    return parent.arguments.some(ts.isSpreadElement) ? undefined : this.byParameter(parent.expression, index, hops);
  }

  private byMethod(call: ts.CallExpression, access: ts.PropertyAccessExpression, hops: number): ts.Node | undefined {
    const name = access.name.text;
    if (!this.ownMethods.has(name)) {
      if (CHANGING_METHODS.has(name)) return call;
      if (PICKING_METHODS.has(name)) return this.through(call, hops);
      return VISITING_METHODS.has(name) && call.arguments[0] ? this.byParameter(call.arguments[0], 0, hops) : undefined;
    }
    const method = membersOf(access.expression).find((member) => member.name?.getText() === name);
    if (!method || !isFunction(method)) return undefined;
    const selves = findAll(method, ts.isExpression).filter((node) => node.kind === ts.SyntaxKind.ThisKeyword);
    return this.follow(method, selves, hops);
  }

  private byParameter(callee: ts.Node, index: number, hops: number): ts.Node | undefined {
    const fn = definitionOf(callee);
    return fn && isFunction(fn) ? this.byAlias(fn.parameters[index], hops) : undefined;
  }

  private byAlias(
    alias: ts.VariableDeclaration | ts.ParameterDeclaration | undefined,
    hops: number,
  ): ts.Node | undefined {
    if (!alias) return undefined;
    const uses = boundNames(alias.name).flatMap(({ parent }) => {
      const references = this.referencesTo(parent);
      // `...rest` is a copy, and a variable that is assigned to may hold something else by then.
      const isOther = ("dotDotDotToken" in parent && parent.dotDotDotToken) || references.some(isWrittenTo);
      return isOther ? [] : references.filter(enclosingFunction);
    });
    return this.follow(alias, uses, hops);
  }

  private follow(holder: ts.Node, uses: ts.Node[], hops: number): ts.Node | undefined {
    if (hops > MAX_HOPS || this.followed.has(holder)) return this.followed.get(holder);
    this.followed.set(holder, undefined);
    this.followed.set(holder, uses.map((use) => this.through(use, hops + 1)).find(Boolean));
    return this.followed.get(holder);
  }
}

/** Whether it is the first choice of `a ?? b` or `a || b`. */
function mayBeValueOf(node: ts.Node, parent: ts.Node): boolean {
  if (!ts.isBinaryExpression(parent) || parent.left !== node) return false;
  return [ts.SyntaxKind.QuestionQuestionToken, ts.SyntaxKind.BarBarToken].includes(parent.operatorToken.kind);
}

/** What a name is declared as, or the expression itself if it is no name. */
export function definitionOf(expression: ts.Node): ts.Node | undefined {
  const node = unwrap(expression);
  const declaration = ts.isIdentifier(node) ? resolve(node) : node;
  return declaration && valueOf(declaration);
}

/** The members of an object, where its literal or its class is plain to see. */
function membersOf(object: ts.Node): readonly (ts.ClassElement | ts.ObjectLiteralElementLike)[] {
  const isSelf = object.kind === ts.SyntaxKind.ThisKeyword;
  const value = isSelf ? ts.findAncestor(object, ts.isMethodDeclaration)?.parent : definitionOf(object);
  const shape = value && ts.isNewExpression(value) ? definitionOf(value.expression) : value;
  if (!shape) return [];
  return ts.isClassLike(shape) ? shape.members : ts.isObjectLiteralExpression(shape) ? shape.properties : [];
}
