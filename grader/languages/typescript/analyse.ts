import type { Analysis } from "../../core/model/analysis.ts";
import type { Brief } from "../../core/model/suite.ts";
import { AnalysedFile } from "./analysed-file.ts";
import { hintsOf } from "./hints/hints.ts";
import { nodeOnly } from "./node-only.ts";
import { declaredIn } from "./outline.ts";
import { findingsOf } from "./rules/findings.ts";
import { headerOf } from "./rules/header-comment.ts";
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
