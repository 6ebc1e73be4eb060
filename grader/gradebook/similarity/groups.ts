import { groupBy } from "../lists.ts";
import { LinkedFiles } from "./linked.ts";
import type { ScoredPair } from "./rank.ts";

/** Every pair of a group up to this size is listed. Of a larger one, only enough pairs to link its members. */
const SMALL_GROUP = 4;

export interface Listed extends Pick<ScoredPair, "a" | "b" | "score"> {
  identical?: true;
  group?: number;
}

/**
 * The pairs to list. `identical` holds the sets of equal files, which are always listed. `matches` are in order, and at
 * most `most` of them are listed, a whole group counting as one.
 */
export function listPairs(identical: number[][], matches: ScoredPair[], most: number): Listed[] {
  const equal = identical.flatMap((files) =>
    files
      .slice(0, files.length > SMALL_GROUP ? 1 : undefined)
      .flatMap((a, at) => files.slice(at + 1).map((b): Listed => ({ a, b, score: 1, identical: true }))),
  );
  const sameFile = new Map(identical.flatMap((files) => files.map((file) => [file, files[0]])));
  const others = matches.filter(({ a, b }) => (sameFile.get(a) ?? a) !== (sameFile.get(b) ?? b));
  const groups = new LinkedFiles();
  const links = new Set([...equal, ...others.filter(({ inRing }) => inRing)].filter(({ a, b }) => groups.link(a, b)));

  const firsts = ({ a, b }: Listed): number[] => [groups.first(a), groups.first(b)].sort((x, y) => x - y);
  const entries = [...groupBy<Listed>([...equal, ...others], (pair) => firsts(pair).join()).values()];
  const listed = entries.slice(0, entries.filter(([{ identical }]) => identical).length + most);
  let number = 0;
  const pairs = listed.flatMap((entry): Listed[] => {
    const [a, b] = firsts(entry[0]);
    // A file that is like a group is listed once, with the member that it is most like.
    if (a !== b || groups.size(a) === 2) return [entry[0]];
    const group = ++number;
    return entry.filter((pair) => links.has(pair) || groups.size(a) <= SMALL_GROUP).map((pair) => ({ ...pair, group }));
  });
  return pairs.sort((one, other) => other.score - one.score);
}
