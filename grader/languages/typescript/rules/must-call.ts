import { shortName } from "../../../core/model/analysis.ts";
import { reach } from "../../../core/model/uses.ts";
import { MESSAGES } from "../../../core/style/messages.ts";
import type { AnalysedFile } from "../analysed-file.ts";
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
    return [finding(caller.holder, MESSAGES.mustCall(shortName(name), unused.map(shortName)))];
  });
}
