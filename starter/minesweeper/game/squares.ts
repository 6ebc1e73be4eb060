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

export interface Scene {
  state: Game["state"];
  /** Covered squares give their mines away. */
  peek: boolean;
  /** The square that was played last. Others open in a ripple from it. */
  played: [number, number];
}

export function drawSquare(cell: HTMLElement, row: number, col: number, square: Square, scene: Scene): void {
  const look = lookOf(square, scene.state);
  const peeked = scene.peek && square.mine && (look === "covered" || look === "unknown");
  const words = look === "open" ? `open, ${square.count ?? "no count of mines"} nearby` : WORDS[look];
  const label = `Row ${row}, column ${col}: ${words}${peeked ? ", hides a mine" : ""}`;
  // The label says all that is drawn, so a square with the same label has not changed.
  if (cell.getAttribute("aria-label") === label) return;

  const count = look === "open" ? String(square.count ?? "!") : "";
  cell.setAttribute("aria-label", label);
  cell.className = peeked ? `${look} peeked` : look;
  cell.dataset.count = count;
  cell.textContent = look === "unknown" ? "?" : count.replace("0", "");
  cell.style.setProperty("--distance", String(Math.hypot(row - scene.played[0], col - scene.played[1])));
}
