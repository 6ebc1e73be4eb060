import { type AnyNode, parse } from "acorn";
import { applyEdits, type Edit, insertion } from "../../../core/text/edits.ts";

/**
 * `eval` gives the value of a script's last statement, but allows no `await`. So a script that has one becomes an
 * async function, which notes the value of each statement as it goes. Any other is left as it is.
 */
export function awaitingScript(script: string): string {
  if (!/\bawait\b/.test(script)) return script;
  const edits: Edit[] = [];
  const visit = (node: AnyNode): void => {
    if (/Function|Class/.test(node.type)) return;
    if (node.type !== "ExpressionStatement") return childrenOf(node).forEach(visit);
    edits.push(insertion(node.start, "$last = ("), insertion(node.end - Number(script[node.end - 1] === ";"), ")"));
  };
  try {
    visit(parse(script, { ecmaVersion: "latest", allowAwaitOutsideFunction: true }));
  } catch {
    // The engine says what is wrong with it.
  }
  return `(async () => { let $last; ${applyEdits(script, edits)}\n; return $last; })()`;
}

function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === "string");
}
