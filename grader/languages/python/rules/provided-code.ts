import { quote } from "../../../core/text/words.ts";
import { movedHome } from "../../../core/model/wanted-files.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import type { Declaration } from "../syntax/declarations.ts";
import { is, textOf } from "../syntax/nodes.ts";
import { shapeOf } from "../syntax/shape.ts";
import type { FindingAt } from "./rule.ts";

export function providedCode(analysed: AnalysedFile): FindingAt[] {
  const { starter, starters, lost, file } = analysed;
  return [...starter.provided].flatMap(([name, given]) => {
    if (movedHome(name, analysed.brief)) return [];
    const own = analysed.find(name);
    const versions = starters.map(({ provided }) => provided.get(name));
    const mend = `Put it back as the starter has it: ${quote(textOf(given.holder))}`;
    if (own) {
      const isKept = versions.some((version) => version && isSame(own, version));
      return isKept ? [] : { node: own.holder, message: `${name} was provided, and has been changed. ${mend}` };
    }
    // It may be in code that does not compile, or that is not loaded. A member that went with its class is not told of again.
    const isLost =
      lost.has(name) || analysed.brokenWords.has(name) || (given.owner && !analysed.find(given.owner.name));
    const isUnloaded = file.statements.some((statement) => shapeOf(statement) === shapeOf(given.holder));
    return isLost || isUnloaded || versions.includes(undefined)
      ? []
      : { message: `${name} was provided, and is gone. ${mend}` };
  });
}

function isSame(own: Declaration, given: Declaration): boolean {
  // The members of a class are compared one by one.
  if (is(given.value, "ClassDef")) return is(own.value, "ClassDef");
  // A type alias is a type hint, and those are the student's to change.
  if (is(given.holder, "TypeAlias") || is(given.value, "Subscript")) return true;
  return shapeOf(own.value ?? own.holder) === shapeOf(given.value ?? given.holder);
}
