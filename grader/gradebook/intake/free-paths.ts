import { ATTEMPT_FILE } from "../store/attempts.ts";

/** Gives each file of an upload a path of its own. An archive can hold names that clash on a disk. */
export class FreePaths {
  /** By the path in lower case, since Windows and macOS do not tell cases apart. */
  readonly #taken = new Map<string, "file" | "folder">([[ATTEMPT_FILE, "file"]]);

  /** The wanted path, with a number before any name that is taken. Only folders can share a name. */
  claim(wanted: string[]): string[] {
    const path: string[] = [];
    for (const name of wanted) {
      const kind = path.length < wanted.length - 1 ? "folder" : "file";
      let free = name;
      for (let copy = 2; !this.#take([...path, free], kind); copy++) free = `${copy}~${name}`;
      path.push(free);
    }
    return path;
  }

  #take(path: string[], kind: "file" | "folder"): boolean {
    const key = path.join("/").toLowerCase();
    if (this.#taken.has(key)) return kind === "folder" && this.#taken.get(key) === "folder";
    this.#taken.set(key, kind);
    return true;
  }
}
