import type { Analysis, Declared } from "../../core/model/analysis.ts";
import { reach } from "../../core/model/uses.ts";
import type { Brief } from "../../core/model/suite.ts";
import { AnalysedFile } from "./analysed-file.ts";
import { hintsOf } from "./hints/hints.ts";
import { nodeOnly } from "./node-only.ts";
import { findingsOf } from "./rules/findings.ts";
import { headerOf } from "./rules/header-comment.ts";
import { classOf } from "./syntax/declarations.ts";
import { linesOf } from "./syntax/parse.ts";
import { unreadablePlaces } from "./unreadable.ts";
import { whyUnusable } from "./unusable.ts";

const MAX_BROKEN_LISTED = 50;

/** With `types: false` the type checker is never loaded, and what needs it is passed over. */
export function analyse(source: string, brief: Brief, { types = true }: { types?: boolean } = {}): Analysis {
  const analysed = new AnalysedFile(source, brief, types);
  const unusable = new Map<string, string>();
  for (const name of brief.required) {
    const reason = whyUnusable(analysed, name);
    if (reason) unusable.set(name, reason);
  }
  const findings = findingsOf(analysed);
  return {
    program: analysed.program,
    broken: analysed.broken.slice(0, MAX_BROKEN_LISTED),
    lacks: nodeOnly(source, analysed.broken),
    unreadable: unreadablePlaces(source, analysed.program, analysed.broken),
    declared: declaredIn(analysed),
    unusable,
    findings,
    hints: hintsOf(analysed, findings),
    header: headerOf(analysed).join("\n"),
  };
}

/** Every function, class and member by name, with what it calls. */
function declaredIn(analysed: AnalysedFile): Map<string, Declared> {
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
