import type { Declared } from "../../core/model/analysis.ts";
import { reach } from "../../core/model/uses.ts";
import type { AnalysedFile } from "./analysed-file.ts";
import { is } from "./syntax/nodes.ts";

/** Every function, class and method by name, with what it calls. */
export function declaredIn(analysed: AnalysedFile): Map<string, Declared> {
  const { file, declarations, lost, uses, brief } = analysed;
  const code = declarations.filter(({ fn, value }) => fn ?? is(value, "ClassDef")).map(({ name }) => name);
  // A required name can also be an alias or an inherited member.
  const names = new Set([...code, ...brief.required.filter((name) => analysed.find(name)), ...lost.keys()]);

  const describe = (name: string): Declared => {
    const found = lost.has(name) ? undefined : analysed.find(name);
    if (!found) return { from: lost.get(name)!.from, to: lost.get(name)!.to, calls: [], stub: false };
    const reached = found.name === name ? reach(uses, name, (other) => !names.has(other)) : [found.name];
    const calls = [...reached].filter((other) => names.has(other) || brief.required.includes(other));
    return { ...file.linesOf(found.holder), calls, stub: brief.required.includes(name) && analysed.isStub(name) };
  };
  return new Map([...names].map((name) => [name, describe(name)]));
}
