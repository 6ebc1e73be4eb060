// Places other than a top-level variable where a value lasts from one call to the next.
import { Changes, definitionOf } from "./changes.ts";
import { ts } from "./compiler.ts";
import { valueOf, type Declaration } from "./declarations.ts";
import { enclosingFunction, findAll, isFunction, isWrittenTo, unwrap, type FunctionNode } from "./nodes.ts";
import type { Submission } from "../analysed-file.ts";

/** A list, since any other name that the file does not declare is more likely a misspelt variable. */
const BUILT_INS = "global console Math JSON Object Array Function Number String Boolean Date Map Set".split(" ");

/** A function, class, enum, namespace or built-in object whose properties a function changes. */
export interface Store {
  name: string;
  change: ts.Node;
  uses: ts.Identifier[];
}

export function storesIn({ file, declarations }: Pick<Submission, "file" | "declarations">): Store[] {
  const changes = new Changes(file);
  const own = declarations.filter(({ owner, holder, fn }) => !owner && (fn || !ts.isVariableStatement(holder)));
  const candidates = [
    ...own.map(({ name, node }) => ({ name, uses: changes.referencesTo(node), isClass: ts.isClassLike(node) })),
    ...BUILT_INS.map((name) => ({
      name,
      uses: changes.referencesTo().filter(({ text }) => text === name),
      isClass: false,
    })),
  ];
  return candidates.flatMap(({ name, uses, isClass }) => {
    // `console.clear()` and a namespace's `add(a, b)` only share a name with a method that changes a list or a set.
    const inFunctions = uses.filter((use) => enclosingFunction(use) && (isClass || !isReceiver(use)));
    const change = inFunctions.map((use) => changes.through(use)).find(Boolean);
    return change ? [{ name, change, uses }] : [];
  });
}

function isReceiver({ parent }: ts.Node): boolean {
  return (
    ts.isPropertyAccessExpression(parent) && ts.isCallExpression(parent.parent) && parent.parent.expression === parent
  );
}

/** For `const next = makeCounter()`, the code by which what was returned changes a variable of the function that made it. */
export function closureChange({ node }: Declaration, changes: Changes): ts.Node | undefined {
  const call = valueOf(node);
  const maker = ts.isCallExpression(call) ? functionBehind(call.expression) : undefined;
  if (!maker) return undefined;
  const isOwn = (inner: ts.Node): boolean => enclosingFunction(inner) === maker;
  const returns = findAll(maker, ts.isReturnStatement).filter(isOwn);
  const results = ts.isBlock(maker.body) ? returns.flatMap(({ expression }) => expression ?? []) : [maker.body];
  const closures = results.map(unwrap).flatMap((result) => {
    const members = ts.isObjectLiteralExpression(result) ? result.properties : [];
    const values = members.map((member) => {
      if (ts.isPropertyAssignment(member)) return member.initializer;
      return ts.isShorthandPropertyAssignment(member) ? member.name : member;
    });
    return [result, ...values].flatMap((value) => functionBehind(value) ?? []);
  });
  const variables = [...maker.parameters, ...findAll(maker, ts.isVariableDeclaration).filter(isOwn)];
  return variables
    .flatMap((variable) => changes.referencesTo(variable))
    .filter((use) => closures.some(({ pos, end }) => pos <= use.pos && use.end <= end))
    .map((use) => (isWrittenTo(use) ? use : changes.through(use)))
    .find(Boolean);
}

function functionBehind(expression: ts.Node): FunctionNode | undefined {
  const value = definitionOf(expression);
  return value && isFunction(value) ? value : undefined;
}
