import { groupBy } from "../../grader/core/model/group-by.ts";
import { filesIn, type ShownFiles } from "../../grader/core/model/shown-files.ts";
import type { Lines, SimilarPair } from "../../grader/core/model/similarity.ts";
import type { Notation } from "../../grader/core/ports.ts";
import { type Line, type Listing, listing } from "../view/listing.ts";

/** The class page holds many pairs, so it shows only so much of each. */
const MOST_PASSAGES = 30;
const MOST_LINES = 120;

/** The files of the student with this id, under their name. */
export type FilesOf = (id: string) => { name: string; files: ShownFiles };

/** `file` is set where the student has several. */
interface Excerpt {
  file: string | undefined;
  lines: Line[];
}

export interface SideBySide {
  names: [string, string];
  passages: { a: Excerpt; b: Excerpt }[];
  /** There is more than is shown. */
  cut: boolean;
}

/** The matching passages of a pair, each beside its match, wherever the two stand in their files. */
export function sideBySide(
  { passages, ...pair }: SimilarPair,
  filesOf: FilesOf,
  notation: Notation,
  colour = (plain: Listing): Listing => plain,
): SideBySide {
  const [a, b] = [pair.a, pair.b].map(filesOf);
  const hasSeveral = [a, b].some(({ files }) => files.otherFiles);
  const [excerptOfA, excerptOfB] = [a, b].map(({ files }) => {
    const listings = new Map(filesIn(files).map((each) => [each.file, colour(listing(each, notation))]));
    return (file: string | undefined, [from, to]: Lines): Excerpt => {
      const { name, lines = [] } = listings.get(file) ?? {};
      return { file: hasSeveral ? name : undefined, lines: lines.slice(from - 1, to).slice(0, MOST_LINES) };
    };
  });
  const isLong = ([from, to]: Lines): boolean => to - from >= MOST_LINES;
  return {
    names: [a.name, b.name],
    passages: passages
      .slice(0, MOST_PASSAGES)
      .map(({ a, b, aFile, bFile }) => ({ a: excerptOfA(aFile, a), b: excerptOfB(bFile, b) })),
    cut: passages.length > MOST_PASSAGES || passages.some((passage) => isLong(passage.a) || isLong(passage.b)),
  };
}

/** The pairs of each group of copies together, and every other pair alone. */
export function linked<Pair extends Pick<SimilarPair, "group">>(pairs: Pair[]): Pair[][] {
  return [...groupBy(pairs, (pair) => pair.group ?? pair).values()];
}
