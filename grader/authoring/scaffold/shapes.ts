/** The shapes of work for which `dozen new` has an example. The first is the default. */
export const SHAPES = ["functions", "program", "modules", "tests"] as const;
export type Shape = (typeof SHAPES)[number];
