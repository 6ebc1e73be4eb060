import { DEFAULT_RULES, RULE_IDS } from "../model/rules.ts";
import type { Marking } from "../model/suite.ts";
import { sumPoints } from "../result/marks.ts";
import type { Problems } from "./problems.ts";
import type { PartPlan, Plan } from "./read-plan.ts";

const SCALE_OUT_OF_12 = { A: 12, "A-": 11, "B+": 10, B: 9, "B-": 8, "C+": 7, C: 6, "C-": 5, "D+": 4, D: 3, F: 0 };

export function markingOf(plan: Plan, problems: Problems): Marking {
  const { outOf, maxStyleCost, adviceCost, bonusLetter, late } = plan;
  const total = sumPoints(plan.parts.map(({ points }) => points));
  if (plan.whole && total !== outOf) {
    problems.add(
      plan.at("parts"),
      `The parts add up to ${total} points, not ${outOf}. Mend them, or set outOf: ${total}.`,
    );
  }

  const costs: Marking["costs"] = {};
  for (const id of RULE_IDS) {
    const setting = plan.rules[id] ?? DEFAULT_RULES[id];
    if (setting !== "off") costs[id] = setting === "advice" ? 0 : setting;
  }
  const scale = Object.entries(plan.scale ?? SCALE_OUT_OF_12)
    .map(([letter, from]) => ({ letter, from: plan.scale ? from : Math.round((from * outOf) / 12) }))
    .sort((a, b) => b.from - a.from);
  if (scale.at(-1)?.from !== 0) problems.add(plan.at("scale"), "The scale has no letter for 0. Add one, such as F: 0.");
  if (scale[0]?.from > outOf) {
    const cause = `Nobody can earn ${scale[0].letter}, since totals go up to ${outOf}.`;
    problems.add(plan.at("scale"), `${cause} Give the scale in points, not in percent.`);
  }
  return { outOf, maxStyleCost, costs, adviceCost, scale, bonusLetter, ...(late && { late }) };
}

/** Each check's points. Those that give none share what is left of the part's, by weight. */
export function pointsOfChecks(part: PartPlan, whole: boolean, problems: Problems): number[] {
  const counted = part.checks.filter(({ bonus }) => !bonus);
  const fixed = sumPoints(counted.map(({ points }) => points ?? 0));
  const weights = counted.reduce((sum, { points, weight }) => sum + (points === undefined ? weight : 0), 0);
  const left = part.points - fixed;
  if (whole && (weights > 0 ? left < 0 : left !== 0)) {
    const mend = "Mend the checks' points, or leave them out to share the part's.";
    problems.add(part.at("points"), `${part.id} is worth ${part.points}, and its checks give ${fixed}. ${mend}`);
  }
  return part.checks.map(({ bonus, points, weight }) => (bonus ? 0 : (points ?? (left * weight) / weights)));
}
