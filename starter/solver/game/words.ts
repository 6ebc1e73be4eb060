// The sentences that the page and the terminal share.
import type { Position } from "../solver.ts";
import type { Replay } from "./play.ts";
import { safeTiles } from "./settings.ts";
import type { Step } from "./steps.ts";

function place(position: Position): string {
  return `[${position.join(", ")}]`;
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

export function whatWasDone({ action, tiles }: Step): string {
  return `${action === "flag" ? "Flag" : "Reveal"} ${tiles.map(place).join(" ")}`;
}

export function whyItWasDone({ rule, clue, view }: Step): string {
  if (clue) {
    const number = Number(view[clue[0]][clue[1]]);
    const subject = `The ${number} at ${place(clue)}`;
    return rule === "mines"
      ? `${subject} has exactly ${count(number, "unrevealed neighbour")}, so ${number === 1 ? "it is" : "each is"} a mine.`
      : `${subject} has its ${count(number, "flag")}, so its other neighbours are safe.`;
  }
  if (rule === "corner") return "A corner has only 3 neighbours, so it is the likeliest to be a 0.";
  if (rule === "safest") return "safestTile chose this tile as the least likely to be a mine.";
  return rule === "random" ? "Any hidden tile could have been chosen." : "No single number proves this move.";
}

export function howItEnded({ settings, steps, ending }: Replay): string {
  if (ending.kind === "stopped") return `Stopped. ${ending.why}`;
  const all = safeTiles(settings.level);
  if (ending.kind === "won") return `Won! All ${all} safe tiles are revealed, in ${count(steps.length, "move")}.`;
  return `Lost on the mine at ${place(ending.at)}, with ${steps.at(-1)?.revealed} of ${all} safe tiles revealed.`;
}
