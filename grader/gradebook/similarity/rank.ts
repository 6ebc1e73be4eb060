/** Code that more than this share of the class has does not count. */
const COMMON_SHARE = 1 / 3;
/** However small the class, this many students may share code that still counts. */
const SMALLEST_CROWD = 3;
/** A pair must share this many fingerprints beyond the starter: a few short functions come out alike by chance. */
const MIN_SHARED = 50;
/** They must weigh this much too, so a pair needs a little rare code or a lot of less rare code. */
const MIN_EVIDENCE = 55;
const MIN_SCORE = 0.3;
/** How many holders of its fingerprints a file looks at, and how many of them it is scored against. */
const MAX_VISITS = 3000;
const MAX_PARTNERS = 6;

/** Two files by their indexes. `evidence` is the weight of the fingerprints that both have. */
export interface Match {
  a: number;
  b: number;
  score: number;
  evidence: number;
}

/**
 * Ranks pairs of files by the fingerprints that they share, a rare one weighing more than a frequent one.
 * dolos-core's own index scores every pair, which takes quadratic time. Here each file does a bounded amount of work.
 */
export class Ranking {
  /** For each fingerprint that counts, the files that have it. */
  readonly #holders = new Map<number, number[]>();
  readonly #maxHolders: number;
  readonly #files: Uint32Array[];

  constructor(files: Uint32Array[], provided: Set<number>) {
    files.forEach((prints, file) => {
      for (const print of prints) {
        const holders = this.#holders.get(print);
        if (holders) holders.push(file);
        else this.#holders.set(print, [file]);
      }
    });
    this.#maxHolders = Math.max(SMALLEST_CROWD, files.length * COMMON_SHARE);
    for (const [print, holders] of this.#holders) {
      if (provided.has(print) || holders.length > this.#maxHolders) this.#holders.delete(print);
    }
    this.#files = files.map((prints) => prints.filter((print) => !provided.has(print)));
  }

  counts(print: number): boolean {
    return this.#holders.has(print);
  }

  /** The pairs worth a look, the most alike first. */
  matches(): Match[] {
    const totals = this.#files.map((prints) => this.#weigh(prints));
    const matches = new Map<string, Match>();
    this.#files.forEach((prints, file) => {
      const own = new Set(prints);
      for (const partner of this.#likeliestPartners(file)) {
        const shared = this.#files[partner].filter((print) => own.has(print));
        const evidence = this.#weigh(shared);
        const score = (2 * evidence) / (totals[file] + totals[partner]);
        const [a, b] = [Math.min(file, partner), Math.max(file, partner)];
        if (shared.length < MIN_SHARED || evidence < MIN_EVIDENCE || score < MIN_SCORE) continue;
        matches.set(`${a} ${b}`, { a, b, score, evidence });
      }
    });
    return [...matches.values()].sort((x, y) => y.score - x.score || y.evidence - x.evidence || x.a - y.a || x.b - y.b);
  }

  /** The files that have most of this file's rarest fingerprints. */
  #likeliestPartners(file: number): number[] {
    const groups = Array.from(this.#files[file], (print) => this.#holders.get(print) ?? []);
    const votes = new Map<number, number>();
    let visits = 0;
    for (const holders of groups.sort((one, other) => one.length - other.length)) {
      if ((visits += holders.length) > MAX_VISITS) break;
      const weight = this.#weightOf(holders);
      for (const other of holders) if (other !== file) votes.set(other, (votes.get(other) ?? 0) + weight);
    }
    const ranked = [...votes].sort((one, other) => other[1] - one[1]);
    return ranked.slice(0, MAX_PARTNERS).map(([partner]) => partner);
  }

  #weigh(prints: Uint32Array): number {
    return prints.reduce((sum, print) => sum + this.#weightOf(this.#holders.get(print)), 0);
  }

  /** Highest for what one or two students have, and falling to nearly nothing at the cut-off. */
  #weightOf(holders: number[] | undefined): number {
    return holders ? Math.log(this.#maxHolders / Math.max(1, holders.length - 1)) : 0;
  }
}
