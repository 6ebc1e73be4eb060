import { connect, showProblem } from "dozen/game";
import { BoardView } from "./board-view.ts";
import { DEFAULT_LEVEL, LEVELS } from "./levels.ts";
import { byId, say, showEnding, showScore, withCommas } from "./panel.ts";
import type * as Rules from "./rules.ts";
import { areNeighbours, isSame, nameOf, type Square } from "./squares.ts";

const rules = connect<typeof Rules>(new URL("./rules.ts", import.meta.url));

const asked = new URLSearchParams(location.search).get("level")?.toLowerCase() || DEFAULT_LEVEL;
const levelName = LEVELS.has(asked) ? asked : DEFAULT_LEVEL;
const level = LEVELS.get(levelName)!;
const view = new BoardView(byId("board"), level, pick);

let game: Rules.Game | undefined;
let picked: Square | undefined;
let busy = false;

function setBusy(value: boolean): void {
  busy = value;
  byId("board").setAttribute("aria-busy", String(value));
}

/** Runs one action at a time. What is asked for while pieces are still moving is ignored. */
async function act(action: () => Promise<void>): Promise<void> {
  if (busy) return;
  setBusy(true);
  select(undefined);
  try {
    await action();
  } catch (error) {
    showProblem(error);
    say(game ? "That did not work, so nothing has changed." : "The game starts once your functions can deal a board.");
  }
  setBusy(false);
}

function duringPlay(action: (current: Rules.Game) => Promise<void>): void {
  const current = game;
  if (current?.state === "playing") void act(() => action(current));
}

function take(next: Rules.Game | undefined): void {
  game = next;
  if (game?.doubt) showProblem(game.doubt);
  view.draw(game?.board ?? []);
  showScore(level, game?.score ?? 0, game?.turnsLeft ?? level.turns);
  showEnding(game);
}

async function dealOut(next: Rules.Game, news: string): Promise<void> {
  take(next);
  say(news);
  await view.drop(next.board, () => level.rows);
}

function newGame(): void {
  void act(async () => {
    if (document.activeElement === byId("again")) view.focus();
    take(undefined);
    await dealOut(await rules.newGame(level), "Pick a piece, then a neighbour, to line up three or more.");
  });
}

function select(square: Square | undefined): void {
  picked = square;
  view.mark(picked, []);
}

function pick(square: Square): void {
  if (busy || game?.state !== "playing") return;
  const from = picked;
  if (from && areNeighbours(from, square)) duringPlay((current) => swapPieces(current, from, square));
  else select(from && isSame(from, square) ? undefined : square);
}

async function swapPieces(current: Rules.Game, from: Square, to: Square): Promise<void> {
  const turn = await rules.play(current, from, to);
  await view.slide(from, to, { andBack: !turn });
  if (!turn) return say("That swap makes no line, by your canSwap. It cost you no turn.");

  view.draw(turn.afterSwap);
  let score = current.score;
  for (const wave of turn.waves) {
    for (const award of wave.awards) score += award.points;
    showScore(level, score, turn.game.turnsLeft);
    await view.clearAndRefill(wave);
  }
  const matches = turn.waves.flatMap((wave) => wave.awards).length;
  const gain = `${withCommas(score - current.score)} points`;
  if (matches === 0) say("Your canSwap allowed that, but your vLineAt and hLineAt found no line.");
  else say(turn.waves.length === 1 ? `${gain}.` : `A chain of ${matches} matches: ${gain}!`);
  take(turn.game);
}

async function showHint(current: Rules.Game): Promise<void> {
  const pair = await rules.suggest(current);
  view.mark(undefined, pair ?? []);
  say(pair ? `Swap ${pair.map(nameOf).join(" with ")}.` : "There is no move, by your hint. Press R for a new board.");
}

async function dealAgain(current: Rules.Game): Promise<void> {
  const next = await rules.dealAgain(current);
  if (next) await dealOut(next, "Here is a new board.");
  else say("There is still a move. Press H to see it.");
}

/** Each has a key, and a button with that key's name. */
const COMMANDS = new Map([
  ["h", () => duringPlay(showHint)],
  ["r", () => duringPlay(dealAgain)],
  ["n", newGame],
]);

for (const [key, command] of COMMANDS) byId(`key-${key}`).addEventListener("click", command);
byId("again").addEventListener("click", newGame);
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  COMMANDS.get(event.key.toLowerCase())?.();
  if (event.key === "Escape") select(undefined);
  // An arrow key leads to the board without the Tab key.
  if (event.key.startsWith("Arrow") && event.target === document.body) view.focus();
});
document.querySelector(`nav [href$="=${levelName}"]`)?.setAttribute("aria-current", "page");
if (asked !== levelName) showProblem(`There is no level called "${asked}", so this is ${levelName}.`);
newGame();
