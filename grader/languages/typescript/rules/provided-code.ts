import { ts } from "../syntax/compiler.ts";
import { classOf, isExported, isType, valueOf, type Declaration } from "../syntax/declarations.ts";
import { shapeOf } from "../syntax/nodes.ts";
import { sameType } from "../compile/same-type.ts";
import type { Submission } from "../analysed-file.ts";
import { quote } from "../syntax/wording.ts";
import type { Breach } from "./rule.ts";

export function providedCode(submission: Submission): Breach[] {
  const { starter, starters, lost, file } = submission;
  return [...starter.provided].flatMap(([name, given]) => {
    const own = submission.find(name);
    const versions = starters.map(({ provided }) => provided.get(name));
    const mend = `Put it back as the starter has it: ${quote(given.holder)}`;
    if (!own) {
      // It may be somewhere in code that does not compile. A member that went with its class is not told of again.
      const isLost =
        lost.has(name) ||
        submission.broken.some(({ names }) => names.length === 0) ||
        (given.owner && !submission.find(given.owner.name));
      if (isLost || versions.includes(undefined)) return [];
      return [{ position: file.getStart(), message: `${name} was provided, and is gone. ${mend}`, spoils: name }];
    }
    const kept = versions.filter((version) => version && isSame(submission, own, version));
    if (kept.some((version) => isExported(own) || !isExported(version!))) return [];
    const change = kept.length > 0 ? "has lost its `export`" : "has been changed";
    return [{ position: own.holder.getStart(), message: `${name} was provided, and ${change}. ${mend}`, spoils: name }];
  });
}

function isSame(submission: Submission, own: Declaration, given: Declaration): boolean {
  // The members of a class are compared one by one.
  if (classOf(given)) return classOf(own) !== undefined;
  if (contentOf(own) === contentOf(given)) return true;
  if (!isType(own) || !isType(given)) return false;
  const checker = submission.types?.getTypeChecker();
  if (!checker || ("typeParameters" in given.node && given.node.typeParameters)) return true;
  return sameType(checker, checker.getTypeAtLocation(own.node), checker.getTypeAtLocation(given.node));
}

/** A constant's value, or all of another declaration but its modifiers. A `let` for a `const` is for no-globals. */
function contentOf({ node }: Declaration): string {
  const value = valueOf(node);
  if (value !== node) return shapeOf(value);
  let content = "";
  ts.forEachChild(node, (child) => void (content += ts.isModifier(child) ? "" : shapeOf(child)));
  return content;
}
