// Finds its way about a trace: what is running at a step, what it holds, and where each move leads.
import type { Turn } from "../../core/model/dialogue.ts";
import type { Trace, TraceCall, TraceStep } from "../../core/model/trace.ts";
import { revive } from "../../core/values/revive.ts";
import { isContainer } from "../../core/values/value.ts";

/** A call that has not returned, with the last step that it took. */
export interface Running {
  call: number;
  step: number;
}

export interface Variable {
  name: string;
  /** The call that it belongs to. A top-level variable has none. */
  call?: number;
  value: unknown;
  /** It is new, or has another value, since its call's step before. */
  changed: boolean;
  before?: { value: unknown };
}

export class Timeline {
  readonly steps: TraceStep[];
  readonly last: number;
  /** For each step, the one before it in the same call. */
  private readonly earlier: (number | undefined)[];
  private readonly revived: unknown[] = [];

  constructor(readonly trace: Trace) {
    this.steps = trace.steps;
    this.last = this.steps.length - 1;
    const latest = new Map<number, number>();
    this.earlier = this.steps.map(({ call }, index) => {
      const found = latest.get(call);
      latest.set(call, index);
      return found;
    });
  }

  value(index: number): unknown {
    return (this.revived[index] ??= revive(this.trace.values[index]));
  }

  callAt(at: number): TraceCall {
    return this.trace.calls[this.steps[at].call];
  }

  before(at: number): number | undefined {
    return this.earlier[at];
  }

  /** The innermost first. */
  stack(at: number): Running[] {
    const stack: Running[] = [];
    for (let step: number | undefined = at; step !== undefined; step = this.callAt(step).from) {
      stack.push({ call: this.steps[step].call, step });
    }
    return stack;
  }

  /** Whether the call's variables were read at this step. Otherwise they are known as they were at its last. */
  isRead(at: number, call: number): boolean {
    return this.callAt(at).depth - this.trace.calls[call].depth < this.steps[at].scopes.length;
  }

  /** Those of a running call, or with none, the top-level ones. */
  variables(at: number, call?: number): Variable[] {
    const from = this.earlier[at] ?? at - 1;
    const before = from < 0 ? undefined : this.scope(from, call, this.steps[at].file);
    return [...this.scope(at, call, this.steps[at].file)!].map(([name, index]) => {
      const old = before?.get(name);
      const changed = before !== undefined && old !== index;
      return {
        name,
        call,
        value: this.value(index),
        changed,
        ...(changed && old !== undefined && { before: { value: this.value(old) } }),
      };
    });
  }

  /** What has passed at the terminal. */
  dialogue(at: number): Turn[] {
    const [turns, characters] = this.steps[at].heard;
    const cut = (turn: Turn, index: number): Turn =>
      index < turns - 1 ? turn : { ...turn, text: turn.text.slice(0, characters) };
    return this.trace.dialogue.slice(0, turns).map(cut);
  }

  /** The nearest step that is not inside a call which this one's call makes. */
  over(at: number, by: 1 | -1): number {
    const { depth } = this.callAt(at);
    return this.find(at, by, (step) => this.callAt(step).depth <= depth) ?? this.end(by);
  }

  /** The step at which this call gives its answer, or from there, the next of its caller. */
  out(at: number): number {
    const { call } = this.steps[at];
    const { depth } = this.callAt(at);
    const isOut = (step: number): boolean =>
      this.steps[step].call === call ? this.steps[step].kind === "return" : this.callAt(step).depth <= depth;
    return this.find(at, 1, isOut) ?? this.last;
  }

  /** The nearest step at which the variable has just been given another value. */
  change(at: number, { name, call: holder, value }: Variable, by: 1 | -1): number | undefined {
    // A list that is handed down under one name is followed in the call that had it first.
    const call = holder !== undefined && isContainer(value) ? this.firstHolder(holder, name) : holder;
    const { file } = this.steps[at];
    const changes: number[] = [];
    let known: number | undefined;
    for (let step = 0; step <= this.last; step++) {
      const scope = this.scope(step, call, file);
      // Where that call is too far out to have been read, the innermost stands in for it.
      const isFar = scope && call !== undefined && !this.isRead(step, call);
      const now = isFar ? isContainer(value) && this.scope(step, this.steps[step].call)!.get(name) : scope?.get(name);
      if (typeof now !== "number") continue;
      if (now !== known) changes.push(step);
      known = now;
    }
    return by > 0 ? changes.find((step) => step > at) : changes.findLast((step) => step < at);
  }

  /** The nearest step that is about to run this line, going round from the end to the start. */
  atLine(at: number, file: string | undefined, line: number): number | undefined {
    const isThere = (step: number): boolean => this.steps[step].line === line && this.steps[step].file === file;
    return this.find(at, 1, isThere) ?? this.find(-1, 1, isThere);
  }

  private firstHolder(call: number, name: string): number {
    const { from } = this.trace.calls[call];
    const given = this.trace.calls[call].given?.find(([parameter]) => parameter === name);
    if (from === undefined || !given) return call;
    const start = this.steps.findIndex((step) => step.call === call);
    const caller = this.steps[from].call;
    return this.scope(start, caller)!.get(name) === given[1] ? this.firstHolder(caller, name) : call;
  }

  private end(by: 1 | -1): number {
    return by > 0 ? this.last : 0;
  }

  private find(at: number, by: 1 | -1, test: (step: number) => boolean): number | undefined {
    for (let step = at + by; step >= 0 && step <= this.last; step += by) if (test(step)) return step;
    return undefined;
  }

  /** Nothing if the call is not running then, or for the top level, if the step is in another file. */
  private scope(at: number, call: number | undefined, file?: string): Map<string, number> | undefined {
    const step = this.steps[at];
    if (call === undefined) return step.file === file ? new Map(this.trace.scopes[step.globals]) : undefined;
    const stack = this.stack(at);
    const distance = stack.findIndex((running) => running.call === call);
    if (distance < 0) return undefined;
    return new Map(this.trace.scopes[step.scopes[distance] ?? this.steps[stack[distance].step].scopes[0]]);
  }
}
