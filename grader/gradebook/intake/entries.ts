import { createReadStream, type Dirent, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Limits } from "../../core/model/suite.ts";
import { textOf } from "../../core/text/read-source.ts";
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
  /** Why it is not to be read. It completes a sentence that starts with the name. */
  problem?: string;
}

const LITTER =
  /^(node_modules|site-packages|\.git|__MACOSX|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|\.directory|~\$.*|\.~lock\..*)$/i;

/** What operating systems and tools leave behind. It is nobody's work, and is passed over unread. */
export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

/** The names in an archive's path. Those that would lead out of the archive are left out. */
export function splitPath(path: string): string[] {
  return path.split(/[\\/]/).filter((name) => !/^(\.{0,2}|[a-z]:)$/i.test(name));
}

/** What is kept of a path that is too long: enough of its start to tell whose it is, and the file's ending. */
const [KEPT_START, KEPT_END, KEPT_FOLDERS] = [200, 20, 8];

/** An entry whose path is too long is refused and gets a short one, so that no later step is slowed by it. */
export function shortened(entries: Entry[], { pathLength }: Limits): Entry[] {
  const shorten = (name: string): string =>
    name.length > KEPT_START + KEPT_END ? `${name.slice(0, KEPT_START)}…${name.slice(-KEPT_END)}` : name;
  return entries.map((entry) => {
    if (entry.path.join("/").length <= pathLength) return entry;
    const path = [...entry.path.slice(0, -1).slice(0, KEPT_FOLDERS), entry.path.at(-1)!].map(shorten);
    return { ...entry, path, problem: tooLong(pathLength) };
  });
}

export function tooLong(pathLength: number): string {
  return `has a name or a path longer than the limit of ${pathLength} characters (pathLength)`;
}

export function refuseLink(): Promise<never> {
  return Promise.reject(new Error("it is a link to another file"));
}

/** Everything in a folder, but litter and the folder `skip`. What cannot be read fails when it is poured. */
export function listFolder(folder: string, skip: string, above: string[] = []): Entry[] {
  const children = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isLitter(name));
  return children
    .sort((a, b) => compareText(a.name, b.name))
    .flatMap((child) => {
      const path = [...above, child.name];
      try {
        return listChild(child, join(folder, child.name), skip, path);
      } catch (error) {
        const pour = (): Promise<never> => Promise.reject(error);
        // A file stands in for what the folder holds, so that its student does not seem to have handed in nothing.
        return [{ path: child.isDirectory() ? [...path, `${child.name}/`] : path, size: 0, pour }];
      }
    });
}

function listChild(child: Dirent, onDisk: string, skip: string, path: string[]): Entry[] {
  // A link at the top is the TA's. One further down is a student's, and could point at the solution.
  const followed = path.length === 1 || !child.isSymbolicLink();
  const stats = followed ? statSync(onDisk) : undefined;
  if (stats?.isFile()) return [fileEntry(onDisk, path, stats.size)];
  if (!stats?.isDirectory()) return [{ path, size: 0, pour: refuseLink }];
  return realpathSync.native(onDisk) === skip ? [] : [{ path, size: 0 }, ...listFolder(onDisk, skip, path)];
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
  return textOf(Buffer.concat(chunks));
}
