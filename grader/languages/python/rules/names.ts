import { cached } from "../../../core/model/cached.ts";
import { MESSAGES } from "../../../core/style/messages.ts";
import { CUSTOMARY, EMPTY_WORD } from "../../../core/style/vague-names.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { enclosingFunction, is, type Tree } from "../syntax/nodes.ts";
import { mentionsIn, type Mention } from "../syntax/scopes.ts";
import type { FindingAt } from "./rule.ts";

const vagueIn = cached((tree: Tree) => mentionsIn(tree).filter(saysNothing));

export function names({ file }: AnalysedFile): FindingAt[] {
  const firstOfEach = new Map(
    file.trees
      .flatMap(vagueIn)
      .reverse()
      .map(({ name, node }) => [name, node]),
  );
  return [...firstOfEach].map(([name, node]) => ({ node, message: MESSAGES.vagueName(name) }));
}

function saysNothing({ name, node, binds }: Mention): boolean {
  if (!binds || !is(node, "Name", "FunctionDef")) return false;
  if (EMPTY_WORD.test(name.replace(/(?<=.)_/g, ""))) return true;
  if (!/^[a-z]$/i.test(name)) return false;
  // A loop's counter, or one of a pair, may have any letter.
  return (
    is(node, "FunctionDef") ||
    (is(node.parent, "Assign", "AnnAssign") && !(enclosingFunction(node) && CUSTOMARY.test(name)))
  );
}
