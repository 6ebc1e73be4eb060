import { inBoth } from "./prints.ts";
import { findRings, type Rings } from "./rings.ts";

/** Code that more than this share of the class has does not count. */
const COMMON_SHARE = 1 / 3;
/** However small the class, this many students may share code that still counts. */
const SMALLEST_CROWD = 3;
/** A pair must share this many fingerprints beyond the starter: a few short functions come out alike by chance. */
const MIN_SHARED = 50;
/** They must weigh this much too, so a pair needs a little rare code or a lot of less rare code. */
const MIN_EVIDENCE = 55;
const MIN_SCORE = 0.3;
/** The longer file of a pair counts as at most this many times the shorter, so that padding cannot hide a copy. */
const MAX_LENGTH_RATIO = 3;
/** How many holders of its fingerprints a file looks at, and how many of them it is scored against. */
const MAX_VISITS = 3000;
const MAX_PARTNERS = 6;
/** A ring of more than this share of the class, and more than this many, has code that the class was given. */
const [GIVEN_SHARE, GIVEN_CROWD] = [3 / 4, 10];

/** A file's fingerprints, less the starter's. */
export interface Prints {
  all: Uint32Array;
  /** Those that only its dead code has. They count if the other file has them too, and are otherwise passed over. */
  dead: Set<number>;
}

/** Two files by their indexes. `evidence` is the weight of the fingerprints that both have. */
export interface ScoredPair {
  a: number;
  b: number;
  score: number;
  evidence: number;
  /** They are of one ring. */
  inRing: boolean;
}

/**
 * Ranks pairs of files by the fingerprints that they share, a rare one weighing more than a frequent one.
 * dolos-core's own index scores every pair, which takes quadratic time. Here each file does a bounded amount of work.
 */
export class Ranking {
  /** For each fingerprint that counts, the files that have it and what it weighs. */
  readonly #counted = new Map<number, { holders: number[]; weight: number }>();
  readonly #rings: Rings;

  constructor(private readonly files: Prints[]) {
    const live = files.map(({ all, dead }) => (dead.size > 0 ? all.filter((print) => !dead.has(print)) : all));
    this.#rings = findRings(live, MIN_SHARED);
    const holdersOf = new Map<number, number[]>();
    files.forEach(({ all }, file) => {
      for (const print of all) if (!holdersOf.get(print)?.push(file)) holdersOf.set(print, [file]);
    });
    const maxHeads = Math.max(SMALLEST_CROWD, this.#headCount([...files.keys()]) * COMMON_SHARE);
    for (const [print, holders] of holdersOf) {
      const heads = this.#headCount(holders);
      // Highest for what one or two students have, and falling to nearly nothing at the cut-off.
      const weight = Math.log(maxHeads / Math.max(1, heads - 1));
      if (heads <= maxHeads) this.#counted.set(print, { holders, weight });
    }
  }

  counts(print: number): boolean {
    return this.#counted.has(print);
  }

  /** The pairs worth a look, the most alike first. */
  matches(): ScoredPair[] {
    const { files } = this;
    const { members } = this.#rings;
    const totals = files.map(({ all, dead }) => this.#weigh([...all].filter((print) => !dead.has(print))));
    const matches = this.#candidates().flatMap(([a, b]): ScoredPair[] => {
      const shared = inBoth(files[a].all, files[b].all);
      const evidence = this.#weigh(shared);
      if (shared.length < MIN_SHARED || evidence < MIN_EVIDENCE) return [];
      const [shorter, longer] = [a, b]
        .map((file) => totals[file] + this.#weigh(shared.filter((print) => files[file].dead.has(print))))
        .sort((x, y) => x - y);
      const score = (2 * evidence) / (shorter + Math.min(longer, MAX_LENGTH_RATIO * shorter));
      return score < MIN_SCORE ? [] : [{ a, b, score, evidence, inRing: members.first(a) === members.first(b) }];
    });
    return matches.sort((x, y) => y.score - x.score || y.evidence - x.evidence || x.a - y.a || x.b - y.b);
  }

  /** A ring counts as two students however large it is, or its own size would make its code pass for common. */
  #headCount(files: number[]): number {
    const { members } = this.#rings;
    const largestRing = Math.max(GIVEN_CROWD, this.files.length * GIVEN_SHARE);
    const met = new Map<number, number>();
    return files.filter((file) => {
      const size = members.size(file);
      if (size <= 2 || size > largestRing) return true;
      const ring = members.first(file);
      met.set(ring, (met.get(ring) ?? 0) + 1);
      return met.get(ring)! <= 2;
    }).length;
  }

  /** The pairs to score, each once. */
  #candidates(): number[][] {
    const { members, links } = this.#rings;
    const partners = [...this.files.keys()].flatMap((file) =>
      [members.first(file), ...this.#likeliestPartners(file)].map((partner) => [file, partner]),
    );
    const pairs = [...links, ...partners].filter(([a, b]) => a !== b).map((pair) => pair.toSorted((x, y) => x - y));
    return [...new Map(pairs.map((pair) => [pair.join(), pair])).values()];
  }

  /** The files that have most of this file's rarest fingerprints. */
  #likeliestPartners(file: number): number[] {
    const prints = [...this.files[file].all].flatMap((print) => this.#counted.get(print) ?? []);
    const votes = new Map<number, number>();
    let visits = 0;
    for (const { holders, weight } of prints.sort((one, other) => one.holders.length - other.holders.length)) {
      if ((visits += holders.length - 1) > MAX_VISITS) break;
      for (const other of holders) if (other !== file) votes.set(other, (votes.get(other) ?? 0) + weight);
    }
    const ranked = [...votes].sort((one, other) => other[1] - one[1]);
    return ranked.slice(0, MAX_PARTNERS).map(([partner]) => partner);
  }

  #weigh(prints: number[]): number {
    return prints.reduce((sum, print) => sum + (this.#counted.get(print)?.weight ?? 0), 0);
  }
}
