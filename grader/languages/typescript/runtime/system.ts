// The host's side of realm/node/: the terminal and the disk of one run. Only data goes in and out.
import { type Disk, DiskError, type DiskFault } from "../../../core/model/disk.ts";
import { type Terminal, WaitsForInput } from "../../../core/model/terminal.ts";

/** Bytes, as a string with a character for each. */
export type Binary = string;

export interface Found {
  kind: "file" | "folder";
  size: number;
}

export interface SystemCalls {
  readLine(): string | null;
  stat(path: string): Found | null;
  /** Notes that the code tried to open a file that is not there. */
  miss(path: string): void;
  /** Makes an empty file, in the place of any that is there. */
  create(path: string): void;
  read(path: string, position: number, most: number | null): Binary;
  /** With no position, at the end. */
  write(path: string, position: number | null, binary: Binary): void;
  list(path: string): string[];
  makeFolder(path: string): void;
  makeFolders(path: string): void;
  remove(path: string): void;
  move(from: string, to: string): void;
}

export type SystemReply = [fault: null, answer: unknown] | [fault: DiskFault];

/** About what the host takes, in steps. The last three look at every entry of the disk. */
const STEPS: Partial<Record<keyof SystemCalls, number>> = {
  create: 300,
  write: 300,
  list: 9000,
  remove: 9000,
  move: 9000,
};
const MOST_MISSING = 100;
const BYTES_FOR_A_STEP = 256;

export class System {
  /** Absent until the run looks at its disk, which most never do. */
  usedDisk?: Disk;
  readonly missing = new Set<string>();

  constructor(
    private readonly makeDisk: () => Disk,
    private readonly terminal: Terminal,
    private readonly charge: (steps: number) => void,
  ) {}

  get disk(): Disk {
    return (this.usedDisk ??= this.makeDisk());
  }

  /** A student's code can have a say in the request, so nothing in it is relied on. */
  answer(json: string): string {
    let reply: SystemReply;
    try {
      const [name, ...args]: [keyof SystemCalls, ...never[]] = JSON.parse(json);
      const calls = this.calls();
      if (!Object.hasOwn(calls, name)) throw new DiskError("EINVAL");
      this.charge(STEPS[name] ?? 0);
      reply = [null, Reflect.apply(calls[name], undefined, args)];
    } catch (error) {
      if (error instanceof WaitsForInput) throw error;
      reply = [error instanceof DiskError ? error.code : "EINVAL"];
    }
    return JSON.stringify(reply);
  }

  private calls(): SystemCalls {
    const sizeOf = (path: string): number => this.disk.read(path).length;
    return {
      readLine: () => this.terminal.readLine() ?? null,
      stat: (path) => {
        const kind = path === "" ? undefined : this.disk.kindOf(path);
        return kind ? { kind, size: kind === "file" ? sizeOf(path) : 0 } : null;
      },
      miss: (path) => void (this.missing.size < MOST_MISSING && this.missing.add(String(path))),
      create: (path) => this.disk.write(path, new Uint8Array()),
      read: (path, position, most) => {
        const bytes = this.disk.read(path).subarray(position, position + (most ?? Infinity));
        return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
      },
      write: (path, position, binary) => {
        const at = position ?? sizeOf(path);
        if (!Number.isInteger(at) || at < 0) throw new DiskError("EINVAL");
        const before = sizeOf(path);
        this.disk.writeAt(
          path,
          at,
          Uint8Array.from(String(binary), (byte) => byte.charCodeAt(0)),
        );
        this.charge(Math.floor((sizeOf(path) - before) / BYTES_FOR_A_STEP));
      },
      list: (path) => this.disk.list(path),
      makeFolder: (path) => this.disk.makeFolder(path),
      makeFolders: (path) => this.disk.makeFolders(path),
      remove: (path) => this.disk.remove(path),
      move: (from, to) => this.disk.move(from, to),
    };
  }
}
