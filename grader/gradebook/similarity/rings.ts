import { LinkedFiles } from "./linked.ts";
import { inBoth } from "./prints.ts";

/** Files that have this share of their fingerprints in common, rare or not, are near copies. */
const NEAR_COPY = 0.65;
/** Two files are compared if they agree on a whole band of MinHashes, as near copies nearly always do in some band. */
const [BANDS, HASHES_IN_BAND] = [40, 3];

export interface Rings {
  /** A ring is a set of files that near copies link. */
  members: LinkedFiles;
  links: [number, number][];
}

/** Finds near copies without asking how rare their code is, since a large ring's code is not rare. */
export function findRings(files: Uint32Array[], minShared: number): Rings {
  const rings: Rings = { members: new LinkedFiles(), links: [] };
  const areNear = (a: number, b: number): boolean => {
    const shared = inBoth(files[a], files[b]).length;
    return shared >= minShared && 2 * shared >= NEAR_COPY * (files[a].length + files[b].length);
  };
  for (let band = 0; band < BANDS; band++) {
    const latest = new Map<number, number>();
    files.forEach((prints, file) => {
      const key = bandOf(prints, band);
      const other = latest.get(key) ?? file;
      latest.set(key, file);
      if (rings.members.first(other) === rings.members.first(file) || !areNear(other, file)) return;
      rings.members.link(other, file);
      rings.links.push([other, file]);
    });
  }
  return rings;
}

/** Each MinHash is the least of the fingerprints, after they are scrambled in a way of its own. */
function bandOf(prints: Uint32Array, band: number): number {
  let key = 0;
  for (let hash = 0; hash < HASHES_IN_BAND; hash++) {
    const salt = scramble(1 + band * HASHES_IN_BAND + hash);
    let least = 2 ** 31 - 1;
    for (let at = 0; at < prints.length; at++) least = Math.min(least, scramble(prints[at] ^ salt));
    key = scramble(key ^ least);
  }
  return key;
}

function scramble(value: number): number {
  const mixed = Math.imul(value, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}
