// The page UI. Like the text UI, it only passes moves on and shows what the class says.
import { buttonGrid, connect, showProblem } from "dozen/game";
import { APPEARANCES, STATES } from "./appearances.ts";
import { HEIGHT, WIDTH } from "./field.ts";
import type * as Rules from "./rules.ts";

const rules = connect<typeof Rules>(new URL("./rules.ts", import.meta.url));

const byId = (id: string): HTMLElement => document.getElementById(id)!;
const field = byId("field");
const buttons = buttonGrid(field, HEIGHT, WIDTH, {
  primary: (y, x) => play(rules.move("clear", x, y)),
  secondary: (y, x) => play(rules.move("mark", x, y)),
  secondaryKeys: ["m", "f"],
});

/** The methods whose problem has been shown, so that it is not shown again after every move. */
const reported = new Set<string>();
let waiting = 0;

async function play(step: Promise<Rules.Snapshot>): Promise<void> {
  field.setAttribute("aria-busy", String(++waiting > 0));
  await step.then(draw, showProblem);
  field.setAttribute("aria-busy", String(--waiting > 0));
}

function draw({ cells, state, seconds, problems }: Rules.Snapshot): void {
  document.body.dataset.state = state ?? "";
  byId("state").textContent = state ?? "?";
  byId("time").textContent = `${seconds ?? "?"} s`;
  const news = state ? STATES[state] : "";
  if (byId("news").textContent !== news) byId("news").textContent = news;

  cells.forEach((row, y) =>
    row.forEach((cell, x) => {
      const { symbol, words } = cell ? APPEARANCES[cell] : { symbol: "!", words: "no appearance" };
      const button = buttons[y][x];
      button.dataset.look = cell ?? "BROKEN";
      button.textContent = /[\d!]/.test(symbol) ? symbol : "";
      button.title = `x ${x}, y ${y}`;
      button.setAttribute("aria-label", `${button.title}: ${words}`);
    }),
  );
  for (const [name, problem] of problems) {
    if (!reported.has(name)) showProblem(problem);
    reported.add(name);
  }
}

const newGame = (): Promise<void> => play(rules.newGame());

byId("new-game").addEventListener("click", newGame);
field.addEventListener("contextmenu", (event) => event.preventDefault());
addEventListener("keydown", (event) => {
  if (event.key.toLowerCase() === "n" && !event.ctrlKey && !event.metaKey && !event.altKey) void newGame();
  // An arrow key leads to the field without the Tab key.
  if (event.key.startsWith("Arrow") && event.target === document.body) buttons[0][0].focus();
});
void newGame();
