// The system calls for streams and files. They are answered from memory, so all that Python builds on them is its own.
import { EPOCH } from "../../../core/model/epoch.ts";
import { codeOf, type Computer, DEVICES, fail, isDevice, type OpenFile } from "./computer.ts";
import type { Memory, Pointer } from "./memory.ts";
import { AT, DIRENT, ERRNO, FCNTL, OPEN, STAT } from "./pinned-build.ts";

export interface FileHooks {
  /** At most this many bytes of the standard input. None means that it has ended. */
  read(most: number): Uint8Array;
  /** The bytes are valid only during the call. */
  write(bytes: Uint8Array, isError: boolean): void;
  computer(): Computer;
  /** Code asked for something that a real computer has. */
  lacks(what: string): void;
}

export type SystemCall = (...args: never[]) => unknown;

/** The host's work is charged too, so that the limit on steps also ends a flood of these calls. */
const TURNS_FOR_THE_DISK = 500;
const BYTES_FOR_A_TURN = 16;
const LONGEST_PATH = 1024;
const MODES = { file: 0o100644, folder: 0o040755, device: 0 };
const OWNER_READS_AND_WRITES = 0o600;
const BLOCK_BYTES = 4096;

export function fileCalls(python: { memory: Memory; steps: number }, hooks: FileHooks): Record<string, SystemCall> {
  const { computer } = hooks;
  const charge = (bytes: number = 0): void =>
    void (python.steps -= TURNS_FOR_THE_DISK + Math.floor(bytes / BYTES_FOR_A_TURN));
  const putLong = (address: Pointer, value: number): void =>
    python.memory.setWords(address, [value % 2 ** 32, Math.floor(value / 2 ** 32)]);
  const putText = (address: Pointer, text: string, room: number): number => {
    const bytes = new TextEncoder().encode(`${text}\0`);
    if (bytes.length > room) fail("ERANGE");
    python.memory.writable(address, bytes.length).set(bytes);
    return bytes.length;
  };

  function pathAt(start: Pointer, folder: number = AT.currentFolder): string {
    const bytes = python.memory.bytes.subarray(start, start + LONGEST_PATH);
    const path = new TextDecoder().decode(bytes.subarray(0, Math.max(0, bytes.indexOf(0))));
    charge(path.length * BYTES_FOR_A_TURN);
    return computer().resolve(path, folder === AT.currentFolder ? undefined : folder);
  }

  function sizeOf(path: string): number {
    return computer().kindOf(path) === "file" ? computer().disk.read(path).length : 0;
  }

  function read(file: OpenFile, start: Pointer, most: number): number {
    if ((file.flags & OPEN.access) === OPEN.writeOnly) fail("EBADF");
    if (file.path !== DEVICES.input && isDevice(file.path)) return 0;
    const { path, position } = file;
    const bytes = isDevice(path)
      ? hooks.read(most)
      : computer()
          .disk.read(path)
          .subarray(position, position + most);
    if (!isDevice(path)) charge(bytes.length);
    python.memory.writable(start, bytes.length).set(bytes);
    file.position += bytes.length;
    return bytes.length;
  }

  function write(file: OpenFile, start: Pointer, length: number): number {
    if ((file.flags & OPEN.access) === OPEN.readOnly) fail("EBADF");
    const { path } = file;
    const bytes = python.memory.bytes.subarray(start, start + length);
    if (path === DEVICES.output || path === DEVICES.errors) hooks.write(bytes, path === DEVICES.errors);
    if (isDevice(path)) return length;
    const size = sizeOf(path);
    if (file.flags & OPEN.append) file.position = size;
    charge();
    computer().disk.writeAt(path, file.position, bytes);
    charge(Math.max(length, sizeOf(path) - size));
    file.position += length;
    return length;
  }

  /** `parts` has a start and a length for each. With `at`, the file's own position stays as it is. */
  function transfer(
    move: typeof read,
    descriptor: number,
    parts: Pointer,
    count: number,
    result: Pointer,
    at?: bigint,
  ): void {
    const open = computer().file(descriptor);
    const file = at === undefined ? open : { ...open, position: notNegative(at) };
    let total = 0;
    for (let part = 0; part < count; part++) {
      const [start, length] = [python.memory.field(parts, 2 * part), python.memory.field(parts, 2 * part + 1)];
      const moved = length && move(file, start, length);
      total += moved;
      if (moved < length) break;
    }
    python.memory.setField(result, 0, total);
  }

  function resize(path: string, size: bigint): void {
    computer().disk.resize(path, notNegative(size));
    charge(Number(size));
  }

  function describe(path: string, result: Pointer): void {
    const { memory } = python;
    const kind = computer().kindOf(path);
    memory.writable(result, 4 * STAT.words).fill(0);
    if (kind === "device") return;
    charge();
    memory.setField(result, STAT.mode, MODES[kind]);
    memory.setField(result, STAT.links, 1);
    memory.setField(result, STAT.size, sizeOf(path));
    memory.setField(result, STAT.blockSize, BLOCK_BYTES);
    memory.setField(result, STAT.inode, computer().inodeOf(path));
    for (const time of STAT.times) memory.setField(result, time, EPOCH / 1000);
  }

  function list(descriptor: number, result: Pointer, room: number): number {
    const file = computer().file(descriptor);
    if (file.position === 0) file.names = computer().disk.list(file.path);
    const names = (file.names ?? []).slice(file.position, file.position + Math.floor(room / DIRENT.bytes));
    for (const [index, name] of names.entries()) {
      const entry = result + index * DIRENT.bytes;
      charge();
      python.memory.writable(entry, DIRENT.bytes).fill(0);
      putLong(entry + DIRENT.inode, computer().inodeOf(`${file.path}/${name}`));
      python.memory.setField(entry + DIRENT.length, 0, DIRENT.bytes);
      putText(entry + DIRENT.name, name, DIRENT.bytes - DIRENT.name);
    }
    file.position += names.length;
    return names.length * DIRENT.bytes;
  }

  function enter(path: string): void {
    if (computer().kindOf(path) !== "folder") fail("ENOTDIR");
    computer().folder = path;
  }

  function changeMode(path: string, mode: number): void {
    computer().kindOf(path);
    if (~mode & OWNER_READS_AND_WRITES) hooks.lacks("the permissions of files");
  }

  const pathOf = (descriptor: number): string => computer().file(descriptor).path;
  const calls: Record<string, SystemCall> = {
    fd_read: (file: number, parts: Pointer, count: number, result: Pointer) =>
      transfer(read, file, parts, count, result),
    fd_write: (file: number, parts: Pointer, count: number, result: Pointer) =>
      transfer(write, file, parts, count, result),
    fd_pread: (file: number, parts: Pointer, count: number, at: bigint, result: Pointer) =>
      transfer(read, file, parts, count, result, at),
    fd_pwrite: (file: number, parts: Pointer, count: number, at: bigint, result: Pointer) =>
      transfer(write, file, parts, count, result, at),
    fd_seek(descriptor: number, offset: bigint, whence: number, result: Pointer) {
      const file = computer().file(descriptor);
      if (isDevice(file.path)) fail("ESPIPE");
      charge();
      file.position = notNegative(offset + BigInt([0, file.position, sizeOf(file.path)][whence] ?? fail("EINVAL")));
      putLong(result, file.position);
    },
    fd_close: (file: number) => computer().close(file),
    fd_sync: (file: number) => void pathOf(file),
    __syscall_fdatasync: (file: number) => void pathOf(file),

    __syscall_openat: (folder: number, path: Pointer, flags: number) => computer().open(pathAt(path, folder), flags),
    __syscall_dup: (file: number) => computer().add(computer().file(file)),
    __syscall_dup3: (file: number, wanted: number) => computer().add(computer().file(file), wanted),
    __syscall_fcntl64(descriptor: number, command: number) {
      const file = computer().file(descriptor);
      if (FCNTL.duplicate.includes(command)) return computer().add(file);
      return command === FCNTL.getFlags ? file.flags : 0;
    },
    // Whether the descriptor is a socket, which would have been dealt with.
    _try_fcntl64: () => 0,
    __syscall_ioctl: () => fail("ENOTTY"),
    __syscall_ftruncate64: (file: number, size: bigint) => resize(pathOf(file), size),
    __syscall_truncate64: (path: Pointer, size: bigint) => resize(pathAt(path), size),

    __syscall_fstat64: (file: number, result: Pointer) => describe(pathOf(file), result),
    __syscall_stat64: (path: Pointer, result: Pointer) => describe(pathAt(path), result),
    __syscall_lstat64: (path: Pointer, result: Pointer) => describe(pathAt(path), result),
    __syscall_newfstatat: (folder: number, path: Pointer, result: Pointer) => describe(pathAt(path, folder), result),
    __syscall_faccessat: (folder: number, path: Pointer) => void computer().kindOf(pathAt(path, folder)),
    __syscall_readlinkat: (folder: number, path: Pointer) => (computer().kindOf(pathAt(path, folder)), fail("EINVAL")),
    __syscall_utimensat: (folder: number, path: Pointer) => void (path && computer().kindOf(pathAt(path, folder))),
    __syscall_fchown32: () => 0,
    __syscall_umask_js: () => 0o22,
    __syscall_chmod: (path: Pointer, mode: number) => changeMode(pathAt(path), mode),
    __syscall_fchmod: (file: number, mode: number) => changeMode(pathOf(file), mode),
    __syscall_fchmodat2: (folder: number, path: Pointer, mode: number) => changeMode(pathAt(path, folder), mode),

    __syscall_getcwd: (result: Pointer, room: number) => putText(result, computer().folder, room),
    __syscall_chdir: (path: Pointer) => enter(pathAt(path)),
    __syscall_fchdir: (file: number) => enter(pathOf(file)),
    __syscall_getdents64: list,
    __syscall_mkdirat: (folder: number, path: Pointer) => computer().disk.makeFolder(pathAt(path, folder)),
    __syscall_rmdir: (path: Pointer) => computer().removeFolder(pathAt(path)),
    __syscall_unlinkat: (folder: number, path: Pointer, flags: number) =>
      computer()[flags & AT.removeFolder ? "removeFolder" : "removeFile"](pathAt(path, folder)),
    __syscall_renameat: (fromFolder: number, from: Pointer, toFolder: number, to: Pointer) =>
      computer().move(pathAt(from, fromFolder), pathAt(to, toFolder)),
  };
  return Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, givingErrors(name, call)]));
}

const notNegative = (number: bigint): number => (number < 0n ? fail("EINVAL") : Number(number));

/** A call that fails gives its error's number, which the `__syscall_` ones make negative. */
function givingErrors(name: string, call: SystemCall): SystemCall {
  const sign = name.startsWith("fd_") ? 1 : -1;
  return (...args) => {
    try {
      return call(...args) ?? 0;
    } catch (error) {
      return sign * ERRNO[codeOf(error)];
    }
  };
}
