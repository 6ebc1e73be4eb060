import { Node, SyntaxKind } from "ts-morph";
import type { AnalysedFile } from "../analysed-file.ts";
import { Changes } from "../syntax/changes.ts";
import { declaredBy, type Declaration } from "../syntax/declarations.ts";
import { enclosingFunction, hasModifier, isConstant, isWrittenTo } from "../syntax/nodes.ts";
import { lineOf } from "../syntax/parse.ts";
import { closureChange, storesIn } from "../syntax/stores.ts";
import { finding, type FindingAt } from "./rule.ts";

const MEND = "Declare it inside a function, and pass it to the others that need it.";
const MAKES_GLOBAL = `which makes it a global variable. ${MEND}`;

export function noGlobals(analysed: AnalysedFile): FindingAt[] {
  const { file } = analysed;
  const changes = new Changes(file);
  const writes = changes.usesOfGlobal("globalThis").filter((name) => changes.through(name));
  // Where the starter writes its stubs as `let f = () => ...`, students write their own functions so too.
  const teachesLet = [...analysed.starter.stubs.values()].some(
    ({ node }) => Node.isVariableDeclaration(node) && !isConstant(node),
  );
  const isAsStarterDeclares = ({ node, fn }: Declaration): boolean =>
    teachesLet && Boolean(fn) && !changes.referencesTo(node).some(isWrittenTo);
  return [
    ...variablesIn(file)
      .filter((declaration) => !isAsStarterDeclares(declaration))
      .flatMap((declaration) => globalVariable(declaration, changes)),
    ...storesIn(analysed).map(({ name, change }) =>
      finding(change, `What is stored in ${name} lasts from one call to the next, ${MAKES_GLOBAL}`),
    ),
    ...writes.map((name) => finding(name, `What is stored in globalThis is a global variable. ${MEND}`)),
  ];
}

/** The variables at the top of a file or a namespace, with those of the namespaces in it. */
function variablesIn(scope: Node): Declaration[] {
  return scope.forEachChildAsArray().flatMap((node) => {
    if (hasModifier(node, SyntaxKind.DeclareKeyword)) return [];
    if (Node.isModuleDeclaration(node) || Node.isModuleBlock(node)) return variablesIn(node);
    return Node.isVariableStatement(node) ? declaredBy(node) : [];
  });
}

function globalVariable(declaration: Declaration, changes: Changes): FindingAt[] {
  const { name, node, fn } = declaration;
  if (!isConstant(node)) {
    return [finding(node, `${name} is a global variable. ${MEND} If it never changes, make it a const.`)];
  }
  // A function's properties are among the stores.
  if (fn) return [];
  // A change made outside every function is for code-in-functions.
  const uses = changes.referencesTo(node).filter(enclosingFunction);
  const change = uses.map((use) => changes.through(use)).find(Boolean) ?? closureChange(declaration, changes);
  if (!change) return [];
  return [finding(node, `Line ${lineOf(change)} changes what is in ${name}, ${MAKES_GLOBAL}`)];
}
