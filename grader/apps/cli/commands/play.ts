import open from "open";
import { renderTerminal } from "../../../../reports/terminal/terminal.ts";
import { view } from "../../../../reports/view/view.ts";
import { list } from "../../../../reports/wording.ts";
import { Grader } from "../../../hosts/node/grader.ts";
import { DozenError } from "../../../core/model/errors.ts";
import type { Result } from "../../../core/model/result.ts";
import { DEFAULT_PORT, serveGame } from "../../play/server.ts";
import type { Checks } from "../../play/status.ts";
import { fileNames, type Game } from "../../play/student-module.ts";
import { forKit } from "../../../core/model/for-kit.ts";

const HIGHEST_PORT = 65535;
const PANEL = { width: 100, colour: false, command: "npm test" };

export interface PlayOptions {
  /** `true` is `--level` with no name after it. */
  level?: string | true;
  port?: string;
  open?: boolean;
}

/** Serves the game until the process is stopped. */
export async function playGame(game: Game, options: PlayOptions): Promise<void> {
  const asked = options.port === undefined ? undefined : portNumber(options.port);
  const grader = new Grader(forKit(game.suite), { jobs: 1 });
  const { url, port } = await serveGame(game, {
    level: options.level === true ? undefined : options.level,
    port: asked,
    runChecks: async (files) => forPanel(await grader.gradeFiles(files)),
  }).catch(async (error) => {
    await grader.close();
    throw error;
  });

  if (asked === undefined && port !== DEFAULT_PORT) {
    console.error(`Port ${DEFAULT_PORT} is in use, perhaps by a game in another terminal, so this one uses ${port}.`);
  }
  console.log(`${game.suite.title} is ready. Play it at ${url}`);
  console.error(`The page reloads whenever you save ${list(fileNames(game), "or")}. Press Ctrl+C here to stop.`);
  if (options.open)
    open(url).catch(() => console.error("No browser could be started. Copy the address above into one."));
}

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new DozenError(`"${text}" is not a port. Give --port a number up to ${HIGHEST_PORT}, or 0 for any free one.`);
}

function forPanel(result: Result): Checks {
  const { headline, toFix, parts } = view(result);
  const details = (only?: string): string => renderTerminal(result, { ...PANEL, only });
  return {
    headline,
    toFix,
    parts: parts.map(({ id, state, label }) => ({ id, state, label, details: details(id) })),
    details: details(),
  };
}
