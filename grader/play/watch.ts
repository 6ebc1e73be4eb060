import { readFileSync, watch } from "node:fs";
import { dirname } from "node:path";

/** A save is often several writes and a rename. They are over when the folder has been quiet this long. */
const QUIET_MS = 25;
/** Network drives and some virtual machines report no changes, so the file is also looked at this often. */
const POLL_MS = 1000;

/**
 * Calls `onSave` whenever the file holds other bytes than before, until the returned function is called.
 * It watches the folder, because an editor that saves by renaming replaces the file itself.
 */
export function watchSaves(file: string, onSave: (bytes: Buffer) => void): () => void {
  let known = readIfThere(file);
  let settling: NodeJS.Timeout | undefined;

  const look = (): void => {
    const bytes = readIfThere(file);
    if (!bytes || known?.equals(bytes)) return;
    known = bytes;
    onSave(bytes);
  };
  const lookSoon = (): void => {
    clearTimeout(settling);
    settling = setTimeout(look, QUIET_MS);
  };

  const watcher = watch(dirname(file), lookSoon).on("error", lookSoon);
  const poll = setInterval(look, POLL_MS);
  return () => {
    watcher.close();
    clearInterval(poll);
    clearTimeout(settling);
  };
}

/** A queue that runs one task at a time. An editor may save at every key, so of those that wait only the newest runs. */
export function newestOnly(): (task: () => Promise<void>) => void {
  let newest: unknown;
  let running = Promise.resolve();
  return (task) => {
    newest = task;
    running = running.then(() => (task === newest ? task() : undefined));
  };
}

/** In the middle of a save the file may be gone or locked. The next look finds it. */
function readIfThere(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch {
    return undefined;
  }
}
