import type { Suite } from "./suite.ts";

/** The suite less all that only staff may see. A check with no visible case goes too: a kit cannot run it. */
export function forKit(suite: Suite): Suite {
  const parts = suite.parts.map((part) => ({ ...part, checks: part.checks.filter(({ cases }) => cases.length > 0) }));
  return { ...suite, parts, staff: undefined };
}
