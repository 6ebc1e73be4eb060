// Plays whole games. Whatever goes wrong in the solver ends that game, and nothing else.
import { connect, StudentError } from "dozen/game";
import type { Position } from "../solver.ts";
import { type Ending, type Game, newGame, positionOf } from "./minefield.ts";
import type * as Rules from "./rules.ts";
import type { Player, Settings } from "./settings.ts";
import type { Step } from "./steps.ts";

/** How long a solver may think about one turn. */
export const DEFAULT_TIMEOUT_SECONDS = 2;

export interface Outcome {
  ending: Ending;
  revealed: number;
  /** It was stopped at the time limit. */
  timedOut: boolean;
}

export interface Replay {
  settings: Settings;
  steps: Step[];
  ending: Ending;
  mines: Position[];
}

export class Referee {
  private readonly timeoutMs: number;
  private readonly rules;

  constructor(timeoutSeconds: number = DEFAULT_TIMEOUT_SECONDS) {
    this.timeoutMs = timeoutSeconds * 1000;
    this.rules = connect<typeof Rules>(new URL("./rules.ts", import.meta.url), { timeoutMs: this.timeoutMs });
  }

  /** Whether this player needs the bonus function, and that is not written. */
  lacksBonus(player: Player): Promise<boolean> {
    return this.rules.lacksBonus(player);
  }

  play(settings: Settings): Promise<Outcome> {
    return this.finish(settings, (game) => this.rules.playOn(game));
  }

  async record(settings: Settings): Promise<Replay> {
    const steps: Step[] = [];
    const { ending, mines } = await this.finish(settings, async (game) => {
      const turn = await this.rules.takeTurn(game);
      steps.push(...turn.steps);
      return turn.game;
    });
    const positions = mines.flatMap((mine, cell) => (mine ? [positionOf(settings.level, cell)] : []));
    return { settings, steps, ending, mines: positions };
  }

  private async finish(settings: Settings, advance: (game: Game) => Promise<Game>): Promise<Game & Outcome> {
    let game = newGame(settings);
    while (!game.ending) {
      const start = performance.now();
      try {
        game = await advance(game);
      } catch (error) {
        if (!(error instanceof StudentError)) throw error;
        const timedOut = performance.now() - start >= this.timeoutMs;
        return { ...game, ending: { kind: "stopped", why: error.message }, timedOut };
      }
    }
    return { ...game, ending: game.ending, timedOut: false };
  }
}
