// Draws the board and moves its pieces. Each method that animates resolves when the movement ends.
import { buttonGrid } from "dozen/game";
import type { Award, Wave } from "./chain.ts";
import type { Level } from "./levels.ts";
import { pictureOf, wordFor } from "./pieces.ts";
import { isSame, nameOf, type Square, squaresOf } from "./squares.ts";

const SLIDE_MS = 170;
const POP_MS = 240;
/** The time to fall one row. As with real things, four rows take twice as long. */
const FALL_MS = 190;
const AWARD_MS = 1100;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

async function animate(piece: Element | null, frames: Keyframe[], duration: number, easing: string): Promise<void> {
  if (piece && !reducedMotion.matches) await piece.animate(frames, { duration, easing, fill: "forwards" }).finished;
}

const shifted = (rows: number, cols: number): Keyframe => ({ translate: `${cols * 100}% ${rows * 100}%` });

export class BoardView {
  private readonly cells: HTMLElement[][];

  constructor(container: HTMLElement, { rows, cols }: Level, onPick: (square: Square) => void) {
    const primary = (row: number, col: number): void => onPick([row, col]);
    this.cells = buttonGrid(container, rows, cols, { primary, secondary: () => {}, secondaryKeys: [] });
    this.draw([]);
  }

  focus(): void {
    this.cells[0][0].focus();
  }

  draw(board: number[][]): void {
    for (const [row, col] of squaresOf(this.cells)) {
      const piece = board[row]?.[col];
      const cell = this.cells[row][col];
      cell.querySelector(".piece")?.remove();
      cell.insertAdjacentHTML("afterbegin", pictureOf(piece));
      cell.setAttribute("aria-label", `${wordFor(piece)}, ${nameOf([row, col])}`);
    }
  }

  mark(picked: Square | undefined, hinted: Square[]): void {
    for (const square of squaresOf(this.cells)) {
      const cell = this.cells[square[0]][square[1]];
      const isHinted = hinted.some((end) => isSame(end, square));
      cell.setAttribute("aria-selected", String(picked !== undefined && isSame(picked, square)));
      cell.classList.toggle("hinted", isHinted);
    }
  }

  /** Slides two pieces past each other, and back again if the swap is refused. */
  async slide(from: Square, to: Square, { andBack }: { andBack: boolean }): Promise<void> {
    const go = (one: Square, other: Square): Promise<void> => {
      const frames = [shifted(0, 0), shifted(other[0] - one[0], other[1] - one[1])];
      if (andBack) frames.push(shifted(0, 0));
      return animate(this.pieceAt(one), frames, SLIDE_MS * (frames.length - 1), "ease-in-out");
    };
    await Promise.all([go(from, to), go(to, from)]);
  }

  async drop(board: number[][], rowsFallen: (row: number, col: number) => number): Promise<void> {
    this.draw(board);
    const falls = squaresOf(board).map(([row, col]) => {
      const rows = rowsFallen(row, col);
      const frames = [shifted(-rows, 0), shifted(0, 0)];
      return rows > 0 && animate(this.pieceAt([row, col]), frames, FALL_MS * Math.sqrt(rows), "ease-in");
    });
    await Promise.all(falls);
  }

  async clearAndRefill({ cleared, awards, board, falls }: Wave): Promise<void> {
    awards.forEach((award) => this.announce(award));
    const pop = [{ scale: 1 }, { scale: 1.2, filter: "brightness(1.5)" }, { scale: 0, opacity: 0 }];
    await Promise.all(cleared.map((square) => animate(this.pieceAt(square), pop, POP_MS, "ease-in")));
    await this.drop(board, (row, col) => falls[row][col]);
  }

  private announce({ at: [row, col], points, multiplier }: Award): void {
    const label = document.createElement("span");
    label.className = "award";
    label.textContent = multiplier > 1 ? `${points / multiplier} × ${multiplier}` : `+${points}`;
    this.cells[row][col].append(label);
    setTimeout(() => label.remove(), AWARD_MS);
  }

  private pieceAt([row, col]: Square): Element | null {
    return this.cells[row][col].querySelector(".piece");
  }
}
