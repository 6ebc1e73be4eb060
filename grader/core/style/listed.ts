import type { Finding } from "../model/analysis.ts";

const MAX_FOR_A_RULE = 20;
const MAX_WEIGHED = 1000;

/**
 * Those of one rule's findings that are listed. Findings in a function that lost points may be free, so where there are
 * too many, every function gets its turn.
 */
export function listed<Found extends Finding>(found: Found[], functionOf: (one: Found) => unknown): Finding[] {
  const seen = new Set<string>();
  const counts = new Map<unknown, number>();
  const ranked = found.slice(0, MAX_WEIGHED).flatMap((one) => {
    const { rule, line, message } = one;
    if (seen.has(`${line} ${message}`)) return [];
    seen.add(`${line} ${message}`);
    const within = functionOf(one);
    counts.set(within, (counts.get(within) ?? 0) + 1);
    return [{ rank: counts.get(within)!, finding: { rule, line, message } }];
  });
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MAX_FOR_A_RULE)
    .map(({ finding }) => finding);
}
