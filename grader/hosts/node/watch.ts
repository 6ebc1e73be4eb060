// Not chokidar, which either listens or polls. Listening misses every save on a drive that reports none. Its polling
// goes by size and time, so it misses a change of one letter where times are coarse, as on a memory stick.
import { type FSWatcher, readFileSync, watch } from "node:fs";
import { basename, dirname } from "node:path";
import pLimit from "p-limit";
import { findExtraFiles, type Wanted, whyMissing } from "./find-file.ts";
import { type Paths, readWork, type WorkFiles } from "./work-files.ts";

/** A save is often several writes and a rename. They are over when the folder has been quiet this long. */
const QUIET_MS = 25;
/** Network drives and some virtual machines report no changes, so the file is also looked at this often. */
const POLL_MS = 500;
/** In the middle of a save the file may be gone or locked. It is lost once this many polls in a row cannot read it. */
const POLLS_UNTIL_LOST = 3;

/**
 * Calls `onChange` at once, and whenever one of the files is saved or goes, until the returned function is called.
 * When the last of them goes, `onLost` is told why.
 */
export function watchWork(
  { paths, suite }: { paths: Paths; suite: Wanted },
  onChange: (files: WorkFiles) => void,
  onLost: (why: string) => void,
): () => void {
  const files = Object.fromEntries(Object.entries(readWork(paths, suite)).filter(([name]) => name in paths));
  // An extra file is watched from when it is first imported.
  const extraStops = new Map<string, () => void>();
  const tell = (): void => {
    const extra = Object.entries(findExtraFiles(paths, suite)).flatMap(([name, file]) => {
      if (!extraStops.has(file)) extraStops.set(file, watchSaves({ file, suite }, tellIfAny, tellIfAny));
      const bytes = read(file);
      return bytes instanceof Error ? [] : [[name, { name: basename(file), bytes }]];
    });
    onChange({ ...files, ...Object.fromEntries(extra) });
  };
  const tellIfAny = (): void => void (Object.keys(files).length > 0 && tell());
  const stops = Object.entries(paths).map(([wantedAs, file]) => {
    const save = (bytes: Buffer): void => {
      files[wantedAs] = { name: basename(file), bytes };
      tell();
    };
    const lose = (why: string): void => {
      if (!Object.hasOwn(files, wantedAs)) return;
      delete files[wantedAs];
      if (Object.keys(files).length > 0) tell();
      else onLost(why);
    };
    return watchSaves({ file, suite, wantedAs }, save, lose);
  });
  tell();
  return () => [...stops, ...extraStops.values()].forEach((stop) => stop());
}

/**
 * Calls `onSave` whenever the file holds other bytes than before, until the returned function is called. If the file
 * stays away, `onLost` is told why, and its return counts as a save.
 */
export function watchSaves(
  { file, suite, wantedAs }: { file: string; suite: Wanted; wantedAs?: string },
  onSave: (bytes: Buffer) => void,
  onLost: (why: string) => void,
): () => void {
  let known = read(file);
  let failedPolls = 0;
  let settling: NodeJS.Timeout | undefined;

  const look = (isPoll: boolean): void => {
    const found = read(file);
    if (found instanceof Error) {
      if (!isPoll || ++failedPolls !== POLLS_UNTIL_LOST) return;
      known = found;
      return onLost(
        found.code === "ENOENT"
          ? whyMissing(file, suite, wantedAs)
          : `${basename(file)} cannot be read (${found.code}).`,
      );
    }
    failedPolls = 0;
    if (known instanceof Buffer && known.equals(found)) return;
    known = found;
    onSave(found);
  };
  const lookSoon = (): void => {
    clearTimeout(settling);
    settling = setTimeout(look, QUIET_MS, false);
  };

  // The folder is watched, because an editor that saves by renaming replaces the file itself.
  const watcher = watchIfAble(dirname(file), lookSoon);
  const poll = setInterval(look, POLL_MS, true);
  return () => {
    watcher?.close();
    clearInterval(poll);
    clearTimeout(settling);
  };
}

/** A queue that runs one task at a time. An editor may save at every key, so of those that wait only the newest runs. */
export function newestOnly(): (task: () => Promise<void>) => void {
  const queue = pLimit(1);
  return (task) => {
    queue.clearQueue();
    void queue(task);
  };
}

/** WSL paths and mapped drives refuse to be watched. The poll still sees their saves. */
function watchIfAble(folder: string, onChange: () => void): FSWatcher | undefined {
  try {
    return watch(folder, onChange).on("error", onChange);
  } catch {
    return undefined;
  }
}

function read(file: string): Buffer | NodeJS.ErrnoException {
  try {
    return readFileSync(file);
  } catch (error) {
    return error as NodeJS.ErrnoException;
  }
}
