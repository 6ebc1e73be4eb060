import { count } from "../../../core/text/words.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { givenTo } from "../syntax/callables.ts";
import { hasDecorator, ownName, selfCount } from "../syntax/declarations.ts";
import { whyUnusable } from "../unusable.ts";
import type { FindingAt } from "./rule.ts";

/** A function that lacks any but an optional parameter cannot be called at all, and has lost its points for that. */
export function signature(analysed: AnalysedFile): FindingAt[] {
  return [...analysed.starter.stubs.keys()].flatMap((name) => {
    const own = analysed.implementation(name);
    if (!own?.fn || own.fn.args.vararg || own.fn.args.kwarg || whyUnusable(analysed, name)) return [];
    // A static method that lacks its decorator has no `self` either.
    const unbound = hasDecorator(analysed.starter.stubs.get(name)!.fn, "staticmethod") ? selfCount(own) : 0;
    const taken = givenTo(own).length + unbound + own.fn.args.kwonlyargs.length;
    const due = analysed.starters.flatMap(({ stubs }) => stubs.get(name) ?? []).map((stub) => givenTo(stub).length);
    if (due.some((amount) => amount <= taken) || own.holder.children.some(({ field }) => field === "decorator_list"))
      return [];
    return {
      node: own.holder,
      message: `${ownName(name)} takes ${count(taken, "parameter")}, but the starter's takes ${due[0]}. Keep them all.`,
    };
  });
}
