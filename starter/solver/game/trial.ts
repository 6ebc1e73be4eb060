// Plays many games for each player and level, and keeps count.
import { type Estimate, mean, winRate } from "./estimates.ts";
import type { Referee } from "./play.ts";
import { type Level, type Player, PLAYERS, safeTiles } from "./settings.ts";
import { count } from "./words.ts";

export const DEFAULT_GAMES = 100;
/** Each one costs seconds, so a player that keeps running out of time would hold everything up. */
const MOST_TIMEOUTS = 2;

export interface Plan {
  players: Player[];
  levels: Level[];
  games: number;
  firstSeed: number;
  safeStart: boolean;
}

export interface Row {
  player: Player;
  level: Level;
  wins: number;
  /** The safe tiles revealed in each game that was won or lost. */
  tiles: number[];
  stopped: { seed: number; why: string; timedOut: boolean }[];
}

export class Trial {
  readonly rows: Row[];
  /** The share of the games that are behind us, from 0 to 1. */
  progress = 0;
  private readonly skipped = new Set<Player>();

  constructor(readonly plan: Plan) {
    this.rows = plan.players.flatMap((player) =>
      plan.levels.map((level) => ({ player, level, wins: 0, tiles: [], stopped: [] })),
    );
  }

  /** Yields after each game. Every player meets the same minefields. */
  async *run(referee: Referee): AsyncGenerator<Row> {
    const { games, firstSeed, safeStart } = this.plan;
    for (const [index, row] of this.rows.entries()) {
      const { player, level } = row;
      if (await referee.lacksBonus(player)) this.skipped.add(player);
      let playing = !this.skipped.has(player) && !this.hasGivenUp(player);
      for (let played = 0; playing && played < games; played++) {
        const seed = firstSeed + played;
        const { ending, revealed, timedOut } = await referee.play({ player, level, seed, safeStart });
        if (ending.kind === "stopped") row.stopped.push({ seed, why: ending.why, timedOut });
        else row.tiles.push(revealed);
        if (ending.kind === "won") row.wins++;
        if (timedOut) playing = !this.hasGivenUp(player);
        this.progress = (index + (played + 1) / games) / this.rows.length;
        yield row;
      }
    }
    this.progress = 1;
  }

  /** A sentence for each player that was skipped. None is a problem. */
  notes(): string[] {
    return [...this.skipped].map((player) => `The ${PLAYERS[player]} player was skipped: the bonus is still a stub.`);
  }

  /** For each player that had games stopped, a message about the first, and which game that was. */
  problems(): { message: string; player: Player; level: Level; seed: number }[] {
    return this.plan.players.flatMap((player) => {
      const stopped = this.stoppedGames(player);
      if (stopped.length === 0) return [];
      const [{ level, seed, why }] = stopped;
      const were = stopped.length === 1 ? "was" : "were";
      const gaveUp = this.hasGivenUp(player) ? ` It ran out of time in ${MOST_TIMEOUTS}, so it played no more.` : "";
      const summary = `${PLAYERS[player]}: ${count(stopped.length, "game")} ${were} stopped.${gaveUp}`;
      return [{ message: `${summary} In ${level} game ${seed}, ${why}`, player, level, seed }];
    });
  }

  private stoppedGames(player: Player): (Row["stopped"][number] & { level: Level })[] {
    const rows = this.rows.filter((row) => row.player === player);
    return rows.flatMap(({ level, stopped }) => stopped.map((game) => ({ ...game, level })));
  }

  private hasGivenUp(player: Player): boolean {
    return this.stoppedGames(player).filter((game) => game.timedOut).length >= MOST_TIMEOUTS;
  }
}

export function gamesPlayed(row: Row): number {
  return row.tiles.length + row.stopped.length;
}

/** A stopped game counts as not won, and is left out of the tiles. If most were stopped, the rest say too little. */
export function estimatesOf(row: Row): { wins: Estimate; tiles: Estimate } | undefined {
  if (row.tiles.length <= row.stopped.length) return undefined;
  return { wins: winRate(row.wins, gamesPlayed(row)), tiles: mean(row.tiles, safeTiles(row.level)) };
}
