import { EPOCH } from "../../../core/model/epoch.ts";
import type { Host } from "../../../core/ports.ts";
import loadModule from "@jitl/quickjs-wasmfile-release-sync/emscripten-module";
import type { Value } from "../../../core/values/value.ts";
import {
  C_STACK_BYTES,
  CONTEXT_BYTES,
  IMPORTS,
  LEAST_PAGES,
  OBJECT,
  PROXY_CLASS,
  REJECTION_LISTENER,
  UTC_OFFSET_FIELD,
} from "./pinned-build.ts";
import { readPlainValue } from "./plain-value.ts";
import { addressOfListener } from "./rejections.ts";

/** The address of something in QuickJS's memory. A JavaScript value's is valid until the next `restore`. */
export type Pointer = number;

/** QuickJS's whole state between two calls. */
export interface Snapshot {
  statics: Uint8Array;
  heap: Uint8Array;
}

export interface Hooks {
  /** Answers a call of the function that `hostFunction` gives. */
  call(args: Pointer[]): boolean | string | Pointer;
  /** Runs every few thousand jumps and calls. True ends the running code with an error. */
  tick(): boolean;
}

type CFunction = (...args: number[]) => number;
type CLibrary = Record<`_${string}`, CFunction> & {
  callbacks: object;
  UTF8ToString(pointer: Pointer): string;
};

const PAGE_BYTES = 2 ** 16;
/** About 13,000 calls deep, a little more than browsers allow. */
const JS_STACK_BYTES = 3 * 2 ** 20;
/** QuickJS and the realm use less than this, and it is not taken from the student's share. */
const OWN_BYTES = 2 ** 20;
export const MOST_STEPS = 2 ** 31 - 1;

const UTF8 = new TextEncoder();
/** Most texts fit in this, and a new buffer for each would cost more than a small case does. */
const SCRATCH = new Uint8Array(2 ** 16);

let compiled: WebAssembly.Module | undefined;

/**
 * QuickJS in a WebAssembly memory of fixed size, with no way out but the hooks. No value in it need be freed: going
 * back to a snapshot undoes all that ran since, a trap halfway through the allocator included.
 */
export class QuickJS {
  /** The memory ran out since the last `restore`, whether or not the code caught the error. */
  outOfMemory = false;
  /** Milliseconds since the last `restore`. */
  clock = 0;
  /** The promises that were rejected and have no handler yet, oldest first. Each is kept alive, with its reason. */
  private readonly rejected = new Map<bigint, [promise: Pointer, reason: Pointer]>();
  private table!: WebAssembly.Table;
  private readonly bytes: Uint8Array;
  private readonly words: Uint32Array;
  private c!: CLibrary;
  private globals!: Record<"steps" | "stack", WebAssembly.Global>;
  private runtime = 0;
  private context = 0;
  /** The C stack grows down from here, and the heap up. */
  private heapStart = 0;
  /** Which of `words` is the allocator's note of where the heap ends. */
  private heapEndWord = 0;
  private randomState!: BigUint64Array;

  private constructor(private readonly memory: WebAssembly.Memory) {
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Uint32Array(memory.buffer);
  }

  static async start(host: Host, memoryMB: number, hooks: Hooks): Promise<QuickJS> {
    compiled ??= new WebAssembly.Module((await host.asset("sandbox.wasm")) as BufferSource);
    const pages = Math.max(LEAST_PAGES, Math.ceil((memoryMB * 2 ** 20 + C_STACK_BYTES + OWN_BYTES) / PAGE_BYTES));
    const quickjs = new QuickJS(new WebAssembly.Memory({ initial: pages, maximum: pages }));
    await quickjs.boot(hooks);
    return quickjs;
  }

  private async boot(hooks: Hooks): Promise<void> {
    const load = loadModule as unknown as (options: object) => Promise<CLibrary>;
    const c = (this.c = await load({
      wasmMemory: this.memory,
      printErr: () => {}, // A failed assertion throws as well.
      instantiateWasm: (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) =>
        done(this.instantiate(imports[IMPORTS.module])),
    }));
    c.callbacks = {
      callFunction: (_: unknown, _context: Pointer, _self: Pointer, count: number, list: Pointer) => {
        const args = Array.from({ length: count }, (_, i) => c._QTS_ArgvGetJSValueConstPointer(list, i));
        const answer = hooks.call(args);
        if (typeof answer === "number") return answer;
        if (typeof answer === "string") return this.string(answer);
        return c._QTS_DupValuePointer(this.context, answer ? c._QTS_GetTrue() : c._QTS_GetFalse());
      },
      shouldInterrupt: () => Number(hooks.tick()),
      freeHostRef: () => {},
    };
    const runtime = (this.runtime = c._QTS_NewRuntime());
    c._QTS_RuntimeSetMaxStackSize(runtime, JS_STACK_BYTES);
    const fields = this.words.subarray(runtime / 4, runtime / 4 + REJECTION_LISTENER.withinWords);
    const before = fields.slice();
    c._QTS_RuntimeEnableInterruptHandler(runtime);
    const interruptHandler = fields.findIndex((word, index) => word !== before[index]);
    fields[interruptHandler + REJECTION_LISTENER.afterInterruptHandler] = addressOfListener(
      this.table,
      (_context, promise, reason, isHandled) => this.noteRejection(promise, reason, isHandled !== 0),
    );
    this.context = c._QTS_NewContext(runtime, 0);
    // A new context seeds Math.random with the time in microseconds, which shows where it keeps that state.
    const context = new BigUint64Array(this.memory.buffer, this.context, CONTEXT_BYTES / 8);
    this.randomState = context.subarray(context.indexOf(BigInt(EPOCH) * 1000n));
  }

  private instantiate(imports: WebAssembly.ModuleImports): WebAssembly.Instance {
    const instance = new WebAssembly.Instance(compiled!, {
      [IMPORTS.module]: {
        ...imports,
        [IMPORTS.growHeap]: () => void (this.outOfMemory = true),
        // An environment would put this computer's paths in the heap, and addresses affect the count of steps.
        [IMPORTS.environment]: () => 0,
        [IMPORTS.environmentSize]: (count: Pointer, size: Pointer) =>
          (this.words[count / 4] = this.words[size / 4] = 0),
        // The clock is in UTC, and moves a millisecond each time it is read.
        [IMPORTS.localTime]: (_time: bigint, fields: Pointer) => (this.words[(fields + UTC_OFFSET_FIELD) / 4] = 0),
        [IMPORTS.now]: () => EPOCH + this.clock++,
      },
    });
    this.globals = instance.exports as typeof this.globals;
    this.table = instance.exports.table as WebAssembly.Table;
    this.heapStart = this.globals.stack.value;
    this.heapEndWord = this.words.indexOf(this.heapStart); // Nothing has run, so the heap is empty.
    return instance;
  }

  /** How many steps are left. Below zero, the running code traps: its call throws a WebAssembly.RuntimeError. */
  get steps(): number {
    return this.globals.steps.value;
  }

  set steps(steps: number) {
    this.globals.steps.value = Math.min(steps, MOST_STEPS);
  }

  get heapBytes(): number {
    return this.words[this.heapEndWord] - this.heapStart;
  }

  save(): Snapshot {
    return {
      statics: this.bytes.slice(0, this.heapStart - C_STACK_BYTES),
      heap: this.bytes.slice(this.heapStart, this.words[this.heapEndWord]),
    };
  }

  restore({ statics, heap }: Snapshot, seed: number = 0): void {
    this.bytes.set(statics);
    this.bytes.set(heap, this.heapStart);
    this.globals.stack.value = this.heapStart;
    this.steps = MOST_STEPS;
    this.outOfMemory = false;
    this.clock = 0;
    this.rejected.clear();
    this.randomState[0] = scatter(seed);
  }

  /** The value of a script. Stack traces call it `name`. If it does not compile, the error says why. */
  evaluate(code: string, name: string): Pointer {
    const { c, context } = this;
    const value = c._QTS_Eval(context, this.cString(code), UTF8.encode(code).length, this.cString(name), 0, 0);
    const error = c._QTS_ResolveException(context, value);
    if (error) throw new SyntaxError(this.text(error));
    return value;
  }

  hostFunction(): Pointer {
    return this.c._QTS_NewFunction(this.context, this.cString("host"), 0, 0, 1);
  }

  string(text: string): Pointer {
    const characters = this.cString(text);
    const value = this.c._QTS_NewString(this.context, characters);
    this.c._free(characters);
    return value;
  }

  text(value: Pointer): string {
    const characters = this.c._QTS_GetString(this.context, value);
    const text = this.c.UTF8ToString(characters);
    this.c._QTS_FreeCString(this.context, characters);
    return text;
  }

  /** A value as it would be encoded, if it is plain enough to read from outside. */
  plainValue(value: Pointer): Value | undefined {
    return readPlainValue(this.words, this.bytes, value);
  }

  /** For an object. No code in the sandbox can tell. */
  isProxy(value: Pointer): boolean {
    return this.words[this.words[value / 4] / 4 + OBJECT.kind] >>> 16 === PROXY_CLASS;
  }

  stackOf(error: Pointer): string {
    return this.text(this.c._QTS_GetProp(this.context, error, this.string("stack")));
  }

  /** What the function returns, or what it throws. */
  call(fn: Pointer, ...args: Pointer[]): { value: Pointer; threw: boolean } {
    const { c, context } = this;
    const list = this.allocate(4 * args.length);
    this.words.set(args, list / 4);
    const value = c._QTS_Call(context, fn, c._QTS_GetUndefined(), args.length, list);
    const error = c._QTS_ResolveException(context, value);
    return { value: error || value, threw: error !== 0 };
  }

  /** Whether a promise has settled, and what waits for it has not run yet. */
  get hasMicrotasks(): boolean {
    return this.c._QTS_IsJobPending(this.runtime) !== 0;
  }

  runMicrotasks(): void {
    if (!this.hasMicrotasks) return;
    const lastContext = this.allocate(4);
    this.c._QTS_FreeValuePointer(this.context, this.c._QTS_ExecutePendingJob(this.runtime, -1, lastContext));
    this.c._free(lastContext);
  }

  promiseState(promise: Pointer): string {
    return ["pending", "fulfilled", "rejected"][this.c._QTS_PromiseState(this.context, promise)] ?? "";
  }

  promiseResult(promise: Pointer): Pointer {
    return this.c._QTS_PromiseResult(this.context, promise);
  }

  get hasRejection(): boolean {
    return this.rejected.size > 0;
  }

  /** The reason of the oldest rejection that nothing has handled, which is then forgotten. */
  takeRejection(): Pointer {
    const [[key, [promise, reason]]] = this.rejected;
    this.rejected.delete(key);
    this.c._QTS_FreeValuePointer(this.context, promise);
    return reason;
  }

  private noteRejection(promise: bigint, reason: bigint, isHandled: boolean): void {
    if (!isHandled) return void this.rejected.set(promise, [this.keep(promise), this.keep(reason)]);
    for (const kept of this.rejected.get(promise) ?? []) this.c._QTS_FreeValuePointer(this.context, kept);
    this.rejected.delete(promise);
  }

  private keep(value: bigint): Pointer {
    const borrowed = this.allocate(8);
    new DataView(this.memory.buffer).setBigInt64(borrowed, value, true);
    const kept = this.c._QTS_DupValuePointer(this.context, borrowed);
    this.c._free(borrowed);
    return kept;
  }

  private cString(text: string): Pointer {
    const { read, written } = UTF8.encodeInto(text + "\0", SCRATCH);
    const bytes = read > text.length ? SCRATCH.subarray(0, written) : UTF8.encode(text + "\0");
    const pointer = this.allocate(bytes.length);
    this.bytes.set(bytes, pointer);
    return pointer;
  }

  private allocate(size: number): Pointer {
    const pointer = this.c._malloc(size);
    if (!pointer) throw new WebAssembly.RuntimeError("out of memory");
    return pointer;
  }
}

/** Neighbouring seeds must give unrelated numbers, and the state must never be zero. */
function scatter(seed: number): bigint {
  const mix = (bits: bigint): bigint => BigInt.asUintN(64, (bits ^ (bits >> 31n)) * 0x9e3779b97f4a7c15n);
  return mix(mix(mix(BigInt(seed >>> 0) + 1n))) | 1n;
}
