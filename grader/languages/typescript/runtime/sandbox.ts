import { textOf } from "../../../core/text/read-source.ts";
import type { Execution, ExecutionOptions } from "../../../core/model/execution.ts";
import { keepPrinted, newExecution, noteLack, stepsForPrinting } from "../../../core/model/observed.ts";
import { overrun } from "../../../core/model/stack.ts";
import type { Host, Runtime } from "../../../core/ports.ts";
import type { Call, Limits } from "../../../core/model/suite.ts";
import type { Value } from "../../../core/values/value.ts";
import { awaitingScript } from "./awaiting-script.ts";
import type { Engine, Loading, SourceName } from "./engine.ts";
import { lender } from "./lend.ts";
import { MOST_STEPS, type Pointer, QuickJS, type Snapshot } from "./quickjs.ts";
import type { Reply, Request, StuckKind } from "./realm/protocol.ts";
import { runtimeOn } from "./runtime.ts";
import { studentFrames, thrown, TOO_DEEP } from "./stack.ts";

/** Past its limit, code runs on for a few ticks, whose stacks tell the loop that never ends from those that it calls. */
const SAMPLES = 6;
const SAMPLING_STEPS = 600_000;
const STEPS_TO_PREPARE = 20_000_000;
const STEPS_FOR_A_TRACE = 20_000_000;

export async function startRuntime(host: Host, limits: Limits, heartbeat: () => void = () => {}): Promise<Runtime> {
  return runtimeOn(await new Sandbox(limits, heartbeat).start(host));
}

/** Runs code that cannot be trusted, each time from a snapshot, under limits that count steps and bytes. */
class Sandbox implements Engine<Snapshot> {
  empty!: Snapshot;
  /** For each state, how to have it with the printer loaded first. */
  private readonly withPrinter = new WeakMap<Snapshot, () => Snapshot>();
  private quickjs!: QuickJS;
  private serve!: Pointer;
  private execution!: Execution;
  private lend!: (json: string) => string;
  private reached?: (piece: number) => void;
  private wantPrinted = false;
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
    const [realm, printer] = await Promise.all(
      ["sandbox-realm.js", "sandbox-printer.js"].map(async (name) => textOf(await host.asset(name))),
    );
    const quickjs = (this.quickjs = await QuickJS.start(host, this.limits.memoryMB, {
      call: ([what, text]) => (what ? this.answer(what, text) : this.nextCall()),
      tick: () => this.tick(),
    }));
    this.serve = quickjs.call(quickjs.evaluate(realm, "realm"), quickjs.hostFunction()).value;
    this.empty = quickjs.save();
    const loadPrinter = (): Snapshot => this.prepare(this.empty, ["printer"], printer).save();
    this.withPrinter.set(this.empty, once(loadPrinter));
    return this;
  }

  load(base: Snapshot, source: string, name: SourceName, reached?: (piece: number) => void): Loading<Snapshot> {
    this.quickjs.restore(base);
    const factory = this.quickjs.evaluate(source, name);
    this.reached = reached;
    const { crash, lacks, returned: hasTicks } = this.run(["load"], this.limits.minSteps, false, factory);
    this.reached = undefined;
    if (crash) return { crash, lacks };
    const state = this.saveAs(base, ["load"], source, name);
    if (!hasTicks && !this.quickjs.hasMicrotasks) return { state, lacks };
    const drained = this.run(["drain"], this.limits.minSteps, false, factory);
    if (drained.crash) return { state, lacks: [...lacks, "waiting for a promise as the file loads"] };
    return { state: this.saveAs(state, ["drain"]), lacks: [...lacks, ...drained.lacks] };
  }

  readonly locked = once(() => {
    this.prepare(this.empty, ["lock"]);
    return this.saveAs(this.empty, ["lock"]);
  });

  /** Saves the state that this request made from `base`, and notes how to make it again with the printer. */
  private saveAs(base: Snapshot, request: Request, source?: string, name?: string): Snapshot {
    const state = this.quickjs.save();
    const again = (): Snapshot => this.prepare(this.withPrinter.get(base)!(), request, source, name).save();
    this.withPrinter.set(state, once(again));
    return state;
  }

  /** Runs what is Dozen's own, or has been seen to load. */
  private prepare(base: Snapshot, request: Request, source: string = "", name: string = "realm"): QuickJS {
    this.quickjs.restore(base);
    this.run(request, this.limits.minSteps + STEPS_TO_PREPARE, false, this.quickjs.evaluate(source, name));
    return this.quickjs;
  }

  refusal(source: string): string | undefined {
    this.heartbeat();
    this.quickjs.restore(this.empty);
    try {
      this.quickjs.evaluate(source, "student");
    } catch (error) {
      return (error as Error).message;
    }
  }

  call(state: Snapshot, name: string, { given, script, repeat }: Call, options: ExecutionOptions): Execution {
    const { steps, seed, wantReturned = false, wantAfter = false, wantPrinted = false } = options;
    const args = JSON.stringify(Object.values(given));
    const scripted = script === undefined ? null : { text: awaitingScript(script), names: Object.keys(given) };
    const request: Request = ["call", name, scripted, args.includes('"$"'), repeat ?? 0, wantReturned, wantAfter];
    this.quickjs.restore(wantPrinted ? this.withPrinter.get(state)!() : state, seed);
    return this.run(request, steps, wantPrinted, this.quickjs.string(args));
  }

  private run(request: Request, steps: number, wantPrinted: boolean, value: Pointer): Execution {
    this.heartbeat();
    this.execution = newExecution();
    const { quickjs, execution } = this;
    const allowance = wantPrinted ? stepsForPrinting(this.limits) : 0;
    this.budget = Math.min(steps + allowance + SAMPLING_STEPS, MOST_STEPS);
    this.wantPrinted = wantPrinted;
    this.samples = [];
    this.stuck = undefined;
    this.lend = lender({ doubt: (lack) => noteLack(execution, lack), charge: (cost) => (quickjs.steps -= cost) });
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
    else if (error !== null) execution.crash = thrown(error, stack, this.stuck);
    return Object.assign(execution, { returned, after });
  }

  private get spent(): boolean {
    return this.quickjs.steps < SAMPLING_STEPS;
  }

  private ask(request: Request, value: Pointer): Reply<Value> {
    const { quickjs } = this;
    try {
      // Microtasks that loading could not finish never run.
      const settles = this.wantPrinted && !quickjs.hasMicrotasks;
      const reply = this.read(quickjs.call(this.serve, quickjs.string(JSON.stringify(request)), value));
      if (settles && !this.spent && !this.stuck) this.finish();
      return reply;
    } catch (error) {
      // A RangeError is this thread's own stack running out before QuickJS's.
      if (error instanceof RangeError) return [TOO_DEEP, this.trace()];
      if (quickjs.outOfMemory || this.spent) return [null, this.trace()];
      throw error;
    }
  }

  /** What a call left for later can only print. A timer that never ends, or fails, takes nothing from its answer. */
  private finish(): void {
    const { quickjs } = this;
    this.stepsBeforeTimers = undefined;
    try {
      quickjs.call(this.serve, quickjs.string('["finish"]'));
    } catch (error) {
      if (this.stepsBeforeTimers === undefined) throw error;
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

  private tick(): boolean {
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
    this.execution.steps = Math.max(this.execution.steps, this.budget - this.quickjs.steps);
    this.quickjs.steps = this.budget;
    return true;
  }

  private wait(milliseconds: number): void {
    this.stepsBeforeTimers ??= this.quickjs.steps;
    this.quickjs.clock += milliseconds;
  }

  private answer(what: string, text: string): boolean | string | Pointer {
    const { execution, quickjs } = this;
    if (what === "microtasks") return (quickjs.runMicrotasks(), quickjs.hasRejection);
    if (what === "rejection") return quickjs.takeRejection();
    if (what === "borrow") return this.lend(text);
    if (what === "piece") this.reached?.(Number(text));
    else if (what === "stuck") this.stuck = text as StuckKind;
    else if (what === "wait") this.wait(Number(text));
    else if (what === "lacks") noteLack(execution, text);
    else if (what === "print") keepPrinted(execution, JSON.parse(text), this.limits);
    else execution.prints = true;
    return this.wantPrinted && !execution.printedCut;
  }
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
