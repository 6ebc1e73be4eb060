// Lays text out for a terminal. Every piece of text passes through here, and is made printable on the way.
import { printable } from "../wording.ts";

export interface Screen {
  width: number;
  colour: boolean;
}

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
export type Style = keyof typeof STYLES;
type Manner = { lead?: string; style?: Style };

export function paint(text: string, style: Style | undefined, screen: Screen): string {
  return screen.colour && style && text ? `\x1b[${STYLES[style]}m${printable(text)}\x1b[0m` : printable(text);
}

/** Prose, folded to the screen. `lead` starts the first line, and the others are indented as far. */
export function prose(text: string | undefined, screen: Screen, { lead = "", style }: Manner = {}): string[] {
  if (text === undefined) return [];
  // A quoted value stays whole if it can, since a line break would hide the spaces in it.
  const words = (line: string): string[] => line.match(/(?:"[^"]{0,48}"|line \d|\S)+\s*|\s+/g) ?? [];
  return fold(text, words, lead, screen).map((line) => paint(line, style, screen));
}

/** Code, folded only after commas, so that it can still be pasted. */
export function code(text: string, screen: Screen, lead: string, lineComment: string): string[] {
  return fold(text, (line) => afterCommas(line, lineComment), lead, screen, "    ").map((line) =>
    paint(line, "cyan", screen),
  );
}

/** Blocks of lines beside each other, in as few bands as fit the screen. */
export function beside(blocks: string[][], screen: Screen, lead: string): string[] {
  const gap = 3;
  const bands: string[][] = [];
  for (const block of blocks) {
    const band = bands.at(-1);
    if (band && widest(band) + gap + widest(block) <= screen.width) {
      const start = widest(band) + gap;
      block.forEach((line, index) => (band[index] = (band[index] ?? "").padEnd(start) + line));
    } else {
      bands.push(block.map((line) => lead + line));
    }
  }
  return paragraphs(bands).map(printable);
}

/** The groups of lines that are not empty, with a blank line between each two. */
export function paragraphs(groups: string[][]): string[] {
  return groups.filter((group) => group.length > 0).flatMap((group, index) => (index > 0 ? ["", ...group] : group));
}

export function widest(lines: string[]): number {
  return lines.reduce((most, line) => Math.max(most, line.length), 0);
}

function fold(text: string, split: (line: string) => string[], lead: string, screen: Screen, hang = ""): string[] {
  const room = Math.max(20, screen.width - lead.length);
  const lines = [];
  for (const whole of printable(text).replaceAll("\t", "  ").split("\n")) {
    let line = "";
    for (const piece of split(whole)) {
      if (line.trim() !== "" && (line + piece).trimEnd().length > room) {
        lines.push(line);
        line = hang;
      }
      line += piece;
    }
    lines.push(line);
  }
  return lines.map((line, index) => ((index === 0 ? lead : " ".repeat(lead.length)) + line).trimEnd());
}

function afterCommas(line: string, lineComment: string): string[] {
  // A string, a comment, or one character of anything else.
  const tokens = new RegExp(String.raw`(["'\x60])(?:\\.|(?!\1).)*\1|${lineComment}.*|, |.`, "gsu");
  const pieces = [""];
  for (const token of line.match(tokens) ?? []) {
    pieces[pieces.length - 1] += token;
    if (token === ", ") pieces.push("");
  }
  return pieces;
}
