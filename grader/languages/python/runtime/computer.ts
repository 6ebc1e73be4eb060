import { type Disk, DiskError, HOME, isAtOrUnder, keyOfPath, wholePath } from "../../../core/model/disk.ts";
import { type ERRNO, OPEN } from "./pinned-build.ts";

/** Several descriptors may share one. */
export interface OpenFile {
  path: string;
  flags: number;
  position: number;
  /** For a folder, the names in it when their reading began. */
  names?: string[];
}

export class SystemError {
  constructor(readonly code: keyof typeof ERRNO) {}
}

export const DEVICES = { input: "/dev/stdin", output: "/dev/stdout", errors: "/dev/stderr", nothing: "/dev/null" };
const DEVICE_PATHS = new Set(Object.values(DEVICES));
export const isDevice = (path: string): boolean => DEVICE_PATHS.has(path);

const MOST_OPEN = 256;
const MOST_MISSING = 20;
/** A file that is removed while it is open lives on under such a name, until it is closed. */
const REMOVED = "/.removed-";

/** The disk of one run, with its open files and its current folder. Methods throw a DiskError or a SystemError. */
export class Computer {
  folder = HOME;
  /** What the code gave to C's `exit`. */
  exitStatus?: number;
  /** The paths that were opened and were not there. */
  readonly missing = new Set<string>();
  private descriptors = new Map<number, OpenFile>([
    [0, { path: DEVICES.input, flags: OPEN.readOnly, position: 0 }],
    [1, { path: DEVICES.output, flags: OPEN.writeOnly, position: 0 }],
    [2, { path: DEVICES.errors, flags: OPEN.writeOnly, position: 0 }],
  ]);
  private made?: Disk;
  private inodes = new Map<string, number>();

  /** Most runs never use the disk, so it is made when it is first wanted. `files` are then put on it. */
  constructor(
    private newDisk: () => Disk,
    private files: Record<string, string> = {},
  ) {}

  get isUsed(): boolean {
    return this.made !== undefined;
  }

  get disk(): Disk {
    if (this.made) return this.made;
    const disk = this.newDisk();
    for (const [path, text] of Object.entries(this.files)) disk.put(path, new TextEncoder().encode(text));
    return (this.made = disk);
  }

  get openOnDisk(): OpenFile[] {
    return [...new Set(this.descriptors.values())].filter(({ path }) => !isDevice(path));
  }

  /** Starts as a copy of what an earlier run left. If that had the same `files`, they stay as it left them. */
  goOnFrom(earlier: Computer): void {
    const copies = new Map([...earlier.descriptors.values()].map((file) => [file, { ...file }]));
    this.descriptors = new Map([...earlier.descriptors].map(([number, file]) => [number, copies.get(file)!]));
    this.folder = earlier.folder;
    this.inodes = new Map(earlier.inodes);
    this.newDisk = () => earlier.disk.copy();
    if (earlier.files === this.files) this.files = {};
  }

  file(descriptor: number): OpenFile {
    return this.descriptors.get(descriptor) ?? fail("EBADF");
  }

  /** `folder` is the descriptor of the one that the path starts from, if that is not the current one. */
  resolve(path: string, folder?: number): string {
    if (path === "") fail("ENOENT");
    return wholePath(path, folder === undefined ? this.folder : this.file(folder).path);
  }

  kindOf(path: string): "file" | "folder" | "device" {
    return isDevice(path) ? "device" : (this.disk.kindOf(path) ?? fail("ENOENT"));
  }

  /** What tells two files apart, as `shutil` does before it copies one onto the other. */
  inodeOf(path: string): number {
    const key = keyOfPath(path);
    if (!this.inodes.has(key)) this.inodes.set(key, this.inodes.size + 1);
    return this.inodes.get(key)!;
  }

  open(path: string, flags: number): number {
    if (!isDevice(path)) this.prepare(path, flags);
    return this.add({ path, flags, position: 0 });
  }

  /** Gives a file one more descriptor: this one, or else the lowest that is free. */
  add(file: OpenFile, wanted?: number): number {
    let descriptor = wanted ?? 0;
    while (wanted === undefined && this.descriptors.has(descriptor)) descriptor++;
    if (descriptor < 0 || descriptor >= MOST_OPEN) fail("EMFILE");
    this.descriptors.set(descriptor, file);
    return descriptor;
  }

  close(descriptor: number): void {
    const { path } = this.file(descriptor);
    this.descriptors.delete(descriptor);
    if (path.startsWith(REMOVED) && !this.isOpen(path)) this.disk.remove(path);
  }

  removeFile(path: string): void {
    if (this.kindOf(path) !== "file") fail("EISDIR");
    if (this.isOpen(path))
      this.move(path, REMOVED + [...this.descriptors].find(([, file]) => isAtOrUnder(file.path, path))![0]);
    else this.disk.remove(path);
  }

  removeFolder(path: string): void {
    if (this.kindOf(path) !== "folder") fail("ENOTDIR");
    this.disk.remove(path);
  }

  move(from: string, to: string): void {
    const replaces = this.kindOf(from) === "file" && this.disk.kindOf(to) === "file" && !isAtOrUnder(to, from);
    if (replaces) this.removeFile(to);
    this.disk.move(from, to);
    for (const file of this.openOnDisk) if (isAtOrUnder(file.path, from)) file.path = to + file.path.slice(from.length);
  }

  private isOpen(path: string): boolean {
    return this.openOnDisk.some((file) => isAtOrUnder(file.path, path));
  }

  private prepare(path: string, flags: number): void {
    const kind = this.disk.kindOf(path);
    if (!kind && !(flags & OPEN.create)) {
      if (this.missing.size < MOST_MISSING && !isAtOrUnder(path, "/dev")) this.missing.add(path);
      fail("ENOENT");
    }
    if (kind && flags & OPEN.create && flags & OPEN.onlyNew) fail("EEXIST");
    if (kind === "folder" && (flags & OPEN.access) !== OPEN.readOnly) fail("EISDIR");
    if (kind === "file" && flags & OPEN.folder) fail("ENOTDIR");
    if (!kind || flags & OPEN.empty) this.disk.write(path, new Uint8Array());
  }
}

export function fail(code: keyof typeof ERRNO): never {
  throw new SystemError(code);
}

/** Any other error is thrown again. */
export function codeOf(error: unknown): keyof typeof ERRNO {
  if (error instanceof SystemError || error instanceof DiskError) return error.code;
  throw error;
}
