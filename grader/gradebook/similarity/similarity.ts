import type { ShownFile } from "../../core/model/shown-files.ts";
import type { Passage, SimilarPair, Unit } from "../../core/model/similarity.ts";
import { compareText, groupBy } from "../lists.ts";
import { listPairs } from "./groups.ts";
import { allPrints, findPassages, samplePrints } from "./prints.ts";
import { type Prints, Ranking } from "./rank.ts";
import { nodeHost } from "../../hosts/node/host.ts";
import { languageOf } from "../../languages/languages.ts";

/** Nobody reads further than this, unless the class is large: then one pair is listed for every few students. */
const MAX_PAIRS = 100;
const STUDENTS_PER_PAIR = 4;

/** One of a student's files of code. */
type Text = Pick<ShownFile, "file" | "text">;

/**
 * The pairs of students whose own code is alike, in whichever of their files, highest score first. What is in a starter
 * is nobody's own. `main` is the name that was asked for, which tells the language.
 */
export async function findSimilar(
  students: { id: string; files: Text[] }[],
  starters: string[],
  main?: string,
): Promise<SimilarPair[]> {
  if (students.length < 2) return [];
  // This loads the compiler, which is slow.
  const tokenize = (await languageOf(main).load(nodeHost)).tokenizer(starters);
  const read = (files: Text[]): Code => {
    const split = files.map(({ file, text }) => ({ file, ...tokenize(text).split() }));
    const units = (kind: keyof Code): Unit[] =>
      split.flatMap((each) => each[kind].map((unit) => ({ ...unit, file: each.file })));
    return { live: units("live"), dead: units("dead") };
  };
  const unitsOf = (files: Text[]): Unit[] => Object.values(read(files)).flat();
  const provided = new Set(starters.flatMap((text) => allPrints([...tokenize(text).all(), ...unitsOf([{ text }])])));
  const spell = (text: string): string =>
    JSON.stringify(
      tokenize(text)
        .all()
        .map(({ tokens }) => tokens),
    );
  const untouched = new Set(["", ...starters].map(spell));

  const sorted = students.toSorted((one, other) => compareText(one.id, other.id));
  const contentOf = (at: number): string => sorted[at].files.map(({ file = "", text }) => file + text).join("\0");
  const identical = [...groupBy(sorted.keys(), contentOf).values()].filter(
    ([at, copy]) => copy !== undefined && sorted[at].files.some(({ text }) => !untouched.has(spell(text))),
  );
  const ranking = new Ranking(sorted.map(({ files }) => printsOf(read(files), provided)));
  const listed = listPairs(identical, ranking.matches(), Math.max(MAX_PAIRS, students.length / STUDENTS_PER_PAIR));
  return listed.map(({ a, b, score, identical, group }) => ({
    a: sorted[a].id,
    b: sorted[b].id,
    score: Math.round(score * 1000) / 1000,
    identical,
    group,
    // Reading these few files again costs less than keeping the whole class's tokens.
    passages: identical
      ? sorted[a].files.map(wholeFile)
      : findPassages(unitsOf(sorted[a].files), unitsOf(sorted[b].files), (print) => ranking.counts(print)),
  }));
}

type Code = Record<"live" | "dead", Unit[]>;

function printsOf(code: Code, provided: Set<number>): Prints {
  const own = (units: Unit[]): Uint32Array => samplePrints(units).filter((print) => !provided.has(print));
  const live = new Set(own(code.live));
  const dead = new Set(own(code.dead).filter((print) => !live.has(print)));
  return { all: Uint32Array.from([...live, ...dead]).sort(), dead };
}

function wholeFile({ file, text }: Text): Passage {
  const lines = text.trimEnd().split("\n").length;
  return { a: [1, lines], b: [1, lines], aFile: file, bFile: file };
}
