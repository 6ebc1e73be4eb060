import { cached } from "../../../core/model/cached.ts";
import { MESSAGES } from "../../../core/style/messages.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { isMainGuard } from "../syntax/declarations.ts";
import { globalVariables } from "../syntax/global-variables.ts";
import { calleeOf, doesNothing, enclosingFunction, findAll, is, textOf, type Node } from "../syntax/nodes.ts";
import type { FindingAt } from "./rule.ts";

const UNGUARDED = 'This call runs as soon as the file loads. Put it under `if __name__ == "__main__":`, or delete it.';

export function codeInFunctions(analysed: AnalysedFile): FindingAt[] {
  return looseStatements(analysed).map((node) => {
    return { node, message: is(node, "Expr") && calleeOf(node.value) === "main" ? UNGUARDED : MESSAGES.looseCode };
  });
}

export const looseStatements = cached((analysed: AnalysedFile): Node[] => {
  const { file, brief } = analysed;
  // In a file with broken code, a statement just below that may well be the rest of it.
  const belowBroken = new Set(file.broken.map(({ to }) => to + 1));
  const loose = file.statements.filter((node) => !isHarmless(node) && !belowBroken.has(file.lineOf(node)));
  if (loose.length === 0 || !brief.rules.includes("no-globals")) return loose;
  // Giving a global variable its value is part of the mistake that no-globals charges.
  const globals = new Set(globalVariables(analysed.file).map(({ name }) => name));
  return loose.filter(
    (node) => !(is(node, "Assign", "AugAssign") && globals.has(findAll(node.children[0], "Name")[0]?.id)),
  );
});

function isHarmless(node: Node): boolean {
  if (is(node, "Assign", "AnnAssign")) {
    const targets = is(node, "Assign") ? node.targets : [node.target];
    const talks = findAll(node, "Call").some(
      (call) => ["input", "print"].includes(calleeOf(call)) && !enclosingFunction(call),
    );
    return !talks && targets.every((target) => findAll(target, "Subscript", "Attribute").length === 0);
  }
  // Such as an import with another to fall back on.
  if (is(node, "If")) return [...(isMainGuard(node) ? [] : node.body), ...node.orelse].every(isHarmless);
  if (is(node, "Try")) return findAll(node, "Import", "ImportFrom").length > 0;
  // A setting of Python's own, which has no other place.
  if (is(node, "Expr") && calleeOf(node.value) === "setrecursionlimit") return true;
  if (is(node, "Expr") && /^sys\.path\.(append|insert)\(/.test(textOf(node))) return true;
  return doesNothing(node) || is(node, "FunctionDef", "ClassDef", "Import", "ImportFrom", "TypeAlias", "Global");
}
