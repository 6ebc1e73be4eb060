import { byFile, isWithin } from "../model/is-within.ts";
import type { Place, Span } from "../model/place.ts";
import { type Analysis, reachedFrom } from "../model/analysis.ts";
import type { Broken, Charge, PartResult } from "../model/result.ts";
import type { RuleId } from "../model/rules.ts";
import type { Suite } from "../model/suite.ts";

/** These often come of the same mistake that failed a check, which has been paid for. */
const FREE_WHERE_POINTS_WERE_LOST: RuleId[] = ["signature", "type-errors"];

/** The findings with their costs, in the order of the file. A broken piece has none. */
export function charge(suite: Suite, analysis: Analysis, parts: PartResult[], broken: Broken[]): Charge[] {
  const { declared, findings } = analysis;
  const lost = suite.parts.filter((_, index) => parts[index].earned < parts[index].points).flatMap((p) => p.covers);
  const helpers = [...reachedFrom(lost, declared)].filter((name) => !isRequired(suite, name));
  const paidFor = [...lost, ...helpers].flatMap((name) => declared.get(name) ?? []);
  // A program is all of its code.
  const lostProgram = suite.parts.some(({ program }, index) => program && parts[index].earned < parts[index].points);
  const within = (place: Place, spans: Span[]): boolean => spans.some((span) => isWithin(place, span));

  return findings
    .filter((finding) => finding.rule === "header-comment" || !within(finding, broken))
    .map(({ rule, message, ...place }) => {
      const free = FREE_WHERE_POINTS_WERE_LOST.includes(rule) && (lostProgram || within(place, paidFor));
      return { rule, ...place, cost: free ? 0 : (suite.marking.costs[rule] ?? 0), message };
    })
    .sort((a, b) => byFile(a, b) || a.line - b.line);
}

/** Whether it is a function, a member or a class that the assignment asks for. */
export function isRequired(suite: Suite, name: string): boolean {
  return suite.brief.required.some((required) => required === name || required.startsWith(`${name}.`));
}
