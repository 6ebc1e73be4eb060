// Files by their descriptors. All reading and writing goes through these.
import type { Binary } from "../../system.ts";
import { bufferOf } from "./buffer.ts";
import { asCall, fail, wrongType } from "./errors.ts";
import { readTyped } from "./stdin.ts";
import { realm, system } from "./system.ts";
import { fileURLToPath, URL } from "./url.ts";

export interface OpenFile {
  /** Absent for a terminal. */
  path?: string;
  read?(most?: number, position?: number): Binary;
  write?(binary: Binary, position?: number): void;
}

const FIRST_DESCRIPTOR = 17;

const printingTo = (stream: string): OpenFile => ({
  write: (binary) => (realm.process[stream] as { write(chunk: unknown): void }).write(bufferOf(binary)),
});
const [typed, stdout, stderr] = [{ read: readTyped }, printingTo("stdout"), printingTo("stderr")];
const DEVICES = new Map<string, OpenFile>([
  ["/dev/stdin", typed],
  ["/dev/stdout", stdout],
  ["/dev/stderr", stderr],
  ["/dev/tty", { ...typed, ...stdout }],
]);
const descriptors: (OpenFile | undefined)[] = [typed, stdout, stderr];

export function pathOf(path: unknown): string {
  if (path instanceof URL) return fileURLToPath(path);
  if (typeof path === "string" || path instanceof Uint8Array) return String(path);
  throw wrongType("path", "of type string or an instance of Buffer or URL", path);
}

/** A descriptor stands for the file that it has open. */
export function open(place: unknown, flags: string): OpenFile {
  if (typeof place === "number") return fileOf(place, "fstat");
  if (typeof flags !== "string") realm.lacks("the flags of a file as a number");
  const path = pathOf(place);
  return DEVICES.get(path) ?? asCall("open", { path }, () => openOnDisk(path, flags));
}

function openOnDisk(path: string, flags: string): OpenFile {
  const has = (flag: string): boolean => flags.includes(flag);
  const writes = !has("r") || has("+");
  const found = system("stat", path);
  if (!found && has("r")) system("miss", path);
  if (found ? has("x") : has("r") || path === "") fail(found ? "EEXIST" : "ENOENT");
  if (has("w") || !found || (writes && found.kind === "folder")) system("create", path);
  let at = 0;
  const read: OpenFile["read"] = (most, position) => {
    const binary = system("read", path, position ?? at, most ?? null);
    if (position === undefined) at += binary.length;
    return binary;
  };
  const write: OpenFile["write"] = (binary, position) => {
    system("write", path, has("a") ? null : (position ?? at), binary);
    if (position === undefined) at += binary.length;
  };
  return { path, read: has("r") || has("+") ? read : undefined, write: writes ? write : undefined };
}

export const readFrom = (file: OpenFile, most?: number, position?: number): Binary =>
  asCall("read", {}, () => (file.read ?? fail("EBADF"))(most, position));

export const writeTo = (file: OpenFile, binary: Binary, position?: number): void =>
  asCall("write", {}, () => (file.write ?? fail("EBADF"))(binary, position));

export function newDescriptor(file: OpenFile): number {
  let descriptor = FIRST_DESCRIPTOR;
  while (descriptors[descriptor]) descriptor++;
  descriptors[descriptor] = file;
  return descriptor;
}

export function fileOf(descriptor: number, syscall: string): OpenFile {
  if (typeof descriptor !== "number") throw wrongType("fd", "of type number", descriptor);
  return asCall(syscall, {}, () => descriptors[descriptor] ?? fail("EBADF"));
}

export function closeDescriptor(descriptor: number): void {
  fileOf(descriptor, "close");
  descriptors[descriptor] = undefined;
}
