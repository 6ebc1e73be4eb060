// A TypeScript file as restrictions see it.
import { Node, SyntaxKind, type SourceFile } from "ts-morph";
import { cached } from "../../../core/model/cached.ts";
import { groupBy } from "../../../core/model/group-by.ts";
import {
  anyOf,
  type Code,
  type CodeFile,
  NOTHING,
  PLAIN,
  type Step,
  stepsIn,
  type Term,
  UNKNOWN,
} from "../../../core/restrictions/code.ts";
import { resolveFile } from "../runtime/resolve.ts";
import {
  declarationsOf,
  exportLists,
  isDeclaration,
  isType,
  memberName,
  membersOf,
  unquoted,
  valueOf,
} from "../syntax/declarations.ts";
import { importAt, importsOf, requestOf, specifierOf } from "../syntax/imports.ts";
import {
  findAll,
  hasModifier,
  isAccessor,
  isAssignment,
  isFunction,
  isString,
  nameNodeOf,
  operatorOf,
  resultsOf,
  unwrap,
} from "../syntax/nodes.ts";
import { lineOf } from "../syntax/parse.ts";
import { isReference, resolve } from "../syntax/scopes.ts";
import { constantOf, liveChildren } from "./live-code.ts";
import { handlingOf, impliedAt, isNoUse, wordsFor } from "./steps.ts";

const isClass = (node: Node | undefined): boolean => Node.isClassDeclaration(node) || Node.isClassExpression(node);
const hasMembers = (node: Node): boolean =>
  isClass(node) || Node.isObjectLiteralExpression(node) || Node.isModuleDeclaration(node);
const isAccess = (node: Node): boolean => Node.isPropertyAccessExpression(node) || Node.isElementAccessExpression(node);
const member = (of: Term, name: string): Term => ({ is: "member", of, name });

export class TypeScriptFile implements CodeFile {
  private readonly names: Map<Node, string>;
  private readonly declared: Map<string, Node>;
  /** The assignments, by the declaration of the variable that each sets. */
  private readonly assignments: Map<Node | undefined, { target: Node; value: Node }[]>;

  /** `paths` has all the files that can be imported. `isGiven` tells a statement or a member that is the staff's. */
  constructor(
    private readonly file: SourceFile,
    private readonly path: string,
    private readonly paths: string[],
    private readonly isGiven: (holder: Node) => boolean,
    /** The names that only broken code declares. */
    private readonly lost: { has(name: string): boolean } = new Set(),
  ) {
    const declarations = declarationsOf(file).filter((found) => !isType(found));
    this.names = new Map(declarations.map(({ node, name }) => [valueOf(node), name]));
    this.declared = new Map(declarations.map(({ node, name }) => [name, node]));
    const all = findAll(file, isAssignment).map((node) => ({ target: unwrap(node.getLeft()), value: node.getRight() }));
    this.assignments = groupBy(all, ({ target }) => (Node.isIdentifier(target) ? resolve(target) : undefined));
  }

  get statements(): Code[] {
    return this.file.getStatements().flatMap((node) => (isDeclaration(node) ? [] : this.statementAt(node)));
  }

  get classes(): Code[] {
    return findAll(this.file, hasMembers).map(this.codeAt);
  }

  get fields(): CodeFile["fields"] {
    const stored = (this.assignments.get(undefined) ?? []).flatMap(({ target, value }): CodeFile["fields"] =>
      Node.isPropertyAccessExpression(target) ? [[target.getName(), this.termOf(value)]] : [],
    );
    const typed = findAll(this.file, Node.isPropertySignature);
    return [...stored, ...typed.map((node): [string, Term] => [node.getName(), this.typed(node.getTypeNode())])];
  }

  find(name: string): Term | undefined {
    const { file } = this;
    const byDefault = file
      .getStatements()
      .find((node) => Node.isExportAssignment(node) || hasModifier(node, SyntaxKind.DefaultKeyword));
    if (name === "default" && byDefault)
      return this.termOf(Node.isExportAssignment(byDefault) ? byDefault.getExpression() : byDefault);
    const local = exportLists(file).get(name)?.local ?? name;
    if (this.declared.has(local)) return this.variable(this.declared.get(local)!);
    const imported = importsOf(file).get(local);
    if (imported) return this.imported(imported.from, imported.name);
    const passedOn = file.getExportDeclarations().filter((list) => list.hasModuleSpecifier());
    const named = passedOn
      .flatMap((list) => list.getNamedExports())
      .find((each) => unquoted(each.getAliasNode() ?? each.getNameNode()) === name);
    if (named) return this.imported(specifierOf(named.getExportDeclaration())!, unquoted(named.getNameNode()));
    const files = passedOn.flatMap((list) =>
      list.hasNamedExports() ? [] : (resolveFile(specifierOf(list)!, this.path, this.paths) ?? []),
    );
    return files.length > 0 ? { is: "offered", files, name, otherwise: NOTHING } : undefined;
  }

  private readonly statementAt = cached((node: Node): Code => ({ ...this.describe(node, [node]), kind: "statement" }));

  private readonly codeAt = cached((node: Node): Code => {
    const code = this.describe(node, liveChildren(node));
    if (isFunction(node))
      return {
        ...code,
        kind: isAccessor(node) ? "accessor" : "function",
        leadsTo: () => resultsOf(node).map(this.termOf),
      };
    return { ...code, kind: "class", members: this.membersOf(node), leadsTo: () => this.basesOf(node) };
  });

  private describe(node: Node, roots: Node[]): Omit<Code, "kind"> {
    const holders = [node, ...node.getAncestors()].filter(
      (each) => Node.isSourceFile(each.getParent()) || isClass(each.getParent()),
    );
    const inside = (each: Node): Node[] =>
      isFunction(each) || isClass(each) || isNoUse(each) ? [] : liveChildren(each);
    return {
      ...{ file: this.path, line: lineOf(node), name: this.names.get(node) },
      isGiven: holders.some(this.isGiven),
      steps: () => stepsIn(roots, (each) => this.stepsAt(each), inside),
      leadsTo: () => [],
    };
  }

  private basesOf(node: Node | undefined): Term[] {
    const base = Node.isClassLikeDeclarationBase(node) ? node.getExtends() : undefined;
    return base ? [this.termOf(base.getExpression())] : [];
  }

  private membersOf(node: Node): Map<string, Term> {
    const written = Node.isObjectLiteralExpression(node)
      ? node.getProperties()
      : Node.isModuleDeclaration(node)
        ? [...node.getFunctions(), ...node.getVariableDeclarations()]
        : membersOf(node);
    const fields = written.flatMap((each) =>
      Node.isConstructorDeclaration(each) ? each.getParameters().filter((one) => one.isParameterProperty()) : [],
    );
    const keyOf = (each: Node): string | undefined => memberName(each) ?? nameNodeOf(each)?.getText().slice(1, -1);
    const byName = [...groupBy([...written, ...fields], keyOf)];
    return new Map(
      byName.flatMap(([name, all]) =>
        name === undefined ? [] : [[name, { is: "variable", values: () => all.map((each) => this.valueOf(each)) }]],
      ),
    );
  }

  private stepsAt(node: Node): Step[] {
    if (isNoUse(node)) return [];
    const line = (): number => lineOf(Node.isPropertyAccessExpression(node) ? node.getNameNode() : node);
    const from = requestOf(node) ?? importAt(node)?.from;
    const words =
      from !== undefined && !resolveFile(from, this.path, this.paths) ? ["import", "require"] : wordsFor(node);
    const isMade = isFunction(node) && !Node.isFunctionDeclaration(node) && !isClass(node.getParent());
    const isNamed = isReference(node) || isAccess(node) || isMade || Node.isSuperExpression(node);
    // `const { length } = list` reads a member.
    const taken = Node.isBindingElement(node) ? [{ line: line(), term: this.valueOf(node), how: "read" as const }] : [];
    return [
      ...taken,
      ...(words.length > 0 ? [{ line: line(), words }] : []),
      ...(isNamed ? [{ line: line(), term: this.termOf(node), how: handlingOf(node) }] : []),
      ...impliedAt(node).map(([object, name]): Step => ({
        line: line(),
        term: member(this.termOf(object), name),
        how: "implied",
      })),
    ];
  }

  private readonly termOf = cached((written: Node): Term => {
    const node = unwrap(written);
    if (Node.isIdentifier(node)) return this.named(node);
    if (Node.isPropertyAccessExpression(node)) return member(this.termOf(node.getExpression()), node.getName());
    if (Node.isElementAccessExpression(node))
      return this.keyed(node.getExpression(), node.getArgumentExpressionOrThrow());
    if (Node.isObjectLiteralExpression(node) || Node.isModuleDeclaration(node))
      return { is: "instance", of: { is: "code", code: this.codeAt(node) } };
    if (isFunction(node) || isClass(node)) return { is: "code", code: this.codeAt(node) };
    if (Node.isSuperExpression(node)) return anyOf(this.basesOf(node.getFirstAncestor(isClass)));
    if (Node.isThisExpression(node)) {
      const owner = node
        .getFirstAncestor(
          (each) => (isFunction(each) && !Node.isArrowFunction(each)) || Node.isPropertyDeclaration(each),
        )
        ?.getParent();
      return owner && hasMembers(owner) ? { is: "instance", of: { is: "code", code: this.codeAt(owner) } } : UNKNOWN;
    }
    if (Node.isConditionalExpression(node)) return anyOf([node.getWhenTrue(), node.getWhenFalse()].map(this.termOf));
    if (Node.isBinaryExpression(node) && /^(\?\?|\|\||&&)$/.test(operatorOf(node)))
      return anyOf([node.getLeft(), node.getRight()].map(this.termOf));
    if (Node.isBinaryExpression(node) && /^[,=]$/.test(operatorOf(node))) return this.termOf(node.getRight());
    if (Node.isAwaitExpression(node)) return this.termOf(node.getExpression());
    if (requestOf(node) !== undefined) return this.imported(requestOf(node)!, "*");
    if (Node.isCallExpression(node) || Node.isNewExpression(node))
      return { is: "result", of: this.termOf(node.getExpression()), args: node.getArguments().map(this.termOf) };
    if (Node.isNullLiteral(node)) return NOTHING;
    const isPlain =
      Node.isArrayLiteralExpression(node) ||
      isString(node) ||
      Node.isTemplateExpression(node) ||
      Node.isRegularExpressionLiteral(node);
    return isPlain ? PLAIN : UNKNOWN;
  });

  private keyed(object: Node | Term, key: Node): Term {
    const of = object instanceof Node ? this.termOf(object) : object;
    const name = constantOf(key);
    if (typeof name === "string") return member(of, name);
    const written = Node.isIdentifier(unwrap(key)) ? valueOf(resolve(unwrap(key)) ?? key) : key;
    const isSpelt = findAll(written, (node) => isString(node) || Node.isTemplateExpression(node)).length > 0;
    return { is: "member", of, isSpelt };
  }

  private named(node: Node): Term {
    const [name, declaration, imported] = [node.getText(), resolve(node), importAt(node)];
    if (declaration) return this.variable(declaration);
    if (imported) return this.imported(imported.from, imported.name);
    if (name === "undefined") return NOTHING;
    return this.lost.has(name) ? UNKNOWN : { is: "outside", path: [name] };
  }

  private readonly variable = cached((declaration: Node): Term => {
    const assigned = this.assignments.get(declaration) ?? [];
    const own = Node.isBindingElement(declaration)
      ? declaration.getFirstAncestor(Node.isVariableDeclaration)
      : declaration;
    const setters = [
      Node.isVariableDeclaration(own) && !isFunction(valueOf(own)) ? own : [],
      assigned.map(({ value }) => value),
    ].flat();
    return {
      is: "variable",
      values: () => [this.valueOf(declaration), ...assigned.map(({ value }) => this.termOf(value))],
      setBy: () => setters.filter((node) => !node.getFirstAncestor(isFunction)).map(this.statementAt),
    };
  });

  /** What a declaration or a member gives its name. */
  private readonly valueOf = cached((node: Node): Term => {
    if (isFunction(node) || hasMembers(node)) return this.termOf(node);
    if (Node.isShorthandPropertyAssignment(node)) return this.named(node.getNameNode());
    const initial = Node.isInitializerExpressionGetable(node) ? node.getInitializer() : undefined;
    const given = initial ? [this.termOf(initial)] : [];
    if (!Node.isBindingElement(node)) {
      const type = Node.isTyped(node) ? node.getTypeNode() : undefined;
      return anyOf(type || !initial || Node.isParameterDeclaration(node) ? [...given, this.typed(type)] : given);
    }
    const [pattern, key] = [node.getParent(), node.getPropertyNameNode() ?? node.getNameNode()];
    if (Node.isArrayBindingPattern(pattern)) {
      const list = valueOf(pattern.getParent());
      const item = Node.isArrayLiteralExpression(list)
        ? list.getElements()[pattern.getElements().indexOf(node)]
        : undefined;
      return node.getDotDotDotToken() ? PLAIN : item ? this.termOf(item) : UNKNOWN;
    }
    const object = this.valueOf(pattern.getParent());
    if (node.getDotDotDotToken()) return object;
    return anyOf([
      ...given,
      Node.isComputedPropertyName(key) ? this.keyed(object, key.getExpression()) : member(object, unquoted(key)),
    ]);
  });

  private typed(type: Node | undefined): Term {
    if (Node.isUnionTypeNode(type)) return anyOf(type.getTypeNodes().map((each) => this.typed(each)));
    if (Node.isLiteralTypeNode(type) || Node.isUndefinedKeyword(type)) return NOTHING;
    if (Node.isArrayTypeNode(type) || Node.isTupleTypeNode(type) || Node.isStringKeyword(type)) return PLAIN;
    if (Node.isTypeOperatorTypeNode(type)) return this.typed(type.getTypeNode());
    if (!Node.isTypeReference(type)) return UNKNOWN;
    const name = type.getTypeName();
    const imported = importsOf(this.file).get(name.getText());
    // The object may be of a class that derives from the one named.
    return anyOf([
      { is: "instance", of: imported ? this.imported(imported.from, imported.name) : this.named(name) },
      UNKNOWN,
    ]);
  }

  private imported(from: string, name: string): Term {
    const file = resolveFile(from, this.path, this.paths);
    const module: Term = file ? { is: "file", file } : { is: "outside", path: from.replace(/^node:/, "").split("/") };
    return name === "*" || (name === "default" && !file) ? module : member(module, name);
  }
}
