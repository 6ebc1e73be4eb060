import type { SimilarPair } from "../../model/similarity.ts";
import { allPrints, findPassages, samplePrints } from "./prints.ts";
import { Ranking } from "./rank.ts";

/** Nobody reads further than this, unless the class is large: then one pair is listed for every few students. */
const MAX_PAIRS = 100;
const STUDENTS_PER_PAIR = 4;

/** The pairs of students whose own code is alike, highest score first. What is in a starter is nobody's own. */
export async function findSimilar(files: { id: string; text: string }[], starters: string[]): Promise<SimilarPair[]> {
  if (files.length < 2) return [];
  const { tokenize } = await import("./tokens.ts"); // It loads the compiler, which is slow.
  const sorted = files.toSorted((one, other) => (one.id < other.id ? -1 : 1));
  const ranking = new Ranking(
    sorted.map(({ text }) => samplePrints(tokenize(text))),
    new Set(starters.flatMap((starter) => allPrints(tokenize(starter)))),
  );
  const listed = ranking.matches().slice(0, Math.max(MAX_PAIRS, files.length / STUDENTS_PER_PAIR));
  return listed.map(({ a, b, score }) => ({
    a: sorted[a].id,
    b: sorted[b].id,
    score: Math.round(score * 1000) / 1000,
    // Reading these few files again costs less than keeping the whole class's tokens.
    passages: findPassages(tokenize(sorted[a].text), tokenize(sorted[b].text), (print) => ranking.counts(print)),
  }));
}
