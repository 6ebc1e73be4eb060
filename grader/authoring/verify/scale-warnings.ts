// The defaults suit marks out of 12. On another scale they may give marks that nobody meant.
import { sumPoints, toStep } from "../../core/marking/marks.ts";
import type { Marking, Suite } from "../../core/model/suite.ts";
import type { Problem } from "../../core/model/verification.ts";
import { list } from "../../core/text/words.ts";
import type { Plan } from "../fixtures/read-plan.ts";
import { settingsSchema } from "../fixtures/schema.ts";

const DEFAULTS = settingsSchema.parse({ parts: {} });
const SHARES = "scale: { A: 85%, B: 70%, C: 60%, D: 50%, F: 0 }";

export function scaleWarnings(plan: Plan, suite: Suite): Problem[] {
  const { marking } = suite;
  const found = {
    roundTo: rounding(suite),
    maxStyleCost: mostForStyle(marking),
    rules: ruleCosts(marking),
    late: penalty(marking),
    scale: letters(marking, Boolean(plan.scale)),
  };
  return Object.entries(found).flatMap(([key, message]) =>
    message ? { ...plan.at(plan.at(key).line === plan.at().line ? "outOf" : key), message } : [],
  );
}

function rounding({ marking: { outOf, roundTo = 1 }, parts, manual = [] }: Suite): string | undefined {
  const mend = "Set roundTo: 0.01.";
  if (toStep(outOf, roundTo) !== outOf)
    return `Totals go in steps of ${roundTo}, and ${outOf} is not on a step. ${mend}`;
  if (roundTo <= outOf / DEFAULTS.outOf) return undefined;
  const points = [
    ...parts.flatMap(({ checks }) => checks.map((check) => check.points)),
    ...manual.flatMap((part) => part.levels.map((level) => sumPoints([part.points, -level.points]))),
  ].filter((each) => each > 0);
  const nearly = sumPoints([outOf, -Math.min(...points)]);
  if (toStep(nearly, roundTo) === outOf) {
    return `A failed check${manual.length > 0 ? " or a lower level" : ""} can leave ${nearly} points, which is rounded to ${outOf} out of ${outOf}. ${mend}`;
  }
  const isCoarse = roundTo > outOf / 10 && points.some((each) => toStep(each, roundTo) !== each);
  return isCoarse ? `Totals out of ${outOf} are rounded to steps of ${roundTo}. ${mend}` : undefined;
}

const charged = ({ costs }: Marking): [string, number][] => Object.entries(costs).filter(([, cost]) => cost > 0);

function mostForStyle(marking: Marking): string | undefined {
  const { outOf, maxStyleCost } = marking;
  const most = Math.min(maxStyleCost, sumPoints(charged(marking).map(([, cost]) => cost)));
  const said = `Style can take off ${most} of ${outOf} points.`;
  if (most > outOf / 2) return `${said} Set a share, such as maxStyleCost: 25%.`;
  if (most === 0 || most >= outOf / 20 || maxStyleCost !== DEFAULTS.maxStyleCost) return undefined;
  return `${said} That default suits marks out of 12. Set shares, such as maxStyleCost: 25% and rules: { no-globals: 8% }.`;
}

function ruleCosts(marking: Marking): string | undefined {
  const { outOf, maxStyleCost } = marking;
  const dear = charged(marking).filter(([, cost]) => Math.min(cost, maxStyleCost) > outOf / 4);
  if (dear.length === 0) return undefined;
  const mend = `Set shares, such as rules: { ${dear[0][0]}: 5% }.`;
  return `Breaking ${list(
    dear.map(([id]) => id),
    "or",
  )} costs more than a quarter of the ${outOf} points. ${mend}`;
}

function penalty({ outOf, late }: Marking): string | undefined {
  const cost = late?.penaltyPerDay ?? 0;
  if (cost === 0 || (cost >= outOf / 100 && cost < outOf)) return undefined;
  return `A day late costs ${cost} of ${outOf} points. If you meant a share, write it as penaltyPerDay: 10%.`;
}

function letters({ outOf, roundTo = 1, scale }: Marking, isSet: boolean): string | undefined {
  if (!isSet && outOf !== DEFAULTS.outOf) {
    const { letter, from } = scale.findLast((step) => step.from > 0) ?? scale[0];
    const said = `With the default letters, ${from} out of ${outOf} is a ${letter}, and only ${scale[0].from} is an A.`;
    return `${said} Set your own, such as ${SHARES}.`;
  }
  if (scale.length > 2 && scale[0].from < outOf / 2) {
    return `${scale[0].from} out of ${outOf} earns ${scale[0].letter}, the highest letter. Give shares, such as ${SHARES}.`;
  }
  const least = (from: number): number => Math.min(outOf, Math.ceil(sumPoints([from / roundTo])) * roundTo);
  const unearned = scale.filter(({ from }, at) => at > 0 && least(from) >= least(scale[at - 1].from));
  if (unearned.length === 0) return undefined;
  const names = list(
    unearned.map(({ letter }) => letter),
    "or",
  );
  return `In steps of ${roundTo}, no total earns ${names}. Set a smaller roundTo, or mend the scale.`;
}
