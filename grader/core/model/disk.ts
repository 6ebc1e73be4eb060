import { textOf } from "../text/read-source.ts";
import { DISK_KB } from "./default-limits.ts";

/** As POSIX names them. Each runtime turns one into its language's own error. */
export type DiskFault = "ENOENT" | "EEXIST" | "EISDIR" | "ENOTDIR" | "ENOTEMPTY" | "ENOSPC" | "EINVAL";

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
  /** `bytes`, with room to grow after them. */
  spare?: Uint8Array;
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
/** Whether a path is that of this file or folder, or of something in it. */
export const isAtOrUnder = (path: string, place: string): boolean =>
  `${keyOfPath(path)}/`.startsWith(keyOfPath(place).replace(/\/?$/, "/"));

/** The files of one run, in memory. Its methods throw a DiskError. */
export class Disk {
  private readonly entries = new Map<string, Entry>([["/", { path: "/" }]]);
  private readonly room: number;

  constructor(files: Record<string, string>, { diskKB = DISK_KB }: { diskKB?: number }) {
    this.room = diskKB * 1024;
    for (const folder of [HOME, "/tmp"]) this.makeFolder(folder);
    for (const [path, text] of Object.entries(files)) this.put(path, new TextEncoder().encode(text));
  }

  copy(): Disk {
    const copy = new Disk({}, { diskKB: this.room / 1024 });
    copy.entries.clear();
    for (const [key, { path, bytes }] of this.entries)
      copy.entries.set(key, { path, bytes: bytes && new Uint8Array(bytes) });
    return copy;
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
    Object.assign(this.entries.get(keyOfPath(path)) ?? this.add(path), { bytes, spare: undefined });
  }

  /** Writes a file, with the folders that it needs. */
  put(path: string, bytes: Uint8Array): void {
    this.makeFolders(parentOf(path));
    this.write(path, bytes);
  }

  /** Cuts a file short, or fills it up with zeros. Growing by a little at a time is cheap. */
  resize(path: string, size: number): void {
    const old = this.read(path);
    this.checkRoom(path, size);
    const entry = this.find(path);
    if (!entry.spare || size < old.length || size > entry.spare.length) {
      entry.spare = new Uint8Array(2 * size);
      entry.spare.set(old.subarray(0, size));
    }
    entry.bytes = entry.spare.subarray(0, size);
  }

  writeAt(path: string, position: number, bytes: Uint8Array): void {
    if (position + bytes.length > this.read(path).length) this.resize(path, position + bytes.length);
    this.read(path).set(bytes, position);
  }

  /** Renames a file, or a folder with all that is in it. It takes the place of a file, or of an empty folder. */
  move(from: string, to: string): void {
    const { path: start, bytes } = this.find(from);
    if (to.length > LONGEST_PATH) fail("ENOENT");
    if (this.find(parentOf(to)).bytes) fail("ENOTDIR");
    const moved = [...this.entries].filter(([key]) => isAtOrUnder(key, from));
    if (keyOfPath(to) !== keyOfPath(from)) {
      if (isAtOrUnder(to, from)) fail("EINVAL");
      if (this.kindOf(to) === (bytes ? "folder" : "file")) fail(bytes ? "EISDIR" : "ENOTDIR");
      if (this.kindOf(to)) this.remove(to);
    }
    for (const [key, entry] of moved) {
      this.entries.delete(key);
      entry.path = wholePath(to) + entry.path.slice(start.length);
      this.entries.set(keyOfPath(entry.path), entry);
    }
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
    if (keyOfPath(path) === "/") fail("EINVAL");
    if (!this.find(path).bytes && this.list(path).length > 0) fail("ENOTEMPTY");
    this.entries.delete(keyOfPath(path));
  }

  /** Every file, by its path from the folder in which code starts. */
  files(): [path: string, bytes: Uint8Array][] {
    const short = (path: string): string => (path.startsWith(`${HOME}/`) ? path.slice(HOME.length + 1) : path);
    return [...this.entries.values()].flatMap(({ path, bytes }) => (bytes ? [[short(path), bytes]] : []));
  }

  texts(): Record<string, string> {
    return Object.fromEntries(this.files().map(([path, bytes]) => [path, textOf(bytes)]));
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
