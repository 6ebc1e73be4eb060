import type { Host } from "../../../core/ports.ts";
import { Disk } from "../../../core/model/disk.ts";
import { noteOverflow } from "../../../core/model/host-stack.ts";
import { Computer } from "./computer.ts";
import { renumberError } from "./error-numbers.ts";
import type { FileHooks } from "./file-calls.ts";
import { extentOf, Memory, type Pointer, type Snapshot } from "./memory.ts";
import { type Instance, Objects } from "./objects.ts";
import { ADDRESSES, HEAP_START, HOST_POINTERS, IMPORTS, MOST_BYTES } from "./pinned-build.ts";
import { Shapes } from "./shapes.ts";
import { System } from "./system.ts";

export interface Assets {
  module: WebAssembly.Module;
  /** The memory that the build saved. Only the build has none. */
  image?: Uint8Array;
  library: Uint8Array;
}

export interface Hooks extends FileHooks {
  /** Runs every hundred thousand steps or so, wherever CPython then is. "go on" lets code run past its limit. */
  tick(stepsLeft: number): "go on" | void;
  /** Answers `_host.ask(what, *args)` with a new reference, or with nothing for None. */
  ask(what: string, args: Pointer[]): Pointer | void;
  /** NameError is being raised for this name. It may yet be caught. */
  missesName(name: string): void;
  /** The code has slept, which only moved the clock. */
  slept?(milliseconds: number): void;
}

/** Thrown through CPython, which cannot catch it. It leaves CPython halfway through anything, until the next `restore`. */
export class Stop {
  constructor(
    readonly why: "out-of-steps" | "out-of-memory" | "too-deep" | "exit" | "fault",
    /** For a fault, what CPython wanted of the host. */
    readonly wanted?: string,
  ) {}
}

const WASM_PAGE_BYTES = 2 ** 16;
const STEPS_FOR_A_TICK = 100_000;
/** A C function that calls no other may use the stack below the pointer. */
const RED_ZONE_BYTES = 2 ** 16;
const NO_HOOKS = { tick() {}, ask() {}, missesName() {}, read: () => new Uint8Array(), write() {}, lacks() {} };

let shared: Promise<Assets> | undefined;

/** All instances on a thread share these. */
export function loadAssets(host: Pick<Host, "asset">): Promise<Assets> {
  return (shared ??= Promise.all(
    ["python.wasm", "python-memory.bin", "python-library.bin"].map((name) => host.asset(name)),
  ).then(([wasm, image, library]) => ({ module: new WebAssembly.Module(wasm as BufferSource), image, library })));
}

/** CPython in a WebAssembly memory of fixed size, with no way out but the hooks. */
export class CPython {
  readonly c: Instance["c"];
  readonly addresses: Instance["addresses"];
  readonly memory: Memory;
  readonly objects: Objects;
  readonly shapes: Shapes;
  /** CPython's own way to find this fails while it reads or writes. Only the build has none. */
  readonly threadState: Pointer;
  private readonly hooks: Hooks;
  readonly system: System;
  private readonly globals: Record<"steps" | "stack", WebAssembly.Global>;
  /** The steps that are left besides those that CPython is counting down. */
  private reserve = 0;

  /** `memoryMB` is what code may use on top of what CPython has at the start. */
  constructor(
    private readonly assets: Assets,
    memoryMB: number,
    hooks: Partial<Hooks> = {},
  ) {
    const computer = new Computer(() => new Disk({}, {}));
    this.hooks = { ...NO_HOOKS, computer: () => computer, ...hooks };
    this.system = new System(this, this.hooks);
    const { exports } = new WebAssembly.Instance(assets.module, this.imports());
    this.c = { ...exports } as typeof this.c;
    this.globals = exports as typeof this.globals;
    const address = (name: string): [string, Pointer] => [name, (exports[name] as WebAssembly.Global).value];
    this.addresses = Object.fromEntries(ADDRESSES.map(address)) as typeof this.addresses;

    const memory = exports.memory as WebAssembly.Memory;
    const wanted = (assets.image ? extentOf(assets.image) : HEAP_START) + memoryMB * 2 ** 20;
    memory.grow(
      Math.ceil((Math.min(wanted, MOST_BYTES - WASM_PAGE_BYTES) - memory.buffer.byteLength) / WASM_PAGE_BYTES),
    );
    this.memory = new Memory(memory.buffer, this.c.emscripten_get_sbrk_ptr(), assets.image);
    this.objects = new Objects(this);
    this.shapes = new Shapes(this, this.objects);
    this.c.emscripten_stack_init();
    this.threadState = assets.image ? this.c.PyThreadState_Get() : 0;
  }

  /** How many steps are left. Below zero, the running code is stopped. */
  get steps(): number {
    return this.reserve + this.globals.steps.value;
  }

  /** This never puts off the next tick, however often it is set. */
  set steps(steps: number) {
    const counted = Math.max(0, Math.min(steps, this.globals.steps.value, STEPS_FOR_A_TICK));
    this.reserve = steps - counted;
    this.globals.steps.value = counted;
  }

  /** Undoes all that ran since the snapshot, a stop halfway through the allocator included. */
  restore(snapshot: Snapshot, seed: number = 0): void {
    this.memory.restore(snapshot);
    this.globals.stack.value = HEAP_START;
    this.globals.steps.value = STEPS_FOR_A_TICK;
    this.system.reset(seed);
  }

  /** What `action` gives, or why it was stopped. */
  attempt<T>(action: () => T): T | Stop {
    try {
      return action();
    } catch (error) {
      if (error instanceof Stop) return error;
      if (error instanceof WebAssembly.RuntimeError) return new Stop("fault");
      // This thread's own stack ran out before CPython's.
      if (noteOverflow(error)) return new Stop("too-deep");
      throw error;
    }
  }

  /** Does something on steps of its own, in the middle of a run or after one, and leaves the run's count as it was. */
  aside<T>(steps: number, action: () => T): T {
    const { stack } = this.globals;
    const before = { steps: this.steps, stack: stack.value };
    this.steps = steps;
    stack.value -= RED_ZONE_BYTES;
    try {
      return action();
    } finally {
      this.steps = before.steps;
      stack.value = before.stack;
    }
  }

  private imports(): WebAssembly.Imports {
    const stop = (why: Stop["why"], wanted?: string) => (): never => {
      throw new Stop(why, wanted);
    };
    const exit = (status: number): never => {
      this.hooks.computer().exitStatus = status;
      throw new Stop("exit");
    };
    const own: Record<string, unknown> = {
      [IMPORTS.tick]: () => this.tick(),
      [IMPORTS.trampoline]: (pointer: Pointer, first: Pointer, second: Pointer) => this.called(pointer, first, second),
      emscripten_resize_heap: stop("out-of-memory"),
      exit,
      proc_exit: exit,
      _Py_CheckEmscriptenSignals_Helper: () => 0,
      _Py_emscripten_runtime: () => 0,
      _emscripten_get_progname: (name: Pointer) => this.memory.writable(name, 1).fill(0),
      __hiwire_deduplicate_new: () => null,
    };
    const imports: WebAssembly.Imports = {};
    for (const { module, name, kind } of WebAssembly.Module.imports(this.assets.module)) {
      const given =
        kind === "global"
          ? new WebAssembly.Global({ value: "i32", mutable: true })
          : (own[name] ?? this.system.call(name) ?? stop("fault", name));
      (imports[module] ??= {})[name] = given as WebAssembly.ImportValue;
    }
    return imports;
  }

  private tick(): void {
    const left = this.steps;
    this.globals.steps.value = STEPS_FOR_A_TICK;
    this.reserve = left - STEPS_FOR_A_TICK;
    if (this.hooks.tick(left) !== "go on" && left < 0) throw new Stop("out-of-steps");
    if (left >= 0) this.steps = left;
  }

  private called(pointer: Pointer, first: Pointer, second: Pointer): Pointer {
    if (pointer === HOST_POINTERS.ask) return this.answer(second);
    if (pointer === HOST_POINTERS.systemError) return (renumberError(this), 0);
    if (pointer !== HOST_POINTERS.noName)
      throw new Stop(pointer === HOST_POINTERS.noMemory ? "out-of-memory" : "fault");
    if (first === this.memory.field(this.addresses.PyExc_NameError, 0))
      this.hooks.missesName(this.objects.name(second));
    return 0;
  }

  private sleep(milliseconds: number): void {
    this.system.clock += milliseconds;
    this.hooks.slept?.(milliseconds);
  }

  /** Any code can ask, with any arguments, so nothing here trusts them. */
  private answer(tuple: Pointer): Pointer {
    const { objects } = this;
    const [first, ...args] = objects.items(tuple);
    const what = objects.name(first);
    if (what === "library") {
      return objects.newBytes(
        this.assets.library.subarray(Number(objects.integer(args[0])), Number(objects.integer(args[1]))),
      );
    }
    if (what === "clock") return objects.newInteger(this.system.clock);
    if (what === "sleep") this.sleep(Number(BigInt.asUintN(40, BigInt(objects.integer(args[0])))));
    else if (what === "lacks") this.hooks.lacks(objects.name(args[0]));
    else return this.hooks.ask(what, args) ?? objects.keep(objects.none);
    return objects.keep(objects.none);
  }
}
