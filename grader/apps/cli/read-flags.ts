// The values of the flags that adjust and comments take.
import type { Deduction } from "../../core/model/comment.ts";
import { DozenError } from "../../core/model/errors.ts";
import type { Place } from "../../core/model/place.ts";

export function readEntry(text: string, flag: string, lister = "--list"): number {
  if (/^\d+$/.test(text.trim())) return Number(text);
  throw new DozenError(`${flag} needs a decision's number, not "${text}". ${lister} shows the numbers.`);
}

export function readNumber(text: string, flag: string): number {
  if (/^[-+]?(\d+|\d*[.,]\d\d?)$/.test(text.trim())) return Number(text.replace(",", "."));
  throw new DozenError(`${flag} needs a number with at most two decimals, such as 0 or 1.5, not "${text}".`);
}

export function readPlace(text: string): Place {
  const [, file, line] = /^(?:(.+):)?\s*(\d+)$/.exec(text.trim()) ?? [];
  if (line) return { file, line: Number(line) };
  throw new DozenError(`--line needs a line's number, as 12, or a file and a number, as cart.ts:12, not "${text}".`);
}

/** A deduction of -1 can only mean one of 1. */
export function readDeduction(text: string): Deduction {
  const [, part, points] = /^(?:([^=]+)=)?(.*)$/s.exec(text)!;
  return { part: part?.trim(), points: Math.abs(readNumber(points, "--deduct")) };
}
