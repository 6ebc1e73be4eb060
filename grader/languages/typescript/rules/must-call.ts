import { list } from "../../../core/model/words.ts";
import { reach } from "../syntax/references.ts";
import { shortName } from "../syntax/declarations.ts";
import type { Submission } from "../analysed-file.ts";
import { breach, type Breach } from "./rule.ts";

export function mustCall(submission: Submission): Breach[] {
  return Object.entries(submission.brief.mustCall).flatMap(([name, targets]) => {
    const caller = submission.find(name);
    if (!caller) return [];
    const reached = reach(submission.uses, caller.name);
    // There is no telling what a broken helper calls.
    if ([...reached].some((other) => submission.lost.has(other) && !targets.includes(other))) return [];
    const unused = targets.filter((target) => {
      const callee = submission.implementation(target);
      return callee && !reached.has(callee.name);
    });
    if (unused.length === 0) return [];
    return [
      breach(caller.holder, `${shortName(name)} must call ${list(unused.map(shortName))}, itself or through a helper.`),
    ];
  });
}
