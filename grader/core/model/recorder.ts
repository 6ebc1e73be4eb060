import type { Value } from "../values/value.ts";
import type { Turn } from "./dialogue.ts";
import type { Place } from "./place.ts";
import { type StepKind, TOP_LEVEL, type Trace, type TraceStep, type Variables } from "./trace.ts";

/** The depth is well within the stack that a browser gives a worker. `bytesRead` bounds the time, and `bytes` the size. */
export const TRACE_LIMITS = { steps: 5000, depth: 200, bytes: 3_000_000, bytesRead: 40_000_000 };

/** What a runtime sees at one step. An `end` is where the run would end if nothing followed. */
export interface Moment extends Place {
  kind: StepKind;
  /** How many of the student's calls are running. */
  depth: number;
  /** The innermost call's name, if this is its first moment. */
  opens?: string;
  /** For a `call`: how many of its variables, from the first, are arguments. */
  given?: number;
  scopes: Variables[];
  globals: Variables;
  value?: number;
  held?: boolean;
}

/** Thrown through a sandbox, so that no more of the code runs. */
export class TraceIsFull {}

/** Gives equal items one index. */
class Table<Item> {
  readonly items: Item[] = [];
  bytes = 0;
  bytesRead = 0;
  private readonly indexes = new Map<string, number>();

  indexOf(item: Item): number {
    const text = JSON.stringify(item);
    this.bytesRead += text.length;
    if (!this.indexes.has(text)) {
      this.indexes.set(text, this.items.push(item) - 1);
      this.bytes += text.length;
    }
    return this.indexes.get(text)!;
  }
}

/** Makes a trace of what a runtime tells it. */
export class Recorder {
  private execution?: { dialogue?: Turn[] };
  private values = new Table<Value>();
  private scopes = new Table<Variables>();
  private steps: TraceStep[] = [];
  private calls: Trace["calls"] = [];
  /** The running calls, each with its last step. */
  private stack: { call: number; step?: number }[] = [];
  private end?: TraceStep;
  private cut?: Trace["cut"];
  private repetition = 0;

  /** Of a `repeat`, only the call at this index is recorded. */
  constructor(private readonly wanted: number = 0) {}

  /** A run begins. A runtime may give one up and begin again. */
  begin(execution: { dialogue?: Turn[] }): void {
    Object.assign(this, new Recorder(this.wanted), { execution });
  }

  /** One call of a `repeat` is over. */
  repeated(): void {
    this.repetition++;
  }

  get isRecording(): boolean {
    return this.repetition === this.wanted;
  }

  /** The index by which a moment names this value. */
  keep(value: Value): number {
    return this.values.indexOf(value);
  }

  note(moment: Moment): void {
    const { kind, file, line, depth, opens, value, held } = moment;
    const limit = this.limitPassedAt(depth);
    if (limit) this.stop(limit);
    const { stack, steps } = this;
    stack.splice(opens === undefined ? depth : depth - 1);
    if (opens !== undefined || stack.length === 0) stack.push({ call: this.open(moment) });
    const running = stack.at(-1)!;
    const last = steps.at(-1);
    // A function of one line is about to run that line as soon as it is called.
    if (kind === "line" && last?.kind === "call" && last.call === running.call && last.line === line) return;
    const step: TraceStep = {
      ...{ kind, ...(file && { file }), line, call: running.call },
      scopes: moment.scopes.map((scope) => this.scopes.indexOf(scope)),
      globals: this.scopes.indexOf(moment.globals),
      ...(value !== undefined && { value }),
      ...(held !== undefined && { held }),
      heard: this.heard,
    };
    this.end = kind === "end" ? step : undefined;
    if (kind !== "end") running.step = steps.push(step) - 1;
  }

  stop(cut: Trace["cut"]): never {
    this.cut = cut;
    throw new TraceIsFull();
  }

  finish(): Trace {
    const { steps, calls, cut, execution } = this;
    const last = this.end ?? steps.at(-1);
    if (last) steps.push({ ...last, kind: "end", value: undefined, held: this.end?.held, heard: this.heard });
    this.dropConstants();
    const [scopes, values] = [this.scopes.items, this.values.items];
    return { steps, calls, scopes, values, dialogue: execution?.dialogue ?? [], ...(cut && { cut }) };
  }

  private get heard(): TraceStep["heard"] {
    const { dialogue = [] } = this.execution ?? {};
    return [dialogue.length, dialogue.at(-1)?.text.length ?? 0];
  }

  private limitPassedAt(depth: number): Trace["cut"] {
    const { values, scopes } = this;
    if (this.steps.length + 1 >= TRACE_LIMITS.steps) return "steps";
    if (depth > TRACE_LIMITS.depth) return "depth";
    const isLarge = values.bytes + scopes.bytes > TRACE_LIMITS.bytes;
    return isLarge || values.bytesRead + scopes.bytesRead > TRACE_LIMITS.bytesRead ? "bytes" : undefined;
  }

  private open({ kind, file, opens: name = TOP_LEVEL, given, scopes }: Moment): number {
    const { calls, stack } = this;
    const from = stack.at(-1)?.step;
    // A runtime runs a file piece by piece, and all those are one call.
    const isSame = (step: TraceStep): boolean =>
      step.file === file && calls[step.call].name === name && calls[step.call].from === from;
    const earlier = name === TOP_LEVEL ? this.steps.findLast(isSame) : undefined;
    if (earlier) return earlier.call;
    const call = { name, depth: stack.length + 1, ...(from !== undefined && { from }) };
    return calls.push(kind === "call" ? { ...call, given: scopes[0].slice(0, given) } : call) - 1;
  }

  /** Leaves out the top-level variables that are the same at every step in their file. */
  private dropConstants(): void {
    const { steps, scopes } = this;
    for (const file of new Set(steps.map((step) => step.file))) {
      const own = steps.filter((step) => step.file === file);
      const states = [...new Set(own.map(({ globals }) => globals))];
      const maps = states.map((index) => new Map(scopes.items[index]));
      const isConstant = ([name, value]: Variables[number]): boolean => maps.every((map) => map.get(name) === value);
      const constants = new Set(scopes.items[states[0]].filter(isConstant).map(([name]) => name));
      const without = (index: number): Variables => scopes.items[index].filter(([name]) => !constants.has(name));
      const kept = new Map(states.map((index) => [index, scopes.indexOf(without(index))]));
      for (const step of own) step.globals = kept.get(step.globals)!;
    }
  }
}
