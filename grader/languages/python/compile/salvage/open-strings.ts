// Three quotes that are never closed seem to be closed by the next three, and all below them is read inside out.
import { startOfLine, type Token } from "../../syntax/lexer.ts";
import type { Block } from "./blocks.ts";

/** One way to read a file. */
export interface Reading {
  tokens: Token[];
  blocks: Block[];
}

const MOST_TRIES = 12;
const DEFINITION = /^[ \t]*(?:async +)?(?:def|class) +\w+ *[(:]/gm;

/** Takes strings as never closed, for as long as that leaves less of the file broken. */
export function bestReading(text: string, read: (unclosed: number[]) => Reading): Reading {
  let [best, unclosed]: [Reading, number[]] = [read([]), []];
  const tried = new Set<number>();
  while (tried.size < MOST_TRIES) {
    const suspect = suspectsIn(text, best).find(({ start }) => !tried.has(start));
    if (!suspect) break;
    tried.add(suspect.start);
    const other = read([...unclosed, suspect.start]);
    if (endsAtDocstring(suspect) || lossOf(text, other) < lossOf(text, best))
      [best, unclosed] = [other, [...unclosed, suspect.start]];
  }
  return best;
}

/** The strings that hold a definition which is indented no further than they are, nearest to the first error first. */
function suspectsIn(text: string, { tokens, blocks }: Reading): Token[] {
  const broken = blocks.filter(({ error }) => error);
  if (broken.length === 0) return [];
  const widthOf = (line: string): number => line.search(/\S/);
  const suspects = tokens.filter(({ kind, text: inside, start, open }) => {
    if (kind !== "string" || open || start > broken.at(-1)!.lines.at(-1)!.end || !inside.includes("\n")) return false;
    const margin = widthOf(text.slice(startOfLine(text, start), start + 1));
    return inside.match(DEFINITION)?.some((line) => widthOf(line) <= margin);
  });
  const isAbove = ({ line }: Token): boolean => line <= broken[0].error!.line;
  return [...suspects.filter(isAbove).reverse(), ...suspects.filter((suspect) => !isAbove(suspect))];
}

/** Its closing quotes stand where a docstring would open. */
function endsAtDocstring({ text }: Token): boolean {
  const [header, last] = text.split("\n").slice(-2);
  return /^\s*def .*:\s*$/.test(header) && /^\s+r?("""|''')$/.test(last);
}

/** The broken statements and the definitions in them. Where those are as many, the fewer that compile the worse. */
function lossOf(text: string, { blocks }: Reading): number {
  const broken = blocks.filter(({ error }) => error);
  const lost = broken.flatMap(({ lines }) => text.slice(lines[0].start, lines.at(-1)!.end).match(DEFINITION) ?? []);
  return broken.length + lost.length + 1 / (blocks.length - broken.length + 2);
}
