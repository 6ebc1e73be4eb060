import { DozenError } from "../../core/model/errors.ts";
import { list } from "../../core/text/words.ts";

/** The levels that a game's page lists in `<meta name="levels" content="easy hard">`. */
export function levelsIn(html: string): string[] {
  const meta = /<meta\s[^>]*name\s*=\s*["']?levels\b[^>]*>/i.exec(html)?.[0] ?? "";
  const content = /content\s*=\s*["']([^"']*)/i.exec(meta)?.[1] ?? "";
  return content.match(/[^\s,]+/g) ?? [];
}

/** The level that was asked for, as the page spells it. */
export function findLevel(asked: string, levels: string[]): string {
  const level = levels.find((name) => name.toLowerCase() === asked.toLowerCase());
  if (level) return level;
  if (levels.length === 0) throw new DozenError(`This game has no levels. Start it again without "${asked}".`);
  throw new DozenError(`This game has no level called "${asked}". Choose ${list(levels, "or")}.`);
}
