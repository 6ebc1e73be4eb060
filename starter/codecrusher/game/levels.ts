export interface Level {
  rows: number;
  cols: number;
  symbols: number;
  target: number;
  turns: number;
}

export const DEFAULT_LEVEL = "casual";

export const LEVELS = new Map<string, Level>([
  ["casual", { rows: 8, cols: 8, symbols: 5, target: 5000, turns: 35 }],
  ["normal", { rows: 8, cols: 7, symbols: 5, target: 15000, turns: 32 }],
  ["hard", { rows: 7, cols: 7, symbols: 6, target: 5000, turns: 30 }],
  ["brutal", { rows: 6, cols: 7, symbols: 6, target: 10000, turns: 35 }],
]);
