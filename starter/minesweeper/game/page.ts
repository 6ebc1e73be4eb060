import { buttonGrid, connect, showProblem } from "dozen/game";
import { DEFAULT_LEVEL, LEVELS } from "./levels.ts";
import type * as Rules from "./rules.ts";
import { drawSquare } from "./squares.ts";
import { Timer } from "./timer.ts";

const rules = connect<typeof Rules>(new URL("./rules.ts", import.meta.url));

const byId = (id: string): HTMLElement => document.getElementById(id)!;
const board = byId("board");
const peek = byId("peek") as HTMLInputElement;
const timer = new Timer(byId("time"));

const asked = new URLSearchParams(location.search).get("level")?.toLowerCase() || DEFAULT_LEVEL;
const levelName = LEVELS.has(asked) ? asked : DEFAULT_LEVEL;
const level = LEVELS.get(levelName)!;
const cells = buttonGrid(board, level.rows, level.cols, {
  primary: (row, col) => move("open", row, col),
  secondary: (row, col) => move("mark", row, col),
  secondaryKeys: ["f", "m"],
});

let game: Rules.Game | undefined;
let played: [number, number] = [0, 0];
/** What the player has asked for and not yet seen. Each step starts from the board that the last one left. */
const steps: (() => Promise<void>)[] = [];

async function inTurn(step: () => Promise<void>): Promise<void> {
  if (steps.push(step) > 1) return;
  board.setAttribute("aria-busy", "true");
  while (steps.length > 0) {
    try {
      await steps[0]();
      steps.shift();
    } catch (error) {
      showProblem(error);
      // Clicks that piled up behind an endless loop would each wait for it again.
      steps.length = 0;
    }
    draw();
  }
  board.setAttribute("aria-busy", "false");
}

function newGame(): void {
  void inTurn(async () => {
    game = undefined;
    timer.reset();
    take(await rules.newGame(level));
  });
}

function move(kind: "open" | "mark", row: number, col: number): void {
  void inTurn(async () => {
    if (game?.state !== "playing") return;
    timer.start();
    played = [row, col];
    take(await rules[kind](game, row, col));
  });
}

function take(next: Rules.Game): void {
  for (const [name, problem] of next.problems) if (!game?.problems.has(name)) showProblem(problem);
  game = next;
  if (game.state !== "playing") timer.stop();
}

function draw(): void {
  const state = game?.state ?? "playing";
  document.body.dataset.state = game ? state : "no-board";
  cells.forEach((line, row) =>
    line.forEach((cell, col) => {
      const square = game?.squares[row][col] ?? { look: "covered", mine: false };
      drawSquare(cell, row, col, square, { state, peek: peek.checked, played });
    }),
  );
  byId("mines").textContent = String(level.mines - board.querySelectorAll(".flag, .wrong-flag").length);
  const news = headline();
  if (byId("news").textContent !== news) byId("news").textContent = news;
}

function headline(): string {
  if (!game) return "The game could not start. The message below says why.";
  if (game.state === "won") return `You won in ${timer.text}! Press N for a new game.`;
  if (game.state === "lost") return `You hit a mine and lost after ${timer.text}. Press N to try again.`;
  return "Open every safe square, and leave no question marks.";
}

document.querySelector(`nav [href$="=${levelName}"]`)?.setAttribute("aria-current", "page");
byId("new-game").addEventListener("click", newGame);
peek.addEventListener("change", draw);
board.addEventListener("contextmenu", (event) => event.preventDefault());
addEventListener("keydown", (event) => {
  if (event.key.toLowerCase() === "n" && !event.ctrlKey && !event.metaKey && !event.altKey) newGame();
  // An arrow key leads to the board without the Tab key.
  if (event.key.startsWith("Arrow") && event.target === document.body) cells[0][0].focus();
});
if (asked !== levelName) showProblem(`There is no level called "${asked}", so this is ${levelName}.`);
newGame();
