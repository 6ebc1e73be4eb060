import type { Suite } from "./suite.ts";

/** The suite less all that only staff may see. A check with no visible case goes too: a kit cannot run it. */
export function forKit(suite: Suite): Suite {
  const parts = suite.parts.map((part) => {
    const checks = part.checks.filter(({ cases }) => cases.length > 0);
    const idle = part.idle?.map((passed) => passed.filter((id) => checks.some((check) => check.id === id)));
    return { ...part, checks, idle };
  });
  return { ...suite, parts, staff: undefined };
}
