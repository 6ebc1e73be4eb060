import type { Analysis } from "../../core/model/analysis.ts";
import type { Brief } from "../../core/model/suite.ts";
import { declaredIn } from "./outline.ts";
import { findingsOf } from "./rules/findings.ts";
import { hintsOf } from "./hints/hints.ts";
import { nodeOnly } from "./node-only.ts";
import { headerOf } from "./rules/header-comment.ts";
import { Submission } from "./analysed-file.ts";
import { unreadablePlaces } from "./unreadable.ts";
import { whyUnusable } from "./unusable.ts";

const MAX_BROKEN_LISTED = 50;

/** With `types: false` the type checker is never loaded, and what needs it is passed over. */
export function analyse(source: string, brief: Brief, { types = true }: { types?: boolean } = {}): Analysis {
  const submission = new Submission(source, brief, types);
  const unusable = new Map<string, string>();
  for (const name of brief.required) {
    const reason = whyUnusable(submission, name);
    if (reason) unusable.set(name, reason);
  }
  const findings = findingsOf(submission);
  return {
    program: submission.program,
    broken: submission.broken.slice(0, MAX_BROKEN_LISTED),
    lacks: nodeOnly(source, submission.broken),
    unreadable: unreadablePlaces(source, submission.program, submission.broken),
    declared: declaredIn(submission),
    unusable,
    findings,
    hints: hintsOf(submission, findings),
    header: headerOf(submission).join("\n"),
  };
}
