import { createReadStream, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { compareText } from "../lists.ts";

/** A file or a folder in a download, not yet read. */
export interface Entry {
  path: string[];
  /** Unpacked, in bytes. */
  size: number;
  /** Hands over the content piece by piece. A folder has none. */
  pour?: (take: (chunk: Uint8Array) => void) => Promise<void>;
  /** Where it is, if it is not in a zip. */
  onDisk?: string;
}

const LITTER =
  /^(node_modules|\.git|__MACOSX|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|\.directory|~\$.*|\.~lock\..*)$/i;

/** What operating systems and tools leave behind. It is nobody's work, and is passed over unread. */
export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

export function refuseLink(): Promise<never> {
  return Promise.reject(new Error("it is a link to another file"));
}

/** Everything in a folder, but litter and the folder `skip`. */
export function listFolder(folder: string, skip: string, above: string[] = []): Entry[] {
  const children = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isLitter(name));
  return children
    .sort((a, b) => compareText(a.name, b.name))
    .flatMap((child): Entry[] => {
      const path = [...above, child.name];
      const onDisk = join(folder, child.name);
      // A link at the top is the TA's. One further down is a student's, and could point at the solution.
      const followed = above.length === 0 || !child.isSymbolicLink();
      const stats = followed ? statSync(onDisk, { throwIfNoEntry: false }) : undefined;
      if (stats?.isFile()) return [fileEntry(onDisk, path, stats.size)];
      if (!stats?.isDirectory()) return [{ path, size: 0, pour: refuseLink }];
      return realpathSync.native(onDisk) === skip ? [] : [{ path, size: 0 }, ...listFolder(onDisk, skip, path)];
    });
}

/** Up to this size, one read is much quicker than a stream. */
const SMALL = 2 ** 20;

export function fileEntry(onDisk: string, path: string[], size: number): Entry {
  const pour: Entry["pour"] = async (take) => {
    if (size <= SMALL) return take(readFileSync(onDisk));
    for await (const chunk of createReadStream(onDisk, { highWaterMark: SMALL })) take(chunk);
  };
  return { path, size, onDisk, pour };
}

/** The text of a small entry, or nothing if it is large or damaged. */
export async function peek(entry: Entry): Promise<string> {
  const chunks: Uint8Array[] = [];
  if (entry.size <= SMALL) await entry.pour?.((chunk) => chunks.push(chunk)).catch(() => chunks.splice(0));
  return Buffer.concat(chunks).toString();
}
