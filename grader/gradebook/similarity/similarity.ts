import type { Passage, SimilarPair, Unit } from "../../core/model/similarity.ts";
import { groupBy } from "../lists.ts";
import { listPairs } from "./groups.ts";
import { allPrints, findPassages, samplePrints } from "./prints.ts";
import { type Prints, Ranking } from "./rank.ts";
import { nodeHost } from "../../hosts/node/host.ts";
import { languageOf } from "../../languages/languages.ts";

/** Nobody reads further than this, unless the class is large: then one pair is listed for every few students. */
const MAX_PAIRS = 100;
const STUDENTS_PER_PAIR = 4;

/** The pairs of students whose own code is alike, highest score first. What is in a starter is nobody's own.
 * `file` is the name that was asked for, which tells the language. */
export async function findSimilar(
  files: { id: string; text: string }[],
  starters: string[],
  file?: string,
): Promise<SimilarPair[]> {
  if (files.length < 2) return [];
  // This loads the compiler, which is slow.
  const tokenize = (await languageOf(file).load(nodeHost)).tokenizer(starters);
  const read = (text: string): Code => tokenize(text).split();
  const unitsOf = (text: string): Unit[] => Object.values(read(text)).flat();
  const provided = new Set(starters.flatMap((starter) => allPrints([...tokenize(starter).all(), ...unitsOf(starter)])));
  const spell = (text: string): string =>
    JSON.stringify(
      tokenize(text)
        .all()
        .map(({ tokens }) => tokens),
    );
  const untouched = new Set(["", ...starters].map(spell));

  const sorted = files.toSorted((one, other) => (one.id < other.id ? -1 : 1));
  const identical = [...groupBy(sorted.keys(), (file) => sorted[file].text).values()].filter(
    ([file, copy]) => copy !== undefined && !untouched.has(spell(sorted[file].text)),
  );
  const ranking = new Ranking(sorted.map(({ text }) => printsOf(read(text), provided)));
  const listed = listPairs(identical, ranking.matches(), Math.max(MAX_PAIRS, files.length / STUDENTS_PER_PAIR));
  return listed.map(({ a, b, score, identical, group }) => ({
    a: sorted[a].id,
    b: sorted[b].id,
    score: Math.round(score * 1000) / 1000,
    identical,
    group,
    // Reading these few files again costs less than keeping the whole class's tokens.
    passages: identical
      ? [wholeFile(sorted[a].text)]
      : findPassages(unitsOf(sorted[a].text), unitsOf(sorted[b].text), (print) => ranking.counts(print)),
  }));
}

type Code = Record<"live" | "dead", Unit[]>;

function printsOf(code: Code, provided: Set<number>): Prints {
  const own = (units: Unit[]): Uint32Array => samplePrints(units).filter((print) => !provided.has(print));
  const live = new Set(own(code.live));
  const dead = new Set(own(code.dead).filter((print) => !live.has(print)));
  return { all: Uint32Array.from([...live, ...dead]).sort(), dead };
}

function wholeFile(text: string): Passage {
  const lines = text.trimEnd().split("\n").length;
  return { a: [1, lines], b: [1, lines] };
}
