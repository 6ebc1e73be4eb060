import { WinnowFilter } from "@dodona/dolos-core";
import type { Lines, Passage, Unit } from "../../core/model/similarity.ts";
import { compareText } from "../lists.ts";

/** A fingerprint is the hash of this many tokens in a row: about one line of code. */
const TOKENS_IN_PRINT = 12;
/** Of this many neighbouring fingerprints, at least one is kept. */
const WINDOW = 3;
/** A passage is sought at no more than this many repeats of one fingerprint, so that a repetitive file stays quick. */
const MAX_REPEATS = 8;

const sample = new WinnowFilter(TOKENS_IN_PRINT, WINDOW);
const every = new WinnowFilter(TOKENS_IN_PRINT, 1);

/** A sample of a file's fingerprints, each once. Equal code gives an equal sample wherever it stands. */
export function samplePrints(units: Unit[]): Uint32Array {
  const hashes = units.flatMap(({ tokens }) => sample.fingerprints(tokens).map(({ hash }) => hash));
  return Uint32Array.from(new Set(hashes)).sort();
}

export function allPrints(units: Unit[]): number[] {
  return units.flatMap(({ tokens }) => every.fingerprints(tokens).map(({ hash }) => hash));
}

/** The fingerprints that two samples share. Samples are sorted. */
export function inBoth(one: Uint32Array, other: Uint32Array): number[] {
  const shared: number[] = [];
  for (let here = 0, there = 0; here < one.length; here++) {
    while (there < other.length && other[there] < one[here]) there++;
    if (other[there] === one[here]) shared.push(one[here]);
  }
  return shared;
}

interface Position {
  unit: Unit;
  start: number;
}

/** The runs of equal tokens in two files that hold a fingerprint that counts, in the order of the first file. */
export function findPassages(a: Unit[], b: Unit[], counts: (hash: number) => boolean): Passage[] {
  const placesInB = new Map<number, Position[]>();
  for (const unit of b) {
    for (const { hash, start } of sample.fingerprints(unit.tokens)) {
      const places = placesInB.get(hash) ?? [];
      if (counts(hash) && places.length < MAX_REPEATS) placesInB.set(hash, [...places, { unit, start }]);
    }
  }
  const runs = a.flatMap((unit) => runsIn(unit, placesInB));
  return withoutOverlaps(runs).sort(
    (one, other) => compareText(one.aFile ?? "", other.aFile ?? "") || one.a[0] - other.a[0] || one.b[0] - other.b[0],
  );
}

interface Run extends Passage {
  tokens: number;
  /** The first token after it, in its unit of the first file. */
  end: number;
}

function runsIn(unit: Unit, placesInB: Map<number, Position[]>): Run[] {
  const runs: Run[] = [];
  for (const { hash, start, stop } of sample.fingerprints(unit.tokens)) {
    if (stop < (runs.at(-1)?.end ?? 0)) continue;
    const found = (placesInB.get(hash) ?? []).map((place) => grow({ unit, start }, place));
    const [longest] = found.sort((one, other) => other.tokens - one.tokens);
    if (longest?.tokens >= TOKENS_IN_PRINT) runs.push(longest);
  }
  return runs;
}

/** The whole run of equal tokens around two places. */
function grow(a: Position, b: Position): Run {
  const equalAt = (offset: number): boolean => {
    const token = a.unit.tokens[a.start + offset];
    return token !== undefined && token === b.unit.tokens[b.start + offset];
  };
  let [first, after] = [0, 0];
  while (equalAt(first - 1)) first--;
  while (equalAt(after)) after++;
  const linesOf = ({ unit, start }: Position): Lines => [unit.lines[start + first], unit.lines[start + after - 1]];
  const files = { aFile: a.unit.file, bFile: b.unit.file };
  return { a: linesOf(a), b: linesOf(b), ...files, tokens: after - first, end: a.start + after };
}

/** Leaves out a run that lies, in either file, within a longer one. */
function withoutOverlaps(runs: Run[]): Passage[] {
  const within = (inner: Lines, outer: Lines): boolean => inner[0] >= outer[0] && inner[1] <= outer[1];
  const kept: Passage[] = [];
  for (const { a, b, aFile, bFile } of runs.sort((one, other) => other.tokens - one.tokens)) {
    const covers = (longer: Passage): boolean =>
      (aFile === longer.aFile && within(a, longer.a)) || (bFile === longer.bFile && within(b, longer.b));
    if (!kept.some(covers)) kept.push({ a, b, aFile, bFile });
  }
  return kept;
}
