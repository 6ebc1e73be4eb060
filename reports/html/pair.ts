import { groupBy } from "../../grader/core/model/group-by.ts";
import type { Lines, SimilarPair } from "../../grader/core/model/similarity.ts";
import type { Notation } from "../../grader/core/ports.ts";
import { type Line, listing } from "../view/listing.ts";

/** The class page holds many pairs, so it shows only so much of each. */
const MOST_PASSAGES = 30;
const MOST_LINES = 120;

/** The file of the student with this id, under their name. */
export type FileOf = (id: string) => { name: string; text: string };

export interface SideBySide {
  names: [string, string];
  passages: { a: Line[]; b: Line[] }[];
  /** There is more than is shown. */
  cut: boolean;
}

/** The matching passages of a pair, each beside its match, wherever the two stand in their files. */
export function sideBySide({ passages, ...pair }: SimilarPair, fileOf: FileOf, notation: Notation): SideBySide {
  const [a, b] = [pair.a, pair.b].map(fileOf);
  const [linesOfA, linesOfB] = [a, b].map(({ text }) => listing(text, notation).lines);
  const excerpt = (lines: Line[], [from, to]: Lines): Line[] => lines.slice(from - 1, to).slice(0, MOST_LINES);
  const isLong = ([from, to]: Lines): boolean => to - from >= MOST_LINES;
  return {
    names: [a.name, b.name],
    passages: passages
      .slice(0, MOST_PASSAGES)
      .map((passage) => ({ a: excerpt(linesOfA, passage.a), b: excerpt(linesOfB, passage.b) })),
    cut: passages.length > MOST_PASSAGES || passages.some((passage) => isLong(passage.a) || isLong(passage.b)),
  };
}

/** The pairs of each group of copies together, and every other pair alone. */
export function linked<Pair extends Pick<SimilarPair, "group">>(pairs: Pair[]): Pair[][] {
  return [...groupBy(pairs, (pair) => pair.group ?? pair).values()];
}
