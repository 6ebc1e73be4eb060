// The second tab: the games of npm run stats, plotted as they are played.
import { byId, make } from "./dom.ts";
import { drawPlot } from "./page-plot.ts";
import { Referee } from "./play.ts";
import { LEVEL_NAMES, PLAYER_NAMES } from "./settings.ts";
import { STUDY_NOTE } from "./study.ts";
import { DEFAULT_GAMES, Trial } from "./trial.ts";

const REDRAW_MS = 150;

const [games, safeStart] = ["games", "trial-safe-start"].map(byId<HTMLInputElement>);
const referee = new Referee();
let running: Trial | undefined;

export function startComparing(): void {
  games.value = String(DEFAULT_GAMES);
  byId("study-note").textContent = STUDY_NOTE;
  draw(newTrial());
  byId("trial-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (running) finish(running, "Stopped early.");
    else void run(newTrial());
  });
}

function newTrial(): Trial {
  const plan = { games: games.valueAsNumber, firstSeed: 1, safeStart: safeStart.checked };
  return new Trial({ players: PLAYER_NAMES, levels: LEVEL_NAMES, ...plan });
}

async function run(trial: Trial): Promise<void> {
  running = trial;
  byId("run").textContent = "Stop";
  byId("trial-status").textContent = "Playing...";
  const redraw = setInterval(() => running === trial && draw(trial), REDRAW_MS);
  const played = trial.run(referee);
  while (running === trial && !(await played.next()).done);
  clearInterval(redraw);
  if (running === trial) finish(trial, "Done.");
}

function finish(trial: Trial, status: string): void {
  running = undefined;
  draw(trial);
  byId("run").textContent = "Play the games";
  byId("trial-status").textContent = [status, ...trial.notes()].join(" ");
}

function draw(trial: Trial): void {
  byId<HTMLProgressElement>("progress").value = trial.progress;
  drawPlot(byId("plot"), trial.rows);
  const problems = trial.problems().map(({ message, player, level, seed }) => {
    const link = make("a", "", "Watch that game");
    link.href = `?player=${player}&level=${level}&seed=${seed}${trial.plan.safeStart ? "&safe-start" : ""}#watch`;
    return make("li", "", `${message} `, link);
  });
  byId("problems").replaceChildren(...problems);
}
