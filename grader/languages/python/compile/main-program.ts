// A file often ends by running its game, or some tests of its own. Checks call its functions, and need none of that.
import { ownerOf } from "../../../core/model/analysis.ts";
import { groupBy } from "../../../core/model/group-by.ts";
import { Changes } from "../syntax/changes.ts";
import { declaredBy, isMainGuard } from "../syntax/declarations.ts";
import { calleeOf, enclosingFunction, findAll, is, isCalled, type Node } from "../syntax/nodes.ts";
import { definitionOf, globalsIn, type Mention } from "../syntax/scopes.ts";
import type { SourceFile } from "../syntax/source-file.ts";

const WAITS_OR_EXITS = ["input", "exit", "quit", "mainloop"];

/**
 * The statements to load: all but those that run the file's own functions, wait or exit, and leave nothing behind that
 * `wanted` need. A table that a function builds is kept. `isGiven` tells a `main()` that is known to need no run.
 */
export function statementsToLoad(file: SourceFile, wanted: string[], isGiven: (statement: Node) => boolean): Node[] {
  const { statements } = file;
  const definitions = groupBy(
    statements.flatMap(declaredBy).filter(({ owner, fn, value }) => !owner && (fn ?? is(value, "ClassDef"))),
    ({ name }) => name,
  );
  const lost = new Set(file.broken.flatMap(({ names }) => names));
  const startsCode = ({ name, binds, node }: Mention): boolean =>
    !binds && !enclosingFunction(node) && (definitions.has(name) || lost.has(name));
  const runs = (statement: Node): boolean =>
    globalsIn(statement).some(startsCode) ||
    findAll(statement, "Call").some((call) => WAITS_OR_EXITS.includes(calleeOf(call)));
  const loose = statements.filter(
    (node) => !is(node, "FunctionDef", "ClassDef", "Import", "ImportFrom") && !isIdle(node),
  );
  if (!loose.some(runs)) return statements;

  const roots = new Set(wanted.map(ownerOf));
  const changes = new Changes(file);
  const setsUp = ({ binds, node }: Mention): boolean =>
    binds || isEmptyAtFirst(file, node) || changes.through(node) !== undefined;
  /** What a statement may set or change, itself or through helpers. */
  const writesOf = (statement: Node): string[] => {
    const code = new Set([statement]);
    for (const each of code) {
      for (const { name } of globalsIn(each))
        if (!roots.has(name)) definitions.get(name)?.forEach(({ holder }) => code.add(holder));
    }
    return [...code].flatMap((each) => {
      const setsLimit = findAll(each, "Call").some((call) => calleeOf(call) === "setrecursionlimit");
      const mentions = globalsIn(each).filter(
        (mention) => (each === statement || mention.node !== each) && setsUp(mention),
      );
      return [...mentions.map(({ name }) => name), ...(setsLimit ? roots : [])];
    });
  };

  const idle = new Map<Node, string[]>();
  const unset = new Set<string>();
  for (const statement of loose) {
    if (!runs(statement) && !globalsIn(statement).some(({ name }) => unset.has(name))) continue;
    const isMain = is(statement, "Expr") && calleeOf(statement.value) === "main" && isGiven(statement);
    idle.set(statement, isMain || replacesItsFunction(statement, roots) ? [] : writesOf(statement));
    for (const { name, binds } of globalsIn(statement)) if (binds && !definitions.has(name)) unset.add(name);
  }

  const writers = groupBy(
    [...idle].flatMap(([statement, names]) => names.map((name) => ({ name, statement }))),
    ({ name }) => name,
  );
  const needed = new Set(roots);
  const need = (code: Node): void => globalsIn(code).forEach(({ name }) => needed.add(name));
  for (const statement of statements)
    if (!idle.has(statement) && !isIdle(statement))
      for (const { name, node, binds } of globalsIn(statement)) {
        if (!binds && !enclosingFunction(node)) needed.add(name);
      }
  for (const name of needed) {
    for (const { holder } of definitions.get(name) ?? []) need(holder);
    for (const { statement } of writers.get(name) ?? []) if (idle.delete(statement)) need(statement);
  }
  return statements.filter((statement) => !idle.has(statement));
}

/** It is loaded, but nothing in it runs. */
function isIdle(statement: Node): boolean {
  return is(statement, "If") && isMainGuard(statement) && statement.orelse.length === 0;
}

/** An empty table is there to be filled, even if it cannot be seen how. */
function isEmptyAtFirst(file: SourceFile, name: Node): boolean {
  const value = definitionOf(file, name);
  return (
    (is(value, "List", "Dict") && value.children.length === 0) || ["set", "dict", "list"].includes(calleeOf(value))
  );
}

/** `total = total(3)` is a trial, and is not meant to do away with the function. */
function replacesItsFunction(statement: Node, wanted: Set<string>): boolean {
  const mentions = globalsIn(statement).filter(({ name, node }) => wanted.has(name) && !node.scope);
  const called = new Set(mentions.filter(({ node }) => isCalled(node)).map(({ name }) => name));
  return mentions.some(({ name, binds }) => binds && called.has(name));
}
