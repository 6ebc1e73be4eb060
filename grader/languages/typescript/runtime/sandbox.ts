import { textOf } from "../../../core/text/read-source.ts";
import { cached } from "../../../core/model/cached.ts";
import { Disk, HOME } from "../../../core/model/disk.ts";
import { type Execution, type ExecutionOptions, STAFF_STEPS } from "../../../core/model/execution.ts";
import { noteOverflow } from "../../../core/model/host-stack.ts";
import { noteMissingFiles } from "../../../core/model/missing-files.ts";
import { newExecution, noteLack, stepsForPrinting } from "../../../core/model/observed.ts";
import { overrun } from "../../../core/model/stack.ts";
import type { Host, Runtime } from "../../../core/ports.ts";
import type { Call, Limits } from "../../../core/model/suite.ts";
import { Terminal } from "../../../core/model/terminal.ts";
import type { Value } from "../../../core/values/value.ts";
import { awaitingScript } from "./awaiting-script.ts";
import type { JsEngine, Loading, SourceName, Used } from "./engine.ts";
import { lender } from "./lend.ts";
import { RUN } from "./link.ts";
import { once } from "./once.ts";
import { MOST_STEPS, type Pointer, QuickJS, type Snapshot } from "./quickjs.ts";
import type { Reply, Request, Stream, StuckKind } from "./realm/protocol.ts";
import { testLines } from "./realm/tests/protocol.ts";
import { runtimeOn } from "./runtime.ts";
import { studentFrames, thrown, TOO_DEEP } from "./stack.ts";
import { System } from "./system.ts";
import { answerTracer } from "./tracing.ts";

/** Past its limit, code runs on for a few ticks, whose stacks tell the loop that never ends from those that it calls. */
const SAMPLES = 6;
const SAMPLING_STEPS = 600_000;
const STEPS_TO_PREPARE = 20_000_000;
const STEPS_FOR_A_TRACE = 20_000_000;
const STEPS_FOR_A_SCRIPT = 50_000;
/** `process.argv[1]` where no program is run. It is no file of the student's, so none takes itself for the program. */
const NO_PROGRAM = "dozen";

/** What a run has around it, and what is wanted of it. */
interface Surroundings {
  call: Pick<Call, "stdin" | "args" | "files" | "program">;
  options: Pick<ExecutionOptions, "wantPrinted" | "wantStderr" | "wantFiles" | "waitsForInput" | "recorder">;
  path: string;
}
const BARE: Surroundings = { call: {}, options: {}, path: NO_PROGRAM };

/** Every submission is given the same arguments, so they are written once. */
const argumentsOf = cached((given: Call["given"]) => {
  const json = JSON.stringify(Object.values(given));
  return { json, isTagged: json.includes('"$"') };
});

/** Thrown through QuickJS, so that no more of the code runs. */
class Exit {
  constructor(readonly status: number) {}
}

export async function startRuntime(host: Host, limits: Limits, heartbeat: () => void = () => {}): Promise<Runtime> {
  return runtimeOn(await new Sandbox(limits, heartbeat).start(host));
}

/** Runs code that cannot be trusted, each time from a snapshot, under limits that count steps and bytes. */
export class Sandbox implements JsEngine<Snapshot> {
  empty!: Snapshot;
  /** For each state, how to have it with the printer loaded first. */
  protected readonly withPrinter = new WeakMap<Snapshot, () => Snapshot>();
  /** For each state, how to have a copy of its disk. */
  protected readonly disks = new WeakMap<Snapshot, () => Disk>();
  private scripts!: Record<"printer" | "node" | "tests" | "tracer", Uint8Array>;
  protected quickjs!: QuickJS;
  private serve!: Pointer;
  private execution!: Execution;
  private lend?: (json: string) => string;
  private tracer?: ReturnType<typeof answerTracer>;
  private reached?: (piece: number) => void;
  private around = BARE;
  private terminal!: Terminal;
  private system!: System;
  private exit?: number;
  private budget = 0;
  private stuck?: StuckKind;
  private stepsBeforeTimers?: number;
  /** The stacks seen since the steps ran out. */
  private samples: string[] = [];

  constructor(
    private readonly limits: Limits,
    private readonly heartbeat: () => void,
  ) {}

  async start(host: Host): Promise<this> {
    const [realm, printer, node, tests, tracer] = await Promise.all(
      ["realm", "printer", "node", "tests", "tracer"].map((name) => host.asset(`sandbox-${name}.js`)),
    );
    this.scripts = { printer, node, tests, tracer };
    const quickjs = (this.quickjs = await QuickJS.start(host, this.limits.memoryMB, {
      call: ([what, ...values]) => (what ? this.answer(this.quickjs.text(what), values) : this.nextCall()),
      tick: () => this.tick(),
    }));
    this.serve = quickjs.call(quickjs.evaluate(textOf(realm), "realm"), quickjs.hostFunction()).value;
    this.empty = quickjs.save();
    this.disks.set(this.empty, () => new Disk({}, this.limits));
    const loadPrinter = (): Snapshot => this.prepare(this.empty, this.empty, ["printer"], textOf(printer)).save();
    this.withPrinter.set(this.empty, once(loadPrinter));
    return this;
  }

  load(base: Snapshot, source: string, name: SourceName, reached?: (piece: number) => void): Loading<Snapshot> {
    this.quickjs.restore(base);
    const factory = this.quickjs.evaluate(source, name);
    this.reached = reached;
    const { crash, lacks, returned: hasTicks } = this.run(base, ["load"], this.stepsToLoad(name), factory);
    this.reached = undefined;
    noteMissingFiles({ computer: this.system, execution: this.execution });
    const used: Used[] = [];
    if (this.system.usedDisk) used.push("disk");
    if (this.execution.reads) used.push("input");
    if (crash) return { crash, lacks, used };
    const state = this.saveAs(base, ["load"], source, name);
    if (!hasTicks && !this.quickjs.hasMicrotasks) return { state, lacks, used };
    const drained = this.run(state, ["drain"], this.limits.minSteps, factory);
    if (drained.crash) return { state, used, lacks: [...lacks, "waiting for a promise as the file loads"] };
    return { state: this.saveAs(state, ["drain"]), used, lacks: [...lacks, ...drained.lacks] };
  }

  readonly locked = once(() => this.prepared(["lock"]));
  readonly forPrograms = once(() => this.prepared(["library"]));
  readonly forTests = once(() => this.prepared(["load"], textOf(this.scripts.tests)));

  private prepared(request: Request, source?: string): Snapshot {
    this.prepare(this.empty, this.empty, request, source);
    return this.saveAs(this.empty, request, source);
  }

  /** A test file may build large tables as it loads, with the code under test. */
  private stepsToLoad(name: string): number {
    return name === "tests" ? STAFF_STEPS : this.limits.minSteps;
  }

  withFiles(base: Snapshot, files: Record<string, string>): Snapshot {
    const state = { ...base };
    this.withPrinter.set(state, this.withPrinter.get(base)!);
    this.disks.set(state, () => this.diskFor(base, files));
    return state;
  }

  withTracer(base: Snapshot): Snapshot {
    const { quickjs } = this;
    const install = (memory: Snapshot): Snapshot => {
      quickjs.restore(memory);
      quickjs.call(quickjs.evaluate(textOf(this.scripts.tracer), "realm"), quickjs.hostFunction());
      return quickjs.save();
    };
    const state = install(base);
    this.withPrinter.set(
      state,
      once(() => install(this.withPrinter.get(base)!())),
    );
    this.disks.set(state, this.disks.get(base)!);
    return state;
  }

  private diskFor(state: Snapshot, files: Record<string, string> = {}): Disk {
    const disk = this.disks.get(state)!();
    for (const [path, text] of Object.entries(files)) disk.put(path, new TextEncoder().encode(text));
    return disk;
  }

  /** Saves the state that this request made from `base`, and notes how to make it again with the printer. */
  private saveAs(base: Snapshot, request: Request, source?: string, name?: string): Snapshot {
    const state = this.quickjs.save();
    const again = (): Snapshot => this.prepare(base, this.withPrinter.get(base)!(), request, source, name).save();
    this.withPrinter.set(state, once(again));
    const { usedDisk } = this.system;
    this.disks.set(state, usedDisk ? () => usedDisk.copy() : this.disks.get(base)!);
    return state;
  }

  /** Runs what is Dozen's own, or has been seen to load, in `memory`: that of `base`, with or without the printer. */
  private prepare(
    base: Snapshot,
    memory: Snapshot,
    request: Request,
    source: string = "",
    name: string = "realm",
  ): QuickJS {
    this.quickjs.restore(memory);
    this.run(base, request, this.stepsToLoad(name) + STEPS_TO_PREPARE, this.quickjs.evaluate(source, name));
    return this.quickjs;
  }

  refusal(source: string): string | undefined {
    this.heartbeat();
    this.quickjs.restore(this.empty);
    try {
      this.quickjs.evaluate(source, "student");
    } catch (error) {
      noteOverflow(error);
      return (error as Error).message;
    }
  }

  call(state: Snapshot, name: string, call: Call, options: ExecutionOptions): Execution {
    const { given, script, repeat, program } = call;
    const { steps, seed, wantReturned = false, wantAfter = false, wantPrinted = false } = options;
    const { json, isTagged } = argumentsOf(given);
    const scripted = script === undefined ? null : { text: awaitingScript(script), names: Object.keys(given) };
    const request: Request = program
      ? ["program", RUN]
      : ["call", name, scripted, isTagged, repeat ?? 0, wantReturned, wantAfter];
    this.quickjs.restore(wantPrinted ? this.withPrinter.get(state)!() : state, seed);
    const around = { call, options, path: program ? `${HOME}/${name}` : NO_PROGRAM };
    const execution = this.run(state, request, steps, this.quickjs.string(json), around);
    noteMissingFiles({ computer: this.system, execution }, call);
    if (options.wantFiles) execution.files = this.system.disk.texts();
    if (!program) return execution;
    const { returned, ...seen } = execution;
    return seen.crash ? seen : { ...seen, exit: (this.exit ?? Number(returned)) & 0xff };
  }

  protected run(
    state: Snapshot,
    request: Request,
    steps: number,
    value: Pointer,
    around: Surroundings = BARE,
  ): Execution {
    this.heartbeat();
    this.execution = newExecution();
    const { quickjs, execution } = this;
    const { stdin = [], files, program } = around.call;
    const { wantPrinted = false, waitsForInput, recorder } = around.options;
    const allowance = wantPrinted ? stepsForPrinting(this.limits) : 0;
    this.budget = Math.min(steps + allowance + SAMPLING_STEPS, MOST_STEPS);
    this.around = around;
    this.samples = [];
    this.stuck = this.exit = this.lend = this.tracer = undefined;
    this.terminal = new Terminal(execution, stdin, this.limits, wantPrinted, waitsForInput);
    this.system = new System(() => this.diskFor(state, files), this.terminal, this.charge);
    recorder?.begin(execution);
    quickjs.steps = this.budget;

    const heapBefore = quickjs.heapBytes;
    const [error, stack, returned, ...after] = this.ask(request, value);
    execution.steps = Math.max(execution.steps, this.budget - quickjs.steps);
    if (quickjs.outOfMemory) execution.crash = { kind: "out-of-memory", line: studentFrames(stack)[0]?.line };
    else if (this.spent)
      execution.crash = overrun(
        [stack, ...this.samples].map(studentFrames),
        (quickjs.heapBytes - heapBefore) / this.budget,
      );
    else if (error !== null) {
      // Nothing calls a program, so no error of its own is more lost than another.
      const isThrown = program && this.stuck === "uncaught";
      execution.crash = thrown(error, stack, isThrown ? undefined : this.stuck);
    }
    const [testLine] = execution.crash ? testLines(stack) : [];
    if (testLine) execution.testLine = testLine;
    [execution.returned, execution.after] = [returned, after];
    return execution;
  }

  private readonly charge = (cost: number): void => void (this.quickjs.steps -= cost);

  private get spent(): boolean {
    return this.quickjs.steps < SAMPLING_STEPS;
  }

  private ask(request: Request, value: Pointer): Reply<Value> {
    const { quickjs } = this;
    try {
      // Microtasks that loading could not finish never run.
      const { call, options } = this.around;
      const settles = (options.wantPrinted || options.wantFiles) && !call.program && !quickjs.hasMicrotasks;
      const reply = this.read(quickjs.call(this.serve, quickjs.string(JSON.stringify(request)), value));
      if (settles && !this.spent && !this.stuck) this.finish();
      return reply;
    } catch (error) {
      if (error instanceof Exit) return this.exited(error.status);
      // This thread's own stack may run out before QuickJS's.
      if (noteOverflow(error) || error instanceof RangeError) return [TOO_DEEP, this.trace()];
      if (quickjs.outOfMemory || this.spent) return [null, this.trace()];
      throw error;
    }
  }

  /** Only a program may exit. For a function it is no answer, and no error that a case could ask for. */
  private exited(status: number): Reply<Value> {
    this.exit = status;
    if (this.around.call.program) return [null];
    this.stuck = "uncaught";
    return [`an exit, process.exit(${status}),`, this.trace()];
  }

  /** What a call left for later can only print and write files. A timer that never ends, or fails, takes nothing from its answer. */
  private finish(): void {
    const { quickjs } = this;
    this.stepsBeforeTimers = undefined;
    try {
      quickjs.call(this.serve, quickjs.string('["finish"]'));
    } catch (error) {
      if (this.stepsBeforeTimers === undefined && !(error instanceof Exit)) throw error;
      noteOverflow(error);
    }
    if (this.stepsBeforeTimers === undefined) return;
    if (this.spent) quickjs.steps = this.stepsBeforeTimers;
    quickjs.outOfMemory = false;
  }

  private read(reply: { value: Pointer; threw: boolean }): Reply<Value> {
    const { quickjs } = this;
    const plain = reply.threw ? undefined : quickjs.plainValue(reply.value);
    if (plain) return plain as Reply<Value>;
    if (!reply.threw) reply = quickjs.call(this.serve, quickjs.string('["encode"]'), reply.value);
    if (!reply.threw) return JSON.parse(quickjs.text(reply.value));
    return ["the run was cut short", this.uncounted(() => quickjs.stackOf(reply.value))];
  }

  protected tick(): boolean {
    this.heartbeat();
    if (this.quickjs.outOfMemory) return true;
    return this.spent && this.samples.push(this.trace()) > SAMPLES;
  }

  private trace(): string {
    const { quickjs } = this;
    const request = JSON.stringify(["trace", this.samples.length] satisfies Request);
    return this.uncounted(() => quickjs.text(quickjs.call(this.serve, quickjs.string(request)).value));
  }

  /** Reads from a QuickJS that may have trapped halfway through anything, and so may trap again. */
  private uncounted(read: () => string): string {
    const { steps } = this.quickjs;
    this.quickjs.steps = STEPS_FOR_A_TRACE;
    try {
      return read();
    } catch {
      return "";
    } finally {
      this.quickjs.steps = steps;
    }
  }

  private nextCall(): boolean {
    if (this.spent) return false;
    this.heartbeat();
    this.around.options.recorder?.repeated();
    this.execution.steps = Math.max(this.execution.steps, this.budget - this.quickjs.steps);
    this.quickjs.steps = this.budget;
    return true;
  }

  private wait(milliseconds: number): void {
    this.stepsBeforeTimers ??= this.quickjs.steps;
    this.quickjs.clock += milliseconds;
  }

  protected answer(what: string, [value, more]: Pointer[]): boolean | string | Pointer {
    const { execution, quickjs, around, charge } = this;
    if (what === "trace") return (this.tracer ??= answerTracer(quickjs, around.options.recorder))(value, more);
    if (what === "promise-state") return quickjs.promiseState(value);
    if (what === "promise-result") return quickjs.promiseResult(value);
    const text = value ? quickjs.text(value) : "";
    if (what === "microtasks") return (quickjs.runMicrotasks(), quickjs.hasRejection);
    if (what === "rejection") return quickjs.takeRejection();
    if (what === "borrow") return (this.lend ??= lender({ doubt: (lack) => noteLack(execution, lack), charge }))(text);
    if (what === "system") return this.system.answer(text);
    if (what === "script") return this.script(text as "printer" | "node");
    if (what === "arguments") return JSON.stringify(["node", around.path, ...(around.call.args ?? [])]);
    if (what === "exit") throw new Exit(Number(text));
    if (what === "listening") return ((execution.prints = true), this.terminal.keeps(this.kindFor(text as Stream)));
    if (what === "piece") this.reached?.(Number(text));
    else if (what === "stuck") this.stuck = text as StuckKind;
    else if (what === "wait") this.wait(Number(text));
    else if (what === "lacks") noteLack(execution, text);
    else this.terminal.write(this.kindFor(what as Stream | "prompt"), JSON.parse(text));
    return true;
  }

  /** What a function sends to standard error counts as printed, unless the case looks at that apart. */
  private kindFor<Kind extends Stream | "prompt">(kind: Kind): Kind | "printed" {
    const { call, options } = this.around;
    return kind === "stderr" && !call.program && !options.wantStderr ? "printed" : kind;
  }

  /** Compiling it costs a flat few steps. It is asked for once, unless a student's code makes it fail as it starts. */
  private script(name: "printer" | "node"): Pointer {
    const { quickjs } = this;
    const steps = quickjs.steps - STEPS_FOR_A_SCRIPT;
    quickjs.steps = MOST_STEPS;
    try {
      return quickjs.evaluate(textOf(this.scripts[name]), "realm");
    } finally {
      quickjs.steps = steps;
    }
  }
}
