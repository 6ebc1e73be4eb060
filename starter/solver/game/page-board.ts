// Draws one moment of a game: the board, its counts and the move that was just made.
import type { Position, View } from "../solver.ts";
import { byId, make } from "./dom.ts";
import { newGame, viewOf } from "./minefield.ts";
import type { Replay } from "./play.ts";
import { LEVELS, safeTiles } from "./settings.ts";
import { RULES } from "./steps.ts";
import { howItEnded, whatWasDone, whyItWasDone } from "./words.ts";

/** `moves` is how many of the replay's steps have been made. */
export function drawMoment(replay: Replay, moves: number): void {
  const { settings, steps, ending } = replay;
  const step = moves > 0 ? steps[moves - 1] : undefined;
  const view = step?.view ?? viewOf(newGame(settings));
  const isOver = moves === steps.length;
  drawBoard(view, {
    moved: step?.tiles ?? [],
    clue: step?.clue ? [step.clue] : [],
    mine: isOver && ending.kind !== "stopped" ? replay.mines : [],
    blown: isOver && ending.kind === "lost" ? [ending.at] : [],
  });

  const flags = view.flat().filter((tile) => tile === "flag").length;
  byId("revealed").textContent = `${step?.revealed ?? 0} / ${safeTiles(settings.level)}`;
  byId("flags").textContent = `${flags} / ${LEVELS[settings.level].mines}`;
  byId("guesses").textContent = String(steps.slice(0, moves).filter(({ clue }) => !clue).length);

  byId("now-rule").className = `rule ${step?.rule ?? ""}`;
  byId("now-rule").textContent = step ? RULES[step.rule] : "Start";
  byId("now-what").textContent = step ? whatWasDone(step) : "Every tile is hidden";
  byId("now-why").textContent = step ? whyItWasDone(step) : "Each move will show here, with the rule behind it.";
  byId("ending").className = isOver ? ending.kind : "";
  byId("ending").textContent = isOver ? howItEnded(replay) : "";
}

/** `marks` gives, for each of some style classes, the tiles that have it. */
function drawBoard(view: View, marks: Record<string, Position[]>): void {
  const cells = view.map((tiles, row) =>
    tiles.map((tile, col) => {
      const isNumber = typeof tile === "number";
      const cell = make("div", `tile ${isNumber ? `n${tile}` : tile}`, isNumber && tile > 0 ? String(tile) : "");
      cell.title = `[${row}, ${col}]`;
      return cell;
    }),
  );
  for (const [name, positions] of Object.entries(marks)) {
    for (const [row, col] of positions) cells[row][col].classList.add(name);
  }
  const label = (text: unknown): HTMLElement => make("div", "label", String(text));
  const board = byId("board");
  board.style.setProperty("--rows", String(view.length + 1));
  board.style.setProperty("--cols", String(view[0].length + 1));
  board.setAttribute("aria-label", `The board, of ${view.length} rows and ${view[0].length} columns`);
  board.replaceChildren(
    label(""),
    ...view[0].map((_, col) => label(col)),
    ...cells.flatMap((tiles, row) => [label(row), ...tiles]),
  );
}
