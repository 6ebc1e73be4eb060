export interface Level {
  rows: number;
  cols: number;
  mines: number;
}

export const LEVELS = new Map<string, Level>([
  ["easy", { rows: 9, cols: 12, mines: 10 }],
  ["medium", { rows: 10, cols: 20, mines: 35 }],
  ["hard", { rows: 16, cols: 32, mines: 99 }],
]);

export const DEFAULT_LEVEL = "easy";
