// What node:fs does, each under the name of its callback form. fs.ts makes the three forms of these.
import type { Found } from "../../system.ts";
import { binaryOf, bufferOf, chunkOf } from "./buffer.ts";
import { asCall, codedError, fail } from "./errors.ts";
import { closeDescriptor, fileOf, newDescriptor, open, pathOf, readFrom, writeTo } from "./open-file.ts";
import { join, resolve } from "./path.ts";
import { lacking, lackingOptions, system } from "./system.ts";

export interface Options {
  encoding?: string;
  flag?: string;
  flags?: string;
  recursive?: boolean;
  force?: boolean;
  withFileTypes?: boolean;
  throwIfNoEntry?: boolean;
}

export const optionsOf = (options: unknown): Options =>
  typeof options === "string" ? { encoding: options } : (options ?? {});

class Entry {
  readonly #kind: Found["kind"];

  constructor({ kind }: Found, members: object) {
    this.#kind = kind;
    Object.assign(this, members);
  }

  isFile(): boolean {
    return this.#kind === "file";
  }

  isDirectory(): boolean {
    return this.#kind === "folder";
  }

  isSymbolicLink(): boolean {
    return false;
  }
}
lacking(
  Entry.prototype,
  "fs.Stats",
  `atime atimeMs birthtime birthtimeMs ctime ctimeMs mtime mtimeMs blksize blocks dev gid ino mode nlink uid
  isBlockDevice isCharacterDevice isFIFO isSocket`,
);

const find = (path: string): Found => system("stat", path) ?? fail("ENOENT");

function onPath<T>(syscall: string, place: unknown, work: (path: string) => T): T {
  const path = pathOf(place);
  return asCall(syscall, { path }, () => work(path));
}

function onPaths(syscall: string, from: unknown, to: unknown, work: (path: string, dest: string) => void): void {
  const [path, dest] = [pathOf(from), pathOf(to)];
  asCall(syscall, { path, dest }, () => work(path, dest));
}

const writing =
  (usualFlag: string) =>
  (place: unknown, data: unknown, options?: unknown): void => {
    const { encoding, flag = usualFlag } = optionsOf(options);
    const binary = binaryOf(data, encoding);
    writeTo(open(place, flag), binary);
  };

const statting =
  (syscall: string) =>
  (place: unknown, options?: Options): Entry | undefined =>
    onPath(syscall, place, (path) => {
      const found = options?.throwIfNoEntry === false ? system("stat", path) : find(path);
      return found ? new Entry(found, { size: found.size }) : undefined;
    });

function removeAll(path: string): void {
  if (find(path).kind === "folder") for (const name of system("list", path)) removeAll(`${path}/${name}`);
  system("remove", path);
}

const positionOf = (position: unknown): number | undefined =>
  typeof position === "number" && position >= 0 ? position : undefined;

export const PATH_CALLS = {
  readFile(place: unknown, options?: unknown): unknown {
    const { encoding, flag = "r" } = optionsOf(options);
    const file = open(place, flag);
    let all = "";
    for (let more; (more = readFrom(file));) all += more;
    return chunkOf(all, encoding);
  },
  writeFile: writing("w"),
  appendFile: writing("a"),
  stat: statting("stat"),
  lstat: statting("lstat"),
  access: (place: unknown) => void onPath("access", place, find),
  realpath: (place: unknown) => onPath("lstat", place, (path) => find(path) && resolve(path)),
  mkdir: (place: unknown, options?: Options) =>
    void onPath("mkdir", place, (path) => system(options?.recursive ? "makeFolders" : "makeFolder", path)),
  readdir: (place: unknown, options?: Options) =>
    onPath("scandir", place, (path) => {
      lackingOptions(options, "fs.readdir", "recursive");
      const entryOf = (name: string): Entry => new Entry(find(join(path, name)), { name, parentPath: path, path });
      return system("list", path).map((name) => (options?.withFileTypes ? entryOf(name) : name));
    }),
  unlink: (place: unknown) =>
    void onPath("unlink", place, (path) => (find(path).kind === "file" ? system("remove", path) : fail("EISDIR"))),
  rmdir: (place: unknown, options?: Options) =>
    onPath("rmdir", place, (path) => {
      if (find(path).kind === "file") fail("ENOTDIR");
      if (options?.recursive) removeAll(path);
      else system("remove", path);
    }),
  rm: (place: unknown, options?: Options) =>
    onPath("lstat", place, (path) => {
      if (options?.force && !system("stat", path)) return;
      if (find(path).kind === "file" || options?.recursive) return removeAll(path);
      throw codedError("ERR_FS_EISDIR", `Path is a directory: rm returned EISDIR (is a directory) ${path}`);
    }),
  rename: (from: unknown, to: unknown) => onPaths("rename", from, to, (path, dest) => system("move", path, dest)),
  copyFile: (from: unknown, to: unknown, mode: number = 0) =>
    onPaths("copyfile", from, to, (path, dest) => {
      const binary = system("read", path, 0, null);
      if (mode & CONSTANTS.COPYFILE_EXCL && system("stat", dest)) fail("EEXIST");
      system("create", dest);
      system("write", dest, 0, binary);
    }),
};

export const DESCRIPTOR_CALLS = {
  open: (place: unknown, flags: string = "r") => newDescriptor(open(pathOf(place), flags)),
  close: closeDescriptor,
  read(descriptor: number, buffer: Uint8Array, ...rest: unknown[]): number {
    const listed = { offset: rest[0], length: rest[1], position: rest[2] };
    const { offset, length, position } = (Object(rest[0]) === rest[0] ? rest[0] : listed) as Record<string, number>;
    const room = buffer.subarray(offset ?? 0).subarray(0, length ?? undefined);
    return bufferOf(readFrom(fileOf(descriptor, "read"), room.length, positionOf(position))).copy(room);
  },
  write(descriptor: number, data: unknown, ...rest: never[]): number {
    const isText = typeof data === "string";
    const binary = isText ? binaryOf(data, rest[1]) : binaryOf(data, null, "buffer").substr(rest[0], rest[1]);
    writeTo(fileOf(descriptor, "write"), binary, positionOf(rest[isText ? 0 : 2]));
    return binary.length;
  },
};

export const CONSTANTS = { F_OK: 0, R_OK: 4, W_OK: 2, X_OK: 1, COPYFILE_EXCL: 1 };
