import type { Brief } from "../model/suite.ts";
import { reach, type Uses } from "../model/uses.ts";
import { MESSAGES } from "./messages.ts";

/** What the rule needs to know of a file, in any language. */
interface CallGraph<Declaration> {
  brief: Brief;
  uses: Uses;
  /** The names that do not compile. */
  lost: { has(name: string): boolean };
  find(name: string): Declaration | undefined;
  implementation(name: string): Declaration | undefined;
}

/** Each function that does not call all that it must. `spell` gives a name as the language writes it. */
export function missedCalls<Declaration extends { name: string }>(
  file: CallGraph<Declaration>,
  spell: (name: string) => string,
): { caller: Declaration; message: string }[] {
  return Object.entries(file.brief.mustCall).flatMap(([name, targets]) => {
    const caller = file.find(name);
    if (!caller) return [];
    const reached = reach(file.uses, caller.name);
    // There is no telling what a broken helper calls.
    if ([...reached].some((other) => file.lost.has(other) && !targets.includes(other))) return [];
    const unused = targets.filter((target) => {
      const callee = file.implementation(target);
      return callee && !reached.has(callee.name);
    });
    return unused.length > 0 ? { caller, message: MESSAGES.mustCall(spell(name), unused.map(spell)) } : [];
  });
}
