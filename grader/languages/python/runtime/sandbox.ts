import { Disk } from "../../../core/model/disk.ts";
import type { Crash } from "../../../core/model/execution.ts";
import { newExecution, noteLack, stepsForPrinting } from "../../../core/model/observed.ts";
import { ENDLESS_DEPTH, type Frame, overrun } from "../../../core/model/stack.ts";
import type { Call, Limits } from "../../../core/model/suite.ts";
import { Computer } from "./computer.ts";
import { type Assets, CPython, Stop } from "./cpython.ts";
import {
  crashOf,
  isImportError,
  type Locate,
  markFrames,
  placed,
  runningFrames,
  stoppedBy,
  tracebackFrames,
} from "./crashes.ts";
import type { Pointer, Snapshot } from "./memory.ts";
import { Streams } from "./streams.ts";
import type { Tracer } from "./tracer.ts";

/** CPython's loops turn this many times for each step of a suite's, so that a limit is as generous as in TypeScript. */
export const TURNS_FOR_A_STEP = 2;
/** Past its limit, code runs on for this long, to tell the loop that never ends from those that it calls. */
const TURNS_PAST_THE_LIMIT = 600_000;
/** For what is not charged to the student: making arguments, reading answers, finding lines. */
const OWN_TURNS = 200_000_000;
/** What the harness, and a program's compiled code, need. It is not taken from the student's share. */
const OWN_MB = 1;

/** One call, or one loading of a program. Both sandboxes of a second run report to it. */
export class Run {
  readonly execution = newExecution();
  /** The modules that it tried to import and that do not exist here. */
  readonly missingModules: string[] = [];
  /** The names that it raised NameError for, or did not find in a module. */
  readonly missingNames = new Set<string>();
  readonly streams: Streams;
  readonly computer: Computer;
  /** May answer `_host.ask` in the sandbox's place. 0 means that it has raised an error. */
  intercept?: (what: string, args: Pointer[]) => Pointer | undefined;
  tracer?: Tracer;

  constructor(
    readonly limits: Limits,
    readonly options: {
      steps: number;
      seed: number;
      wantPrinted?: boolean;
      waitsForInput?: boolean;
      /** For what is typed, and what is on the disk besides the provided files. */
      call?: Pick<Call, "stdin" | "files" | "program">;
      providedFiles?: Record<string, string>;
      locate?: Locate;
      /** Told of a module that is about to be imported for the first time. */
      importing?(name: string): void;
      /** Answers a call of a swapped function. */
      callReference?(args: Pointer[]): Pointer | void;
    },
  ) {
    const { call, providedFiles = {}, wantPrinted = false } = options;
    this.streams = new Streams(this.execution, call?.stdin ?? [], limits, wantPrinted, options.waitsForInput);
    this.computer = new Computer(() => new Disk(providedFiles, limits), call?.files);
  }

  /** What one call may take. */
  get turns(): number {
    return (this.options.steps + (this.options.wantPrinted ? stepsForPrinting(this.limits) : 0)) * TURNS_FOR_A_STEP;
  }

  get listening(): boolean {
    return this.options.wantPrinted === true && !this.execution.printedCut;
  }
}

/** A program's files, for one run. modules.ts has the one kind. */
interface Importable {
  globals: Map<string, Pointer>;
  serve(args: Pointer[]): Pointer | void;
  copy(): Importable;
}

/** Thrown by `check` when Python has raised an error, which is still pending. */
class Raised {}

/** A new reference from C, where 0 means that Python raised an error. That ends the action of `Sandbox.attempt`. */
export function check(object: Pointer): Pointer {
  if (!object) throw new Raised();
  return object;
}

const MOST_MISSING = 100;
/** More than is ever kept of what is printed. */
const LONGEST_PROMPT = 2 ** 20 + 1;
/** This CPython has 32 bits, where a student's has 64. It tells so only in the words of these errors. */
const PAST_32_BITS = /^OverflowError: .*( to C (ssize_t|long)|index-sized integer)$|<= sys\.maxsize/;

const NOT_IN_MODULE = /^(?:ImportError: cannot import name|AttributeError: module '.*?' has no attribute) '(.*?)'/;

/** Runs code that cannot be trusted, each time from a snapshot, under limits that count steps and bytes. */
export class Sandbox {
  readonly python: CPython;
  /** The program's files that the run can import. */
  modules?: Importable;
  /** The generator behind the functions of `random`. */
  private readonly generator: Pointer;
  private run: Run;
  /** Where the code was when its steps ran out. */
  private atLimit?: Frame[];
  private heapAtStart = 0;
  /** The disk and the open files that go with a state. */
  private readonly computers = new WeakMap<Snapshot, Computer>();
  private readonly savedModules = new WeakMap<Snapshot, Importable | undefined>();

  /** `heartbeat` tells a watchdog that code is being run and counted, and so will end. */
  constructor(
    assets: Assets,
    readonly limits: Limits,
    private readonly heartbeat: () => void,
  ) {
    this.run = new Run(limits, { steps: 0, seed: 0 });
    this.python = new CPython(assets, limits.memoryMB + OWN_MB, {
      tick: (left) => this.tick(left),
      ask: (what, args) => this.answer(what, args),
      read: (most) => this.run.streams.read(most),
      write: (bytes, isError) => this.run.streams.write(bytes, isError),
      computer: () => this.run.computer,
      lacks: (what) => noteLack(this.run.execution, what),
      missesName: (name) => void (this.run.missingNames.size < MOST_MISSING && this.run.missingNames.add(name)),
    });
    this.generator = this.python.objects.ownFunction("runtime.harness.generator");
  }

  /** Goes back to a state, and has all that happens from now on noted in `run`. */
  begin(state: Snapshot, run: Run, seed: number = run.options.seed): void {
    const { python } = this;
    this.heartbeat();
    this.run = run;
    this.atLimit = undefined;
    python.restore(state, seed);
    this.modules = this.savedModules.get(state)?.copy();
    const left = this.computers.get(state);
    if (left) run.computer.goOnFrom(left);
    python.steps = OWN_TURNS;
    this.heapAtStart = python.memory.heapEnd;
    if (run.tracer) this.startTracing(run);
  }

  /** What guards a test would take this for the tested code's doing. */
  private startTracing(run: Run): void {
    const { intercept } = run;
    run.intercept = undefined;
    run.tracer!.install();
    run.intercept = intercept;
  }

  /** The state now, with the disk and the open files. The run must do no more. */
  save(): Snapshot {
    const snapshot = this.python.memory.save();
    if (this.run.computer.isUsed) this.computers.set(snapshot, this.run.computer);
    this.savedModules.set(snapshot, this.modules);
    return snapshot;
  }

  seed(): void {
    this.python.system.seedGenerator(this.generator);
  }

  /** Calls a function of the Python in this folder, such as "harness.preload", and takes over the references to the arguments. */
  own(name: string, ...args: (Pointer | string)[]): Pointer {
    const { objects } = this.python;
    const made = args.map((arg) => (typeof arg === "string" ? objects.newText(arg) : arg));
    return check(objects.call(objects.ownFunction(`runtime.${name}`), ...made));
  }

  /** As at a program's end, files that were left open get all that was written to them. */
  flushFiles(): void {
    if (this.run.computer.openOnDisk.length > 0) this.own("program.flush_files");
  }

  /** What a coroutine comes to, or else the object itself. It takes over the reference. */
  awaited(object: Pointer): Pointer {
    const { objects, addresses } = this.python;
    return objects.typeOf(object) === addresses.PyCoro_Type ? this.own("event_loop.finish", object) : object;
  }

  /** What `action` does is charged to the run. `spent` is what this call has been charged already. */
  charged<T>(action: () => T, spent: number = 0): { result: T; spent: number } {
    const { python, run } = this;
    const { execution, turns } = run;
    python.steps = turns - spent;
    try {
      const result = action();
      if (python.steps >= 0) return { result, spent: turns - python.steps };
    } catch (error) {
      if (!(error instanceof Raised) || python.steps >= 0) throw error;
    } finally {
      execution.steps = Math.max(execution.steps, Math.ceil((turns - python.steps) / TURNS_FOR_A_STEP));
      python.steps = OWN_TURNS;
    }
    throw new Stop("out-of-steps");
  }

  /**
   * Does `action`, and notes in the run's execution how it crashed, unless `takes` takes the error. Gives whether
   * CPython can still be used.
   */
  attempt(action: () => void, takes?: (error: Pointer) => boolean): boolean {
    const { python } = this;
    const stop = python.attempt(() => {
      try {
        action();
      } catch (error) {
        if (!(error instanceof Raised)) throw error;
        const raised = python.c.PyErr_GetRaisedException();
        if (!raised || !takes?.(raised)) this.run.execution.crash = this.raised(raised);
      }
    });
    if (stop) this.run.execution.crash = this.stopped(stop);
    return !stop;
  }

  private raised(error: Pointer): Crash {
    const { python, run } = this;
    if (!error) throw new Stop("fault");
    const stack = run.options.locate ? tracebackFrames(python, error, run.options.locate) : [];
    // An error's own `__str__` is the student's code too.
    const crash = python.aside(this.limits.minSteps * TURNS_FOR_A_STEP, () => crashOf(python, error));
    const [, module] =
      (crash.kind === "threw" && isImportError(python, error) && /No module named '(.*?)'/.exec(crash.error)) || [];
    if (module && run.missingModules.length === 0) run.missingModules.push(module);
    const [, name] = (crash.kind === "threw" && NOT_IN_MODULE.exec(crash.error)) || [];
    if (name) run.missingNames.add(name);
    if (crash.kind === "threw" && PAST_32_BITS.test(crash.error)) noteLack(run.execution, "sizes past 2 ** 31");
    return placed(crash, stack);
  }

  private stopped(stop: Stop): Crash {
    const { execution } = this.run;
    if (stop.wanted) noteLack(execution, "the operating system");
    if (stop.why !== "out-of-steps" && !this.atLimit) return placed(stoppedBy(stop), this.stack());
    const keptForAStep = ((this.python.memory.heapEnd - this.heapAtStart) / this.run.turns) * TURNS_FOR_A_STEP;
    const { atLimit = this.stack() } = this;
    const lasting = atLimit.length < ENDLESS_DEPTH ? this.stack(true) : [];
    return overrun([lasting.length > 0 ? lasting : atLimit], keptForAStep);
  }

  private stack(onlyMarked?: boolean): Frame[] {
    const { python } = this;
    const { locate } = this.run.options;
    const frames =
      locate && python.attempt(() => python.aside(OWN_TURNS, () => runningFrames(python, locate, onlyMarked)));
    return Array.isArray(frames) ? frames : [];
  }

  private tick(left: number): "go on" | void {
    this.heartbeat();
    if (left >= 0 || left < -TURNS_PAST_THE_LIMIT) return;
    if (!this.atLimit) {
      this.atLimit = this.stack();
      this.python.aside(OWN_TURNS, () => markFrames(this.python));
    }
    return "go on";
  }

  /** An error stays pending, for the Python that asked. */
  private nextPiece(args: Pointer[]): Pointer | void {
    try {
      return this.modules?.serve(args);
    } catch (error) {
      if (error instanceof Raised) return 0;
      throw error;
    }
  }

  private answer(what: string, args: Pointer[]): Pointer | void {
    const { run, python } = this;
    const intercepted = run.intercept?.(what, args);
    if (intercepted !== undefined) return intercepted;
    if (what === "trace") return run.tracer?.answer(args);
    if (what === "reference") return run.options.callReference?.(args);
    if (what === "piece") return this.nextPiece(args);
    if (what === "importing") return run.options.importing?.(python.objects.name(args[0]));
    if (what === "missing" && run.missingModules.length < MOST_MISSING)
      run.missingModules.push(python.objects.name(args[0]));
    if (what === "prompt") {
      const text = python.objects.text(args[0], LONGEST_PROMPT);
      python.steps -= text.length;
      run.streams.prompt(text);
      return python.addresses._Py_TrueStruct;
    }
    if (what !== "skips") return undefined;
    run.execution.prints = true;
    // Showing an object of the student's own class runs their code, which may fail.
    if (!run.listening && args.every((arg) => python.shapes.isBuiltIn(arg))) return python.addresses._Py_TrueStruct;
  }
}
