import type { Marks, Result } from "../model/result.ts";

export const NO_MARKS: Marks = { base: null, style: null, total: null, letter: null };

/** Points are kept to hundredths, so that three thirds of 2 are 2 and a report's figures add up. */
export function sumPoints(points: number[]): number {
  return Math.round(points.reduce((sum, each) => sum + each, 0) * 100) / 100;
}

/** To the nearest step, with halves going up. It works in hundredths, since 0.35 / 0.1 is not quite 3.5. */
export function toStep(points: number, step: number = 1): number {
  const [hundredths, size] = [Math.round(points * 100), Math.round(step * 100)];
  return (Math.round(hundredths / size) * size) / 100;
}

type Markable = Pick<Result, "parts" | "manual" | "findings" | "marking" | "bonus" | "late">;

/** The marks that follow from a result's parts, findings and late penalty. A TA may set `style` outright. */
export function tally(result: Markable, style: number = styleMark(result)): Marks {
  const { outOf, roundTo, scale, bonusLetter } = result.marking;
  const { parts, manual = [] } = result;
  const base = sumPoints([...parts, ...manual].map(({ earned = 0 }) => earned));
  if (manual.some(({ earned }) => earned === undefined)) return { base, style, total: null, letter: null };
  const exact = Math.max(0, sumPoints([base, style, -(result.late?.penalty ?? 0)]));
  const total = exact >= outOf ? outOf : Math.min(outOf, toStep(exact, roundTo));
  const { letter } = scale.find((step) => total >= step.from) ?? scale[scale.length - 1];
  return { base, style, total, letter: exact >= outOf && result.bonus?.passed ? bonusLetter : letter };
}

function styleMark({ findings, marking }: Markable): number {
  const costs = new Map(findings.filter(({ cost }) => cost > 0).map(({ rule, cost }) => [rule, cost]));
  return 0 - Math.min(marking.maxStyleCost, sumPoints([...costs.values()]));
}
