import { Changes } from "../syntax/changes.ts";
import { ts } from "../syntax/compiler.ts";
import { declaredBy, type Declaration } from "../syntax/declarations.ts";
import { enclosingFunction, modifier } from "../syntax/nodes.ts";
import { lineOf } from "../syntax/parse.ts";
import { closureChange, storesIn } from "../syntax/stores.ts";
import type { Submission } from "../analysed-file.ts";
import { breach, type Breach } from "./rule.ts";

const MEND = "Declare it inside a function, and pass it to the others that need it.";

export function noGlobals(submission: Submission): Breach[] {
  const { file } = submission;
  const changes = new Changes(file);
  const writes = changes.referencesTo().filter((name) => name.text === "globalThis" && changes.through(name));
  return [
    ...variablesOf(file.statements).flatMap((declaration) => globalVariable(declaration, changes)),
    ...storesIn(submission).map(({ name, change }) =>
      breach(
        change,
        `What is stored in ${name} lasts from one call to the next, which makes it a global variable. ${MEND}`,
      ),
    ),
    ...writes.map((name) => breach(name, `What is stored in globalThis is a global variable. ${MEND}`)),
  ];
}

/** The variables that these statements declare, with those of their namespaces. */
function variablesOf(statements: readonly ts.Node[]): Declaration[] {
  return statements.flatMap((node) => {
    if (modifier(node, ts.SyntaxKind.DeclareKeyword)) return [];
    if (ts.isModuleDeclaration(node)) return node.body ? variablesOf([node.body]) : [];
    if (ts.isModuleBlock(node)) return variablesOf(node.statements);
    return ts.isVariableStatement(node) ? declaredBy(node) : [];
  });
}

function globalVariable(declaration: Declaration, changes: Changes): Breach[] {
  const { name, node, fn } = declaration;
  if (!(ts.getCombinedNodeFlags(node) & ts.NodeFlags.Const)) {
    return [breach(node, `${name} is a global variable. ${MEND} If it never changes, make it a const.`)];
  }
  // A function's properties are among the stores.
  if (fn) return [];
  // A change made outside every function is for code-in-functions.
  const uses = changes.referencesTo(node).filter(enclosingFunction);
  const change = uses.map((use) => changes.through(use)).find(Boolean) ?? closureChange(declaration, changes);
  if (!change) return [];
  return [breach(node, `Line ${lineOf(change)} changes what is in ${name}, which makes it a global variable. ${MEND}`)];
}
