// A file often ends by running its game, or some trials of its own. Checks call its functions, and need none of that.
import { cached } from "../../../core/model/cached.ts";
import { ownerOf } from "../../../core/model/analysis.ts";
import { groupBy } from "../../../core/model/group-by.ts";
import { Changes } from "../syntax/changes.ts";
import { declaredBy, isMainGuard, type Declaration } from "../syntax/declarations.ts";
import { calleeOf, enclosingFunction, findAll, is, isCalled, type Node } from "../syntax/nodes.ts";
import { definitionOf, globalsIn, type Mention, variableOf } from "../syntax/scopes.ts";
import type { SourceFile } from "../syntax/source-file.ts";

const WAITS_OR_EXITS = ["input", "exit", "quit", "mainloop"];

/** The functions and classes of a file, by name. */
type Definitions = Map<string, Declaration[]>;

const namesIn = cached((code: Node) => new Set(globalsIn(code).map(({ name }) => name)));

const holdsCode = cached((statement: Node) => findAll(statement, "FunctionDef", "Lambda").length > 0);

const readsOnLoading = cached((statement: Node) =>
  globalsIn(statement).filter(({ binds, node }) => !binds && !enclosingFunction(node)),
);

/**
 * The statements to load: all but those that run the file's own functions, wait or exit, and leave nothing behind that
 * `wanted` need. A table that a function builds is kept. `isGiven` tells a `main()` that is known to need no run.
 * `imported` has the names that other files may take from this one.
 */
export function statementsToLoad(
  file: SourceFile,
  wanted: string[],
  isGiven: (statement: Node) => boolean,
  imported: string[] = [],
): Node[] {
  const { statements } = file;
  const declared = statements.flatMap(declaredBy).filter(({ owner }) => !owner);
  const definitions = groupBy(
    declared.filter(({ fn, value }) => fn ?? is(value, "ClassDef")),
    ({ name }) => name,
  );
  const spare = trialsIn(file, definitions);
  if (spare.size === 0) return statements;

  const roots = new Set(wanted.map(ownerOf));
  const writesOf = writesReader(file, definitions, roots);
  const writes = [...spare].flatMap((statement) => {
    const isMain = is(statement, "Expr") && calleeOf(statement.value) === "main" && isGiven(statement);
    const names = isMain || replacesItsFunction(statement, roots) ? [] : writesOf(statement);
    return [...names].map((name) => ({ name, statement }));
  });
  const writers = groupBy(writes, ({ name }) => name);
  const holders = groupBy(
    declared.filter(({ holder }) => holdsCode(holder)),
    ({ name }) => name,
  );

  // Each name that is needed, with the place of the statement that needs it. The checks come after them all.
  const needs = [...roots, ...imported].map((name) => ({ name, at: Infinity }));
  for (const statement of statements.filter((each) => !spare.has(each) && !isIdle(each))) {
    for (const { name } of readsOnLoading(statement)) needs.push({ name, at: file.startOf(statement) });
  }
  const met = new Map<string, number>();
  for (let need = needs.pop(); need; need = needs.pop()) {
    const { name, at } = need;
    if (at <= (met.get(name) ?? -1)) continue;
    met.set(name, at);
    const above = (writers.get(name) ?? []).map(({ statement }) => statement).filter((each) => file.startOf(each) < at);
    for (const statement of above) spare.delete(statement);
    for (const code of [...above, ...(holders.get(name) ?? []).map(({ holder }) => holder)]) {
      for (const other of namesIn(code)) if (at > (met.get(other) ?? -1)) needs.push({ name: other, at });
    }
  }
  return statements.filter((statement) => !spare.has(statement));
}

/** The statements that run the file's own code or try out what it imports, wait or exit, and those that use what such a statement sets. */
function trialsIn(file: SourceFile, definitions: Definitions): Set<Node> {
  const { statements, broken } = file;
  const fromCode = new Set([...definitions.keys(), ...broken.flatMap(({ names }) => names)]);
  const trials = new Set<Node>();
  for (const statement of statements) {
    if (is(statement, "FunctionDef", "ClassDef") || isIdle(statement)) continue;
    // There is no telling what such an import sets.
    if (findAll(statement, "alias").some(({ name }) => name === "*")) continue;
    const waits = findAll(statement, "Call").some((call) => WAITS_OR_EXITS.includes(calleeOf(call)));
    const triesImport =
      is(statement, "Expr") &&
      ["print", "main"].includes(calleeOf(statement.value)) &&
      readsOnLoading(statement).some(({ node }) => is(variableOf(file, node)!.bindings[0]?.node, "alias"));
    if (!waits && !triesImport && !readsOnLoading(statement).some(({ name }) => fromCode.has(name))) continue;
    trials.add(statement);
    for (const { name, binds } of globalsIn(statement)) if (binds) fromCode.add(name);
  }
  return trials;
}

/** The names that a statement may set or change, itself or through any function but the `roots`. */
function writesReader(
  file: SourceFile,
  definitions: Definitions,
  roots: Set<string>,
): (statement: Node) => Set<string> {
  const changes = new Changes(file);
  const sets = ({ binds, node }: Mention): boolean =>
    binds || isEmptyAtFirst(file, node) || changes.through(node) !== undefined;
  const ownWrites = cached((code: Node): Set<string> => {
    const names = globalsIn(code)
      .filter((mention) => mention.node !== code && sets(mention))
      .map(({ name }) => name);
    const setsLimit = findAll(code, "Call").some((call) => calleeOf(call) === "setrecursionlimit");
    return new Set(setsLimit ? [...names, ...roots] : names);
  });
  return (statement) => {
    const reached = new Set([statement]);
    for (const code of reached) {
      for (const name of namesIn(code))
        if (!roots.has(name)) definitions.get(name)?.forEach(({ holder }) => reached.add(holder));
    }
    return new Set([...reached].flatMap((code) => [...ownWrites(code)]));
  };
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
