// npm run stats: many games for each player and level, beside the study's figures.
import { intervalText } from "./estimates.ts";
import { readOptions } from "./options.ts";
import { DEFAULT_TIMEOUT_SECONDS, Referee } from "./play.ts";
import { LEVEL_NAMES, PLAYER_NAMES, PLAYERS } from "./settings.ts";
import { STUDY, STUDY_NOTE } from "./study.ts";
import { DEFAULT_GAMES, estimatesOf, gamesPlayed, type Row, Trial } from "./trial.ts";
import { count } from "./words.ts";
import { wrap } from "./wrap.ts";

const USAGE = `Plays many games and counts the wins. For example: npm run stats single hard 500

These may be bare words, or flags after --:
  --player NAME   ${PLAYER_NAMES.join(", ")} (default: all)
  --level NAME    ${LEVEL_NAMES.join(", ")} (default: all)
  --games N       for each player and level (default: ${DEFAULT_GAMES})
  --safe-start    the first tile revealed is never a mine
Flags only:
  --seed N        the number of the first game (default: 1)
  --timeout S     the seconds allowed for one turn (default: ${DEFAULT_TIMEOUT_SECONDS})`;

const BAR_WIDTH = 30;
/** A negative width is a column that is aligned to the left. */
const WIDTHS = [-13, -6, 6, -15, 5, 7, -16, 5];

function line(cells: string[]): string {
  const padded = cells.map((cell, at) => (WIDTHS[at] < 0 ? cell.padEnd(-WIDTHS[at]) : cell.padStart(WIDTHS[at])));
  return padded.join(" ").trimEnd();
}

function rowLine(row: Row): string {
  const study = STUDY[row.player]?.[row.level];
  const { wins, tiles } = estimatesOf(row) ?? {};
  return line([
    PLAYERS[row.player],
    row.level,
    wins ? `${wins.value.toFixed(1)}%` : "-",
    wins ? `(${intervalText(wins)})` : gamesPlayed(row) > 0 ? `${row.stopped.length} stopped` : "not played",
    study ? `${study.wins}%` : "-",
    tiles?.value.toFixed(1) ?? "-",
    tiles ? `(${intervalText(tiles)})` : "",
    study ? String(study.tiles) : "-",
  ]);
}

/** In a terminal the bar is drawn over itself. In a file or a pipe it gets a line for each quarter. */
async function runWithBar(trial: Trial, referee: Referee): Promise<void> {
  const { isTTY } = process.stderr;
  const stride = isTTY ? 1 : 25;
  let drawn = isTTY ? -1 : 0;
  for await (const { player, level } of trial.run(referee)) {
    const percent = Math.floor((trial.progress * 100) / stride) * stride;
    if (percent === drawn) continue;
    drawn = percent;
    const bar = "#".repeat(Math.round((percent / 100) * BAR_WIDTH)).padEnd(BAR_WIDTH, "-");
    const text = `[${bar}] ${String(percent).padStart(3)}%  ${PLAYERS[player]}, ${level}`;
    process.stderr.write(isTTY ? `\x1b[K${text}\r` : `${text}\n`);
  }
  if (isTTY) process.stderr.write("\x1b[K");
}

const { players, levels, safeStart, numbers } = readOptions(USAGE, { games: 1, seed: 1, timeout: 1 });
const trial = new Trial({
  players: players.length > 0 ? [...new Set(players)] : PLAYER_NAMES,
  levels: levels.length > 0 ? [...new Set(levels)] : LEVEL_NAMES,
  games: numbers.games ?? DEFAULT_GAMES,
  firstSeed: numbers.seed ?? 1,
  safeStart,
});
await runWithBar(trial, new Referee(numbers.timeout));

console.log(`${count(trial.plan.games, "game")} a row, with ${safeStart ? "a" : "no"} safe start.\n`);
console.log(line(["player", "level", "wins", "(95% interval)", "study", "tiles", "(95% interval)", "study"]));
for (const row of trial.rows) console.log(rowLine(row));
console.log(`\n${wrap(`"tiles" is the mean number revealed. ${STUDY_NOTE}`)}`);
for (const note of trial.notes()) console.log(`\n${wrap(note)}`);
for (const { message, player, level, seed } of trial.problems()) {
  console.log(`\n${wrap(message)}`);
  console.log(`To watch it: npm run display ${player} ${level} ${seed}${safeStart ? " safe-start" : ""}`);
  process.exitCode = 1;
}
