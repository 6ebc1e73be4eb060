import type { SimilarPair } from "../grader/model/similarity.ts";
import { type Line, listing } from "./listing.ts";

/** The class page holds many pairs, so it shows less of a very long file than a report does. */
const MOST_LINES = 600;

interface PairLine extends Line {
  matches: boolean;
  /** The passages that begin here, each with its lines in the other file. */
  begins: { passage: number; from: number; to: number }[];
}

/** A file, under the name of its student. */
export interface NamedFile {
  name: string;
  text: string;
}

export interface Side {
  name: string;
  lines: PairLine[];
  leftOut: number;
}

/** Both files of a similar pair, with the matching passages numbered alike in each. */
export function sideBySide({ passages }: SimilarPair, files: Record<"a" | "b", NamedFile>): Side[] {
  const sideOf = (own: "a" | "b", other: "a" | "b"): Side => {
    const { lines, leftOut } = listing(files[own].text, MOST_LINES);
    const marked = lines.map((line): PairLine => ({ ...line, matches: false, begins: [] }));
    passages.forEach((passage, index) => {
      const covered = marked.slice(passage[own][0] - 1, passage[own][1]);
      for (const line of covered) line.matches = true;
      covered[0]?.begins.push({ passage: index + 1, from: passage[other][0], to: passage[other][1] });
    });
    return { name: files[own].name, lines: marked, leftOut };
  };
  return [sideOf("a", "b"), sideOf("b", "a")];
}
