import { reach } from "../../../core/model/uses.ts";
import { MESSAGES } from "../../../core/style/messages.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { ownName } from "../syntax/declarations.ts";
import type { FindingAt } from "./rule.ts";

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
    return unused.length > 0
      ? { node: caller.holder, message: MESSAGES.mustCall(ownName(name), unused.map(ownName)) }
      : [];
  });
}
