// Errors with Node's codes and words.
import { received } from "../received.ts";
import { SystemFault } from "./system.ts";

export function codedError(code: string, message: string, Kind: ErrorConstructor = Error): Error {
  return Object.assign(new Kind(message), { code });
}

export function wrongType(name: string, wanted: string, value: unknown): Error {
  return codedError(
    "ERR_INVALID_ARG_TYPE",
    `The "${name}" argument must be ${wanted}. Received ${received(value)}`,
    TypeError,
  );
}

export function checkFunction<T>(name: string, value: T): NonNullable<T> {
  if (typeof value !== "function") throw wrongType(name, "of type function", value);
  return value;
}

const FAULTS: Record<string, [errno: number, words: string]> = {
  ENOENT: [-2, "no such file or directory"],
  EBADF: [-9, "bad file descriptor"],
  EEXIST: [-17, "file already exists"],
  ENOTDIR: [-20, "not a directory"],
  EISDIR: [-21, "illegal operation on a directory"],
  EINVAL: [-22, "invalid argument"],
  ENOSPC: [-28, "no space left on device"],
  ENOTEMPTY: [-39, "directory not empty"],
};

/** Does the work of one call of the operating system's, and throws what Node would if it fails. */
export function asCall<T>(syscall: string, places: { path?: string; dest?: string }, work: () => T): T {
  try {
    return work();
  } catch (fault) {
    if (!(fault instanceof SystemFault)) throw fault;
    const { code } = fault;
    const [errno, words] = FAULTS[code];
    const paths = Object.values(places).map((path) => ` '${path}'`);
    const error = new Error(`${code}: ${words}, ${syscall}${paths.join(" ->")}`);
    throw Object.assign(error, { errno, code, syscall }, places);
  }
}

export function fail(code: string): never {
  throw new SystemFault(code);
}
