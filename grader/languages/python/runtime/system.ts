// All the operating system that CPython has: a fixed clock, seeded random bytes, and the streams and files of file-calls.ts.
import { EPOCH } from "../../../core/model/epoch.ts";
import { type FileHooks, fileCalls, type SystemCall } from "./file-calls.ts";
import type { Memory, Pointer } from "./memory.ts";
import { ERRNO, RANDOM, TM } from "./pinned-build.ts";

const DAY = 86_400_000;

export class System {
  /** Milliseconds since the start of 2024. Each reading adds one. */
  clock = 0;
  private random = 0;

  constructor(
    private readonly python: { memory: Memory; steps: number },
    private readonly hooks: FileHooks,
  ) {
    Object.assign(this.calls, fileCalls(python, hooks));
  }

  reset(seed: number): void {
    this.clock = 0;
    this.random = scatter(seed);
  }

  /** Gives a `random.Random` a state that follows from the seed. Its own `seed` takes longer than a small case does. */
  seedGenerator(generator: Pointer): void {
    const memory = this.python.memory;
    const first = (generator >>> 2) + RANDOM.state;
    memory.writable(4 * first, 4 * RANDOM.stateWords);
    for (let i = 0; i < RANDOM.stateWords; i++) memory.words[first + i] = this.nextRandom();
    memory.setField(generator, RANDOM.index, RANDOM.stateWords);
  }

  private nextRandom(): number {
    return scatter((this.random = (this.random + 0x9e3779b9) | 0));
  }

  /** What answers an import of CPython's, if it is a call to the system. */
  call(name: string): SystemCall | undefined {
    if (name in this.calls) return this.calls[name];
    if (/^fd_/.test(name)) return () => ERRNO.EBADF;
    if (!/^(__syscall_|_emscripten_system|_m.*map_js|_setitimer_js)/.test(name)) return undefined;
    return () => (this.hooks.lacks("the operating system"), -ERRNO.ENOSYS);
  }

  private readonly calls: Record<string, SystemCall> = {
    environ_sizes_get: (count: Pointer, size: Pointer) => this.put(count, 0) + this.put(size, 0),
    environ_get: () => 0,
    random_get: (start: Pointer, length: number) => {
      const bytes = this.python.memory.writable(start, length);
      this.python.steps -= bytes.length;
      for (let i = 0; i < bytes.length; i++) bytes[i] = this.nextRandom();
      return 0;
    },

    emscripten_date_now: () => EPOCH + this.clock++,
    emscripten_get_now: () => this.clock++,
    clock_res_get: (_clock: number, result: Pointer) => this.putNanoseconds(result, 1),
    clock_time_get: (clock: number, _precision: bigint, result: Pointer) =>
      this.putNanoseconds(result, (clock === 0 ? EPOCH : 0) + this.clock++),
    _tzset_js: (offset: Pointer, hasSummer: Pointer, ...names: Pointer[]) => {
      for (const field of [offset, hasSummer]) this.put(field, 0);
      for (const name of names) this.python.memory.writable(name, 4).set(new TextEncoder().encode("UTC\0"));
    },
    _gmtime_js: (seconds: bigint, fields: Pointer) => this.putDate(Number(seconds) * 1000, fields),
    _localtime_js: (seconds: bigint, fields: Pointer) => this.putDate(Number(seconds) * 1000, fields),
    _timegm_js: (fields: Pointer) => this.secondsOf(fields),
    _mktime_js: (fields: Pointer) => this.secondsOf(fields),

    __syscall_getuid32_js: () => 0,
  };

  /** Gives 0, which is how a call says that it worked. */
  private put(address: Pointer, value: number): number {
    this.python.memory.setField(address, 0, value);
    return 0;
  }

  private putNanoseconds(address: Pointer, milliseconds: number): number {
    const nanoseconds = BigInt(Math.round(milliseconds)) * 1_000_000n;
    return this.put(address, Number(nanoseconds & 0xffffffffn)) + this.put(address + 4, Number(nanoseconds >> 32n));
  }

  private putDate(milliseconds: number, fields: Pointer): number {
    const date = new Date(milliseconds);
    const values: typeof TM = {
      second: date.getUTCSeconds(),
      minute: date.getUTCMinutes(),
      hour: date.getUTCHours(),
      day: date.getUTCDate(),
      month: date.getUTCMonth(),
      year: date.getUTCFullYear() - 1900,
      weekday: date.getUTCDay(),
      yearDay: Math.floor((milliseconds - new Date(milliseconds).setUTCMonth(0, 1)) / DAY),
      summer: 0,
      offset: 0,
    };
    for (const name of Object.keys(TM) as (keyof typeof TM)[])
      this.python.memory.setField(fields, TM[name], values[name]);
    return Number(Number.isNaN(date.getTime()));
  }

  private secondsOf(fields: Pointer): bigint {
    const get = (name: keyof typeof TM): number => this.python.memory.field(fields, TM[name]) | 0;
    const date = new Date(0);
    date.setUTCFullYear(get("year") + 1900, get("month"), get("day"));
    const milliseconds = date.setUTCHours(get("hour"), get("minute"), get("second"));
    return this.putDate(milliseconds, fields) ? -1n : BigInt(milliseconds / 1000);
  }
}

/** Neighbouring numbers give unrelated ones. */
function scatter(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
