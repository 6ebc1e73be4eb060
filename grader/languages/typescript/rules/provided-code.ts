import { Node, ts } from "ts-morph";
import { movedHome } from "../../../core/model/wanted-files.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { sameType } from "../compile/same-type.ts";
import { classOf, isExported, isType, valueOf, type Declaration } from "../syntax/declarations.ts";
import { shapeOf } from "../syntax/nodes.ts";
import { quote } from "../syntax/wording.ts";
import { finding, type FindingAt } from "./rule.ts";

export function providedCode(analysed: AnalysedFile): FindingAt[] {
  const { starter, starters, lost, file } = analysed;
  return [...starter.provided].flatMap(([name, given]) => {
    if (movedHome(name, analysed.brief)) return [];
    const own = analysed.find(name);
    const versions = starters.map(({ provided }) => provided.get(name));
    const mend = `Put it back as the starter has it: ${quote(given.holder)}`;
    if (!own) {
      // It may be somewhere in code that does not compile. A member that went with its class is not told of again.
      const isLost =
        lost.has(name) ||
        analysed.broken.some(({ names }) => names.length === 0) ||
        (given.owner && !analysed.find(given.owner.name));
      if (isLost || versions.includes(undefined)) return [];
      return [{ ...finding(file, `${name} was provided, and is gone. ${mend}`), spoils: name }];
    }
    const kept = versions.filter((version) => version && isSame(analysed, own, version));
    if (kept.some((version) => isExported(own) || !isExported(version!))) return [];
    const change = kept.length > 0 ? "has lost its `export`" : "has been changed";
    return [{ ...finding(own.holder, `${name} was provided, and ${change}. ${mend}`), spoils: name }];
  });
}

function isSame(analysed: AnalysedFile, own: Declaration, given: Declaration): boolean {
  // The members of a class are compared one by one.
  if (classOf(given)) return classOf(own) !== undefined;
  if (contentOf(own) === contentOf(given)) return true;
  if (!isType(own) || !isType(given)) return false;
  const isGeneric = Node.isTypeParametered(given.node) && given.node.getTypeParameters().length > 0;
  return isGeneric || !analysed.types || sameType(analysed.types, own.node, given.node);
}

/** A constant's value, or all of another declaration but its modifiers. A `let` for a `const` is for no-globals. */
function contentOf({ node }: Declaration): string {
  const value = valueOf(node);
  if (value !== node) return shapeOf(value);
  const parts = node.forEachChildAsArray().filter(({ compilerNode }) => !ts.isModifier(compilerNode));
  return parts.map(shapeOf).join("");
}
