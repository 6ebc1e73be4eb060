// Programs print errors such as "[Errno 2] No such file or directory". This CPython's C library would say 44 there, so
// every number that Python code can see is changed to the one that it has on Linux.
import type { Instance } from "./objects.ts";
import { ERRNO, ERRNO_COUNT, STATICS_END } from "./pinned-build.ts";

// prettier-ignore
const ON_LINUX: typeof ERRNO = {
  EACCES: 13, EBADF: 9, EEXIST: 17, EINVAL: 22, EISDIR: 21, EMFILE: 24, ENOENT: 2, ENOSPC: 28, ENOSYS: 38, ENOTDIR: 20,
  ENOTEMPTY: 39, ENOTTY: 25, EPERM: 1, ERANGE: 34, ESPIPE: 29,
};

/** For each of the C library's numbers, Python's. Errors that never arise here take those that fall free. */
export const USUAL_NUMBERS = Array.from({ length: ERRNO_COUNT }, (_, number) => number);
for (const name of Object.keys(ERRNO) as (keyof typeof ERRNO)[]) {
  USUAL_NUMBERS[USUAL_NUMBERS.indexOf(ON_LINUX[name])] = USUAL_NUMBERS[ERRNO[name]];
  USUAL_NUMBERS[ERRNO[name]] = ON_LINUX[name];
}

/** Runs just before CPython makes an OSError of C's `errno`. */
export function renumberError({ c, memory }: Instance): void {
  const errno = c.__errno_location();
  const number = memory.field(errno, 0);
  memory.setField(errno, 0, USUAL_NUMBERS[number] ?? number);
}

/** For the build. `strerror` has a table of where each message starts, counted from the first, in 16 bits, with 0 for none. */
export function renumberMessages({ c, memory }: Instance): void {
  const starts = USUAL_NUMBERS.map((_, number) => Math.max(c.strerror(number) - c.strerror(0), 0));
  const statics = new Uint16Array(memory.bytes.buffer, 0, STATICS_END / 2);
  const table = statics.findIndex((_, at) => starts.every((start, number) => statics[at + number] === start));
  if (table < 0) throw new Error("The C library's table of error messages was not found.");
  for (const [number, start] of starts.entries()) statics[table + USUAL_NUMBERS[number]] = start;
}
