import { MESSAGES } from "../../../core/style/messages.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { ownName } from "../syntax/declarations.ts";
import { answersOf } from "../syntax/flow.ts";
import { calleeOf, enclosingFunction, is, isName, type FunctionNode, type Node } from "../syntax/nodes.ts";
import type { FindingAt } from "./rule.ts";

const WRAPPERS = ["wraps", "update_wrapper", "partial", "cache", "lru_cache"];

export function noNestedFunctions(analysed: AnalysedFile): FindingAt[] {
  const { file, brief } = analysed;
  // A required function that is nested has already lost its points.
  const missing = brief.required.filter((name) => !analysed.find(name) || analysed.isStub(name)).map(ownName);
  const nested = file
    .findAll("FunctionDef", "Lambda")
    .filter((fn) => enclosingFunction(fn) && !is(fn.scope, "ClassDef"));
  return nested.flatMap((node) => {
    const name = nameOf(node);
    if (name !== undefined)
      return missing.includes(name) || isHandedBack(node, name) ? [] : { node, message: MESSAGES.nested(name) };
    const isCallback = node.field === "args" || is(node.parent, "keyword");
    return isCallback && !brief.allowCallbacks ? { node, message: MESSAGES.callback } : [];
  });
}

/** A function that is the answer, or a part of it, has to be made inside the one that answers. */
function isHandedBack(fn: FunctionNode, name: string): boolean {
  const holds = (node: Node): boolean => {
    if (!is(node, "Call"))
      return (
        isName(node, name) ||
        (is(node, "Tuple", "List", "Dict", "IfExp", "BoolOp", "Yield") && node.children.some(holds))
      );
    const isWrapper = [node, node.func].some((call) => WRAPPERS.includes(calleeOf(call)));
    return isWrapper && node.args.some(holds);
  };
  return answersOf(enclosingFunction(fn)!).some(holds);
}

function nameOf(fn: FunctionNode): string | undefined {
  if (is(fn, "FunctionDef")) return fn.name;
  const [target] = is(fn.parent, "Assign", "AnnAssign") ? fn.parent.children : [];
  return is(target, "Name") ? target.id : undefined;
}
