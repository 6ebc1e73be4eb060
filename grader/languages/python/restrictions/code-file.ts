// A Python file as restrictions see it.
import { cached } from "../../../core/model/cached.ts";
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
import { BUILT_IN_FUNCTIONS, mayBeBuiltIn } from "../syntax/built-ins.ts";
import { declaredBy, hasDecorator, isUnderMainGuard } from "../syntax/declarations.ts";
import { answersOf, isNone } from "../syntax/flow.ts";
import { boundPath, fileAt, importedPath, starredPaths } from "../syntax/imports.ts";
import {
  ancestorsOf,
  calleeOf,
  enclosing,
  enclosingFunction,
  is,
  isCalled,
  isName,
  nodesIn,
  parametersOf,
  type Node,
} from "../syntax/nodes.ts";
import { mentionAt, moduleVariables, valueAt, type Variable, variableOf } from "../syntax/scopes.ts";
import type { SourceFile } from "../syntax/source-file.ts";
import { constantOf, liveChildren } from "./live-code.ts";
import { handlingOf, impliedAt, isNoUse, wordsFor } from "./steps.ts";

const topOf = (node: Node): Node => [node, ...ancestorsOf(node)].at(-2)!;
const memberKey = (name: string): string => (name === "__init__" ? "constructor" : name);

export class PythonFile implements CodeFile {
  private readonly names: Map<Node | undefined, string>;
  private readonly starred: string[][];

  /** `paths` has all the files that can be imported. `isGiven` tells a statement or a member that is the staff's. */
  constructor(
    private readonly file: SourceFile,
    private readonly path: string,
    private readonly paths: string[],
    private readonly isGiven: (holder: Node) => boolean,
  ) {
    this.names = new Map(file.statements.flatMap(declaredBy).map(({ value, name }) => [value, name]));
    this.starred = starredPaths(file, path);
  }

  get statements(): Code[] {
    return this.file.statements.filter((node) => !is(node, "FunctionDef", "ClassDef")).map(this.statementAt);
  }

  get classes(): Code[] {
    return this.file.findAll("ClassDef").map(this.codeAt);
  }

  get fields(): CodeFile["fields"] {
    return this.file.findAll("Attribute").flatMap((node): CodeFile["fields"] => {
      const { parent, attr, ctx } = node;
      if (is(parent, "Compare") && parent.children.some(isNone)) return [[attr, NOTHING]];
      if (ctx !== "Store") return [];
      const value = valueAt(node);
      const source = is(value, "Name") ? variableOf(this.file, value)!.bindings[0]?.node : undefined;
      const mayBeNone = is(source, "arg") && is(source.parent, "arguments") && source.parent.defaults.some(isNone);
      return [this.valueOf(node), ...(mayBeNone ? [NOTHING] : [])].map((term) => [attr, term]);
    });
  }

  find(name: string): Term | undefined {
    const variable = moduleVariables(this.file).get(name);
    if (variable?.bindings.length) return this.variable(variable);
    const inPackage = fileAt([...this.path.split("/").slice(0, -1), name], this.paths);
    if (this.path.endsWith("__init__.py") && inPackage?.rest.length === 0) return { is: "file", file: inPackage.file };
    return this.starredFiles(name);
  }

  private readonly statementAt = cached((node: Node): Code => ({
    ...this.describe(node, [node]),
    kind: "statement",
    name: undefined,
  }));

  private readonly codeAt = cached((node: Node<"FunctionDef" | "Lambda" | "ClassDef">): Code => {
    const code = this.describe(node, liveChildren(this.file, node));
    if (is(node, "ClassDef"))
      return { ...code, kind: "class", members: this.membersOf(node), leadsTo: () => node.bases.map(this.termOf) };
    const isAccessor =
      is(node, "FunctionDef") &&
      node.decorator_list.some((each) =>
        is(each, "Attribute") ? /etter$|property$/.test(each.attr) : isName(each, "property", "cached_property"),
      );
    return { ...code, kind: isAccessor ? "accessor" : "function", leadsTo: () => answersOf(node).map(this.termOf) };
  });

  private describe(node: Node, roots: Node[]): Omit<Code, "kind"> {
    const { file } = this;
    const holders = [node, ...ancestorsOf(node)].filter(({ parent }) => is(parent, "Module", "ClassDef"));
    const inside = (each: Node): Node[] =>
      is(each, "FunctionDef", "Lambda", "ClassDef") || isNoUse(each) ? [] : liveChildren(file, each);
    return {
      ...{ file: this.path, line: file.lineOf(node), name: this.names.get(node) },
      isGiven: holders.some(this.isGiven),
      steps: () => stepsIn(roots, (each) => this.stepsAt(each), inside),
      leadsTo: () => [],
    };
  }

  private membersOf(node: Node<"ClassDef">): Map<string, Term> {
    const mentions = nodesIn(node).flatMap((each) => mentionAt(each) ?? []);
    const own = mentions.filter(({ binds, owner }) => binds && owner === node);
    return new Map(own.map(({ name, node }) => [memberKey(name), this.variable(variableOf(this.file, node)!)]));
  }

  private stepsAt(node: Node): Step[] {
    if (isNoUse(node)) return [];
    const line = this.file.lineOf(node) + (is(node, "Attribute") ? node.end_lineno - node.lineno : 0);
    const isLibrary = (alias: Node<"alias">): boolean => !fileAt(importedPath(alias, this.path), this.paths);
    const words = is(node, "Import", "ImportFrom") && node.names.some(isLibrary) ? ["import"] : wordsFor(node);
    const isNamed = (is(node, "Name") && node.ctx === "Load") || is(node, "Attribute", "Lambda") || this.lookedUp(node);
    return [
      ...(words.length > 0 ? [{ line, words }] : []),
      ...(isNamed ? [{ line, term: this.termOf(node), how: handlingOf(node) }] : []),
      ...impliedAt(node).map(([object, name]): Step => ({
        line,
        term: { is: "member", of: this.termOf(object), name },
        how: "implied",
      })),
    ];
  }

  private readonly termOf = cached((node: Node): Term => {
    if (is(node, "Name")) return this.named(node);
    if (is(node, "Attribute")) return { is: "member", of: this.termOf(node.value), name: memberKey(node.attr) };
    if (is(node, "FunctionDef", "Lambda", "ClassDef")) return { is: "code", code: this.codeAt(node) };
    if (is(node, "IfExp")) return anyOf([node.body, node.orelse].map(this.termOf));
    if (is(node, "BoolOp", "Await")) return anyOf(node.children.map(this.termOf));
    if (is(node, "NamedExpr")) return this.termOf(node.value);
    if (is(node, "Call") && isName(node.func, "super"))
      return { is: "instance", of: anyOf((enclosing(node, "ClassDef")?.bases ?? []).map(this.termOf)) };
    if (is(node, "Call"))
      return this.lookedUp(node) ?? { is: "result", of: this.termOf(node.func), args: node.args.map(this.termOf) };
    if (is(node, "Constant")) return node.kind === "str" ? PLAIN : node.kind === "NoneType" ? NOTHING : UNKNOWN;
    if (is(node, "Subscript") && is(node.slice, "Slice")) return PLAIN;
    if (is(node, "Subscript")) return this.lookedUp(node) ?? UNKNOWN;
    return is(node, "List", "Tuple", "Dict", "Set", "ListComp", "SetComp", "DictComp", "JoinedStr") ? PLAIN : UNKNOWN;
  });

  /** What is asked for by its name as text: with `getattr`, from a `__dict__`, or from the importer. */
  private lookedUp(node: Node): Term | undefined {
    const textOf = (key: Node | undefined): string | undefined => {
      const value = key && constantOf(this.file, key);
      return typeof value === "string" ? value : undefined;
    };
    const member = (object: Node, key: Node): Term => ({
      is: "member",
      of: this.termOf(object),
      name: textOf(key),
      isSpelt: true,
    });
    if (is(node, "Subscript") && isName(node.value, "__builtins__")) return member(node.value, node.slice);
    if (is(node, "Subscript") && is(node.value, "Attribute") && node.value.attr === "__dict__")
      return member(node.value.value, node.slice);
    if (!is(node, "Call")) return undefined;
    if (isName(node.func, "getattr") && node.args.length > 1) return member(node.args[0], node.args[1]);
    if (!["__import__", "import_module"].includes(calleeOf(node))) return undefined;
    const module = textOf(node.args[0]);
    return module ? this.imported(module.split(".")) : { is: "member", of: UNKNOWN, isSpelt: true };
  }

  private named(node: Node<"Name">): Term {
    const { file } = this;
    const variable = variableOf(file, node)!;
    if (variable.bindings.length > 0 && !this.isStillBuiltIn(node, variable)) return this.variable(variable);
    // The student's own, though it does not compile.
    if (file.broken.some(({ names }) => names.includes(node.id))) return UNKNOWN;
    const libraries = mayBeBuiltIn(node.id) ? [] : this.starred.filter((module) => !fileAt(module, this.paths));
    const outside: Term = { is: "outside", path: [...(libraries.length === 1 ? libraries[0] : []), node.id] };
    return this.starredFiles(node.id, outside);
  }

  /** The module binds its name only further down, or only where the checks do not go. */
  private isStillBuiltIn(node: Node<"Name">, { bindings }: Variable): boolean {
    if (!BUILT_IN_FUNCTIONS.has(node.id) || mentionAt(node)!.owner) return false;
    if (enclosingFunction(node))
      return (
        isCalled(node) &&
        bindings.every((binding) => isUnderMainGuard(binding.node) && !is(binding.node, "FunctionDef", "alias"))
      );
    const isLater = (binding: Node): boolean =>
      !enclosingFunction(binding) &&
      (this.file.startOf(binding) > this.file.startOf(node) ||
        (is(binding.parent, "Assign") && [...ancestorsOf(node)].includes(binding.parent)));
    return (isCalled(node) || !enclosing(node, "For", "While")) && bindings.every((binding) => isLater(binding.node));
  }

  /** A name from the files that this one imports with a star, or else `otherwise`. */
  private starredFiles(name: string, otherwise: Term = NOTHING): Term {
    const files = this.starred.flatMap((module) => fileAt(module, this.paths)?.file ?? []);
    return files.length === 0 ? otherwise : { is: "offered", files, name, otherwise };
  }

  private readonly variable = cached(({ bindings }: Variable): Term => {
    const all = bindings.map(({ node }) => node);
    // Of two functions with one name, the last counts.
    const isFinal = (node: Node): boolean =>
      is(node, "FunctionDef") && node.decorator_list.length === 0 && is(node.parent, "Module", "ClassDef");
    const nodes = all.slice(Math.max(all.findLastIndex(isFinal), 0));
    const atTop = nodes.filter(
      (node) => !node.scope && !is(node, "arg", "FunctionDef", "ClassDef") && !isUnderMainGuard(node),
    );
    return {
      is: "variable",
      values: () => nodes.map((node) => this.valueOf(node)),
      setBy: () => atTop.map(topOf).map(this.statementAt),
    };
  });

  /** What a binding gives its name. */
  private valueOf(node: Node): Term {
    const { parent } = node;
    if (is(node, "alias")) return this.imported(boundPath(node, this.path));
    if (is(node, "arg")) return this.parameter(node);
    const value = valueAt(node);
    if (value) return this.termOf(value);
    if (is(parent, "AnnAssign")) return this.typed(parent.annotation);
    const values = is(parent, "Tuple", "List") ? valueAt(parent) : undefined;
    const paired = is(values, "Tuple", "List") && values.elts.length === parent!.children.length;
    return paired ? this.termOf(values.elts[parent!.children.indexOf(node)]) : UNKNOWN;
  }

  private parameter(node: Node<"arg">): Term {
    const fn = node.parent!.parent;
    if (
      is(fn, "FunctionDef") &&
      is(fn.scope, "ClassDef") &&
      parametersOf(fn)[0] === node &&
      !hasDecorator(fn, "staticmethod")
    ) {
      const owner = this.termOf(fn.scope);
      return hasDecorator(fn, "classmethod") ? owner : { is: "instance", of: owner };
    }
    return node.annotation ? this.typed(node.annotation) : UNKNOWN;
  }

  /** A hint binds nobody, and the object may be of a class that derives from the one named. */
  private typed(annotation: Node): Term {
    const type = is(annotation, "Subscript") ? annotation.value : annotation;
    return is(type, "Name", "Attribute") ? anyOf([{ is: "instance", of: this.termOf(type) }, UNKNOWN]) : UNKNOWN;
  }

  private imported(path: string[]): Term {
    const { file, rest = [] } = fileAt(path, this.paths) ?? {};
    if (file) return rest.reduce((of: Term, name): Term => ({ is: "member", of, name }), { is: "file", file });
    const folder = path.join("/");
    return this.paths.some((each) => each.startsWith(`${folder}/`))
      ? { is: "file", file: folder }
      : { is: "outside", path };
  }
}
