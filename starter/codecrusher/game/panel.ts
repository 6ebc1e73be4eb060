// Everything on the page but the board: the score, the turns, the news and the ending.
import type { Level } from "./levels.ts";
import type { Game } from "./rules.ts";

const FEW_TURNS = 5;

export const byId = (id: string): HTMLElement => document.getElementById(id)!;
export const withCommas = (number: number): string => number.toLocaleString("en");

export function say(news: string): void {
  byId("news").textContent = news;
}

export function showScore(level: Level, score: number, turnsLeft: number): void {
  byId("score").textContent = withCommas(score);
  byId("target").textContent = withCommas(level.target);
  byId("progress").style.width = `${Math.min(100, (100 * score) / level.target)}%`;
  byId("turns").textContent = String(turnsLeft);
  byId("turns").classList.toggle("few", turnsLeft <= FEW_TURNS);
}

/** Covers the board once the game is won or lost, and uncovers it otherwise. */
export function showEnding(game: Game | undefined): void {
  const ending = byId("ending");
  ending.hidden = !game || game.state === "playing";
  if (!game || ending.hidden) return;

  const { level, score, turnsLeft, state } = game;
  const turns = level.turns - turnsLeft;
  const [verdict, detail] =
    state === "won"
      ? ["You win!", `${withCommas(score)} points in ${turns} ${turns === 1 ? "turn" : "turns"}.`]
      : ["Out of turns!", `You lose, ${withCommas(level.target - score)} points short of the target.`];
  ending.className = state;
  byId("verdict").textContent = verdict;
  byId("detail").textContent = detail;
  say(`${verdict} ${detail}`);
  byId("again").focus();
}
