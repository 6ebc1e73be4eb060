import { textOf } from "../text/read-source.ts";
import type { Limits } from "./suite.ts";
import { DISK_KB } from "./default-limits.ts";

/** As POSIX names them. Each runtime turns one into its language's own error. */
export type DiskFault = "ENOENT" | "EEXIST" | "EISDIR" | "ENOTDIR" | "ENOTEMPTY" | "ENOSPC";

export class DiskError extends Error {
  constructor(readonly code: DiskFault) {
    super(code);
  }
}

/** The folder in which code starts, and in which its own files seem to be. */
export const HOME = "/work";
export const MOST_DISK_ENTRIES = 200;
const LONGEST_PATH = 1000;

/** `bytes` is absent for a folder. */
interface Entry {
  path: string;
  bytes?: Uint8Array;
}

/** A whole path. As on Windows, "\" also parts folders. */
export function wholePath(path: string, from: string = HOME): string {
  const names: string[] = [];
  for (const name of (/^[/\\]/.test(path) ? path : `${from}/${path}`).split(/[/\\]/)) {
    if (name === "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return `/${names.join("/")}`;
}

/** As on most students' computers, letter case makes no other file. */
export const keyOfPath = (path: string): string => wholePath(path).toLowerCase();
const parentOf = (path: string): string => wholePath(`${path}/..`);

/** The files of one run, in memory. Its methods throw a DiskError. */
export class Disk {
  private readonly entries = new Map<string, Entry>([["/", { path: "/" }]]);
  private readonly room: number;

  constructor(files: Record<string, string>, { diskKB = DISK_KB }: Pick<Limits, "diskKB">) {
    this.room = diskKB * 1024;
    for (const folder of [HOME, "/tmp"]) this.makeFolder(folder);
    for (const [path, text] of Object.entries(files)) {
      this.makeFolders(parentOf(path));
      this.write(path, new TextEncoder().encode(text));
    }
  }

  kindOf(path: string): "file" | "folder" | undefined {
    const entry = this.entries.get(keyOfPath(path));
    return entry && (entry.bytes ? "file" : "folder");
  }

  read(path: string): Uint8Array {
    return this.find(path).bytes ?? fail("EISDIR");
  }

  /** Throws unless the file could grow to this size. */
  checkRoom(path: string, size: number): void {
    const own = this.entries.get(keyOfPath(path));
    let others = 0;
    for (const entry of this.entries.values()) if (entry !== own) others += entry.bytes?.length ?? 0;
    if (others + size > this.room) fail("ENOSPC");
  }

  /** The disk keeps `bytes` itself, and no copy. */
  write(path: string, bytes: Uint8Array): void {
    if (this.kindOf(path) === "folder") fail("EISDIR");
    this.checkRoom(path, bytes.length);
    (this.entries.get(keyOfPath(path)) ?? this.add(path)).bytes = bytes;
  }

  makeFolder(path: string): void {
    if (this.kindOf(path)) fail("EEXIST");
    this.add(path);
  }

  /** With all those above it that are missing. */
  makeFolders(path: string): void {
    if (path.length > LONGEST_PATH) fail("ENOENT");
    if (this.kindOf(path) === "folder") return;
    this.makeFolders(parentOf(path));
    this.makeFolder(path);
  }

  /** The names in a folder, in order. */
  list(path: string): string[] {
    if (this.find(path).bytes) fail("ENOTDIR");
    const key = keyOfPath(path);
    const inside = [...this.entries].filter(([other]) => other !== key && parentOf(other) === key);
    return inside.map(([, entry]) => entry.path.split("/").at(-1)!).sort();
  }

  /** A file, or an empty folder. */
  remove(path: string): void {
    if (!this.find(path).bytes && this.list(path).length > 0) fail("ENOTEMPTY");
    this.entries.delete(keyOfPath(path));
  }

  /** The text of every file, by its path from the folder in which code starts. */
  texts(): Record<string, string> {
    const files = [...this.entries.values()].filter(({ bytes }) => bytes);
    const short = (path: string): string => (path.startsWith(`${HOME}/`) ? path.slice(HOME.length + 1) : path);
    return Object.fromEntries(files.map(({ path, bytes }) => [short(path), textOf(bytes!)]));
  }

  private find(path: string): Entry {
    return (path !== "" && this.entries.get(keyOfPath(path))) || fail("ENOENT");
  }

  private add(path: string): Entry {
    if (path.length > LONGEST_PATH) fail("ENOENT");
    if (this.find(parentOf(path)).bytes) fail("ENOTDIR");
    if (this.entries.size >= MOST_DISK_ENTRIES) fail("ENOSPC");
    const entry = { path: wholePath(path) };
    this.entries.set(keyOfPath(path), entry);
    return entry;
  }
}

function fail(code: DiskFault): never {
  throw new DiskError(code);
}
