// npm run display: one game, move by move, as text.
import { setTimeout as pause } from "node:timers/promises";
import type { Position, View } from "../solver.ts";
import { LEVEL_NAMES, LARGEST_NUMBER, describeLevel, PLAYER_NAMES, PLAYERS } from "./settings.ts";
import { readOptions } from "./options.ts";
import { DEFAULT_TIMEOUT_SECONDS, Referee } from "./play.ts";
import { RULES } from "./steps.ts";
import { howItEnded, whatWasDone, whyItWasDone } from "./words.ts";
import { wrap } from "./wrap.ts";

const DEFAULT_DELAY_MS = 700;
const USAGE = `Shows one game, move by move. For example: npm run display safest medium 7

These may be bare words, or flags after --:
  --player NAME   ${PLAYER_NAMES.join(", ")} (default: single)
  --level NAME    ${LEVEL_NAMES.join(", ")} (default: easy)
  --seed N        the game's number (default: a new game)
  --safe-start    the first tile revealed is never a mine
Flags only:
  --delay MS      the pause between moves (default: ${DEFAULT_DELAY_MS})
  --timeout S     the seconds allowed for one turn (default: ${DEFAULT_TIMEOUT_SECONDS})`;

function draw(view: View, moved: Position[], mines: Position[]): string {
  const [isMoved, isMine] = [moved, mines].map((positions) => new Set(positions.map(String)));
  const heading = (digit: (col: number) => unknown): string => `    ${view[0].map((_, col) => digit(col)).join(" ")}`;
  const tens = view[0].length > 10 ? [heading((col) => Math.floor(col / 10) || " ")] : [];
  const rows = view.map((tiles, row) => {
    const symbols = tiles.map((tile, col) => {
      const unrevealed = tile === "flag" ? "F" : isMine.has(`${row},${col}`) ? "*" : ".";
      return (isMoved.has(`${row},${col}`) ? ">" : " ") + (typeof tile === "number" ? tile : unrevealed);
    });
    return `${String(row).padStart(2)}|${symbols.join("")}`;
  });
  return [...tens, heading((col) => col % 10), `  +${"--".repeat(view[0].length)}`, ...rows].join("\n");
}

const { players, levels, safeStart, numbers } = readOptions(USAGE, { seed: 1, delay: 0, timeout: 1 });
const [player, level] = [players.at(-1) ?? "single", levels.at(-1) ?? "easy"];
const seed = numbers.seed ?? 1 + Math.floor(Math.random() * LARGEST_NUMBER);
const delay = numbers.delay ?? (process.stdout.isTTY ? DEFAULT_DELAY_MS : 0);

console.log(`Game ${seed}: ${PLAYERS[player]} on ${level} (${describeLevel(level)})${safeStart ? ", safe start" : ""}`);
console.log("Key: . hidden   F flag   * mine   > this move");
const replay = await new Referee(numbers.timeout).record({ player, level, seed, safeStart });
for (const [index, step] of replay.steps.entries()) {
  if (index > 0) await pause(delay);
  const isLast = index === replay.steps.length - 1;
  console.log(`\n${wrap(`Move ${index + 1}: ${whatWasDone(step)}`)}`);
  console.log(wrap(`${RULES[step.rule]}. ${whyItWasDone(step)}`));
  console.log(draw(step.view, step.tiles, isLast && replay.ending.kind === "lost" ? replay.mines : []));
}
console.log(`\n${wrap(howItEnded(replay))}`);
console.log(`To see it again: npm run display ${player} ${level} ${seed}${safeStart ? " safe-start" : ""}`);
if (replay.ending.kind === "stopped") process.exitCode = 1;
