import { shortName } from "../../../core/model/analysis.ts";
import { list } from "../../../core/text/words.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { reach } from "../syntax/references.ts";
import { finding, type FindingAt } from "./rule.ts";

export function mustCall(analysed: AnalysedFile): FindingAt[] {
  return Object.entries(analysed.brief.mustCall).flatMap(([name, targets]) => {
    const caller = analysed.find(name);
    if (!caller) return [];
    const reached = reach(analysed.uses, caller.name);
    // There is no telling what a broken helper calls.
    if ([...reached].some((other) => analysed.lost.has(other) && !targets.includes(other))) return [];
    const unused = targets.filter((target) => {
      const callee = analysed.implementation(target);
      return callee && !reached.has(callee.name);
    });
    if (unused.length === 0) return [];
    return [
      finding(
        caller.holder,
        `${shortName(name)} must call ${list(unused.map(shortName))}, itself or through a helper.`,
      ),
    ];
  });
}
