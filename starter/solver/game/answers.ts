// Checks what a solver's function returned, before the game relies on it.
import { StudentError } from "dozen/game";
import type { Moves, Position } from "../solver.ts";
import { type Level, LEVELS } from "./settings.ts";

const MOST_QUOTED = 60;

export function checkPosition(by: string, answer: unknown, level: Level): Position {
  if (!Array.isArray(answer) || answer.length !== 2 || !answer.every(Number.isInteger)) {
    throw new StudentError(`${by} gave ${quote(answer)} as a position. A position is two whole numbers: [row, col].`);
  }
  const [row, col] = answer;
  const { rows, cols } = LEVELS[level];
  if (row < 0 || row >= rows || col < 0 || col >= cols) {
    throw new StudentError(`${by} gave [${row}, ${col}], which is off the board of ${rows} rows and ${cols} columns.`);
  }
  return [row, col];
}

export function checkMoves(by: string, answer: unknown, level: Level): Moves {
  const { flag, reveal } = Object(answer);
  if (!Array.isArray(flag) || !Array.isArray(reveal)) {
    throw new StudentError(`${by} returned ${quote(answer)}. It should return two lists: { flag: [], reveal: [] }.`);
  }
  const check = (position: unknown): Position => checkPosition(by, position, level);
  return { flag: Array.from(flag, check), reveal: Array.from(reveal, check) };
}

function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? String(value);
  return text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}...` : text;
}
