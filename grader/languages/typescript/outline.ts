import type { Declared } from "../../core/model/analysis.ts";
import { reach } from "../../core/model/uses.ts";
import type { AnalysedFile } from "./analysed-file.ts";
import { classOf } from "./syntax/declarations.ts";
import { linesOf } from "./syntax/parse.ts";

/** Every function, class and member by name, with what it calls. */
export function declaredIn(analysed: AnalysedFile): Map<string, Declared> {
  const { declarations, lost, uses, brief } = analysed;
  const code = declarations.filter((found) => found.fn ?? found.owner ?? classOf(found)).map(({ name }) => name);
  // A required name can also be an alias, a renamed export or an inherited member.
  const names = new Set([...code, ...brief.required.filter((name) => analysed.find(name)), ...lost.keys()]);

  const describe = (name: string): Declared => {
    const found = analysed.find(name);
    if (!found) return { from: lost.get(name)!.from, to: lost.get(name)!.to, calls: [], stub: false };
    const reached = found.name === name ? reach(uses, name, (other) => !names.has(other)) : [found.name];
    const calls = [...reached].filter((other) => names.has(other) || brief.required.includes(other));
    return { ...linesOf(found.holder), calls, stub: brief.required.includes(name) && analysed.isStub(name) };
  };
  return new Map([...names].map((name) => [name, describe(name)]));
}
