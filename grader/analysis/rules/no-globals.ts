import { Changes } from "../changes.ts";
import { ts } from "../compiler.ts";
import type { Declaration } from "../declarations.ts";
import { enclosingFunction, modifier } from "../nodes.ts";
import { lineOf } from "../parse.ts";
import type { Submission } from "../submission.ts";
import { breach, type Breach } from "./rule.ts";

const MEND = "Declare it inside a function, and pass it to the others that need it.";

export function noGlobals({ file, declarations }: Submission): Breach[] {
  const changes = new Changes(file);
  const writes = changes.referencesTo().filter((name) => name.text === "globalThis" && changes.through(name));
  return [
    ...declarations.flatMap((declaration) => globalVariable(declaration, changes)),
    ...writes.map((name) => breach(name, `What is stored in globalThis is a global variable. ${MEND}`)),
  ];
}

function globalVariable({ name, node, holder }: Declaration, changes: Changes): Breach[] {
  if (!ts.isVariableStatement(holder) || modifier(holder, ts.SyntaxKind.DeclareKeyword)) return [];
  if (!(holder.declarationList.flags & ts.NodeFlags.Const)) {
    return [breach(node, `${name} is a global variable. ${MEND} If it never changes, make it a const.`)];
  }
  // A change made outside every function is for code-in-functions.
  const uses = changes.referencesTo(node).filter(enclosingFunction);
  const change = uses.map((use) => changes.through(use)).find(Boolean);
  if (!change) return [];
  return [breach(node, `Line ${lineOf(change)} changes what is in ${name}, which makes it a global variable. ${MEND}`)];
}
