// Places other than a top-level variable where a value lasts from one call to the next.
import { Node, SyntaxKind, type Identifier, type SourceFile } from "ts-morph";
import { Changes, functionBehind } from "./changes.ts";
import { valueOf, type Declaration } from "./declarations.ts";
import { enclosingFunction, findAll, isWrittenTo, resultsOf, unwrap } from "./nodes.ts";

/** A list, since any other name that the file does not declare is more likely a misspelt variable. */
const BUILT_INS = "global console Math JSON Object Array Function Number String Boolean Date Map Set".split(" ");

/** A function, class, enum, namespace or built-in object whose properties a function changes. */
export interface Store {
  name: string;
  change: Node;
  uses: Identifier[];
}

export function storesIn({ file, declarations }: { file: SourceFile; declarations: Declaration[] }): Store[] {
  const changes = new Changes(file);
  const own = declarations.filter(({ owner, holder, fn }) => !owner && (fn || !Node.isVariableStatement(holder)));
  const store = (name: string, uses: Identifier[], isClass = false): Store[] => {
    // `console.clear()` and a namespace's `add(a, b)` only share a name with a method that changes a list or a set.
    const inFunctions = uses.filter((use) => enclosingFunction(use) && (isClass || !isReceiver(use)));
    const change = inFunctions.map((use) => changes.through(use)).find(Boolean);
    return change ? [{ name, change, uses }] : [];
  };
  return [
    ...own.flatMap(({ name, node }) => store(name, changes.referencesTo(node), Node.isClassLikeDeclarationBase(node))),
    ...BUILT_INS.flatMap((name) => store(name, changes.usesOfGlobal(name))),
  ];
}

function isReceiver(use: Node): boolean {
  const access = use.getParentIfKind(SyntaxKind.PropertyAccessExpression);
  return access !== undefined && access.getParentIfKind(SyntaxKind.CallExpression)?.getExpression() === access;
}

/** For `const next = makeCounter()`, the code by which what was returned changes a variable of the function that made it. */
export function closureChange({ node }: Declaration, changes: Changes): Node | undefined {
  const call = valueOf(node);
  const maker = Node.isCallExpression(call) ? functionBehind(call.getExpression()) : undefined;
  if (!maker) return undefined;
  const closures = resultsOf(maker)
    .map(unwrap)
    .flatMap((result) => {
      const members = Node.isObjectLiteralExpression(result) ? result.getProperties() : [];
      const values = members.map((member) => {
        if (Node.isPropertyAssignment(member)) return member.getInitializerOrThrow();
        return Node.isShorthandPropertyAssignment(member) ? member.getNameNode() : member;
      });
      return [result, ...values].flatMap((value) => functionBehind(value) ?? []);
    });
  const locals = findAll(maker, Node.isVariableDeclaration).filter((local) => enclosingFunction(local) === maker);
  return [...maker.getParameters(), ...locals]
    .flatMap((variable) => changes.referencesTo(variable))
    .filter((use) => closures.some((closure) => closure.containsRange(use.getPos(), use.getEnd())))
    .map((use) => (isWrittenTo(use) ? use : changes.through(use)))
    .find(Boolean);
}
