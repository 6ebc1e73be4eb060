import type { Game, Square } from "./rules.ts";

const WORDS = {
  covered: "covered",
  flag: "flagged",
  unknown: "marked unknown",
  mine: "mine",
  exploded: "the mine that you hit",
  "wrong-flag": "flagged, but safe",
};

/** When the game is over, the mines are shown. */
function lookOf({ look, mine }: Square, state: Game["state"]): keyof typeof WORDS | "open" {
  if (look === "open" || look === "exploded") return look === "open" && mine ? "mine" : look;
  if (state === "won" && mine) return "flag";
  if (state !== "lost") return look;
  if (look === "flag") return mine ? "flag" : "wrong-flag";
  return mine ? "mine" : look;
}

/** Draws one square. With `peek`, a covered square gives its mine away. */
export function drawSquare(
  cell: HTMLElement,
  place: string,
  square: Square,
  state: Game["state"],
  peek: boolean,
): void {
  const look = lookOf(square, state);
  const count = String(square.count ?? "!");
  const peeked = peek && square.mine && (look === "covered" || look === "unknown");

  cell.className = peeked ? `${look} peeked` : look;
  cell.dataset.count = look === "open" ? count : "";
  if (look === "open") cell.textContent = square.count === 0 ? "" : count;
  else cell.textContent = look === "unknown" ? "?" : "";

  const words = look === "open" ? `open, ${square.count ?? "no count of mines"} nearby` : WORDS[look];
  cell.setAttribute("aria-label", `${place}: ${words}${peeked ? ", hides a mine" : ""}`);
}
