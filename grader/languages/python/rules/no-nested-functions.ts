import { MESSAGES } from "../../../core/style/messages.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { ownName } from "../syntax/declarations.ts";
import { enclosingFunction, is, type FunctionNode } from "../syntax/nodes.ts";
import type { FindingAt } from "./rule.ts";

export function noNestedFunctions(analysed: AnalysedFile): FindingAt[] {
  const { file, brief } = analysed;
  // A required function that is nested has already lost its points.
  const missing = brief.required.filter((name) => !analysed.find(name) || analysed.isStub(name)).map(ownName);
  const nested = file
    .findAll("FunctionDef", "Lambda")
    .filter((fn) => enclosingFunction(fn) && !is(fn.scope, "ClassDef"));
  return nested.flatMap((node) => {
    const name = nameOf(node);
    if (name !== undefined) return missing.includes(name) ? [] : { node, message: MESSAGES.nested(name) };
    const isCallback = node.field === "args" || is(node.parent, "keyword");
    return isCallback && !brief.allowCallbacks ? { node, message: MESSAGES.callback } : [];
  });
}

function nameOf(fn: FunctionNode): string | undefined {
  if (is(fn, "FunctionDef")) return fn.name;
  const [target] = is(fn.parent, "Assign", "AnnAssign") ? fn.parent.children : [];
  return is(target, "Name") ? target.id : undefined;
}
