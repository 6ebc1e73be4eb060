import { binaryOf } from "./buffer.ts";
import { checkFunction } from "./errors.ts";
import { CONSTANTS, DESCRIPTOR_CALLS, PATH_CALLS } from "./fs-calls.ts";
import { createReadStream, DISK_MS, WriteStream } from "./fs-streams.ts";
import { closeDescriptor, pathOf } from "./open-file.ts";
import { readline } from "./readline.ts";
import { moduleOf, realm, system } from "./system.ts";

type Work = (...args: never[]) => unknown;
type Callback = (error: unknown, ...results: unknown[]) => void;

/** The work is put off too, so that what is read too early, or left unwritten by an exit, is as in Node. */
function later(work: Work, args: unknown[], callback: Callback): void {
  realm.schedule(() => {
    let result: unknown;
    try {
      result = work(...(args as never[]));
    } catch (error) {
      return callback(error);
    }
    callback(null, ...(result === undefined ? [] : [result]));
  }, DISK_MS);
}

const withCallback =
  (work: Work) =>
  (...args: unknown[]): void => {
    const callback = checkFunction("cb", args.pop() as Callback);
    // Node refuses these at once, and not through the callback.
    if (typeof args[0] !== "number") pathOf(args[0]);
    if (work === PATH_CALLS.writeFile || work === PATH_CALLS.appendFile) binaryOf(args[1], "latin1");
    const hasBuffer = work === DESCRIPTOR_CALLS.read || work === DESCRIPTOR_CALLS.write;
    later(work, args, hasBuffer ? (error, count) => callback(error, count, args[1]) : callback);
  };

const withPromise =
  (work: Work) =>
  (...args: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) => later(work, args, (error, result) => (error ? reject(error) : resolve(result))));

const formsOf = (calls: Record<string, Work>, make: (work: Work) => unknown, ending: string = ""): object =>
  Object.fromEntries(Object.entries(calls).map(([name, work]) => [name + ending, make(work)]));

function openHandle(path: string, flags?: string): object {
  const fd = DESCRIPTOR_CALLS.open(path, flags);
  const calls = {
    readFile: (options: unknown) => PATH_CALLS.readFile(fd, options),
    writeFile: (data: unknown, options: unknown) => PATH_CALLS.writeFile(fd, data, options),
    appendFile: (data: unknown, options: unknown) => PATH_CALLS.appendFile(fd, data, options),
    write: (buffer: unknown, ...rest: never[]) => ({
      bytesWritten: DESCRIPTOR_CALLS.write(fd, buffer, ...rest),
      buffer,
    }),
    stat: () => PATH_CALLS.stat(path),
    close: () => closeDescriptor(fd),
  };
  const readLines = (): unknown => readline.createInterface({ input: createReadStream(path) });
  return moduleOf("FileHandle", { ...formsOf(calls, withPromise), fd, readLines });
}

function existsSync(path: unknown): boolean {
  try {
    return system("stat", pathOf(path)) !== null;
  } catch {
    return false;
  }
}

const CALLS = { ...PATH_CALLS, ...DESCRIPTOR_CALLS };
const constants = moduleOf("fs.constants", CONSTANTS);

export const fsPromises = moduleOf("fs/promises", {
  ...formsOf({ ...PATH_CALLS, open: openHandle }, withPromise),
  constants,
});

export const fs = moduleOf("fs", {
  ...formsOf(CALLS, (work) => work, "Sync"),
  ...formsOf(CALLS, withCallback),
  close: (descriptor: number, callback: Callback = () => {}) => later(closeDescriptor, [descriptor], callback),
  existsSync,
  createReadStream,
  createWriteStream: (path: unknown, options?: unknown) => new WriteStream(path, options),
  promises: fsPromises,
  constants,
});
