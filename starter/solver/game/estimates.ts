/** A measured value, with its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z = 1.96;
/** Student's t at 95%, as a series in 1 / (degrees of freedom). */
const T_SERIES = [Z, 2.372, 2.823, 2.556, 1.59, 1.406];

/** As a percentage, with Wilson's interval, which stays sound when there are few wins or none. */
export function winRate(wins: number, games: number): Estimate {
  const centre = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const margin = (Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  const percent = (share: number): number => 100 * Math.min(Math.max(share, 0), 1);
  return { value: percent(wins / games), low: percent(centre - margin), high: percent(centre + margin) };
}

/** The mean of values that lie between 0 and `most`. */
export function mean(values: number[], most: number): Estimate {
  const value = values.reduce((sum, each) => sum + each, 0) / values.length;
  const freedom = values.length - 1;
  if (freedom === 0) return { value, low: 0, high: most };
  const variance = values.reduce((sum, each) => sum + (each - value) ** 2, 0) / freedom;
  const t = T_SERIES.reduce((sum, term, power) => sum + term / freedom ** power, 0);
  const margin = t * Math.sqrt(variance / values.length);
  return { value, low: Math.max(value - margin, 0), high: Math.min(value + margin, most) };
}

export function intervalText({ low, high }: Estimate): string {
  return `${low.toFixed(1)} to ${high.toFixed(1)}`;
}
