// A game on a student's TypeScript where that must be kept in: the game's rules run in the sandbox, beside it.
import { EPOCH } from "../../../core/model/epoch.ts";
import type { Crash } from "../../../core/model/execution.ts";
import type { LeftOut } from "../../../core/model/left-out.ts";
import type { PlayableOptions } from "../../../core/model/playable.ts";
import type { Program } from "../../../core/model/program.ts";
import type { Limits } from "../../../core/model/suite.ts";
import { planFor } from "../runtime/layout.ts";
import type { Linked } from "../runtime/link.ts";
import { loadWhatLoads } from "../runtime/load.ts";
import { MOST_STEPS, type Pointer, type Snapshot } from "../runtime/quickjs.ts";
import { Sandbox } from "../runtime/sandbox.ts";
import { placeCrash, thrown } from "../runtime/stack.ts";
import { LOOP_HOOK } from "./loop-hook.ts";

/** What lies beyond the wall. A student's code can have a say in what it is told. */
export interface Outside {
  /** Answers the script's `host("game", text)`. */
  answer(text: string): string;
  print(text: string): void;
  /** Told again and again while code runs. */
  tick(): void;
}

/** A sandbox in which each call goes on from the last, whose clock is the wall's, and whose chance is not seeded. */
export class LiveSandbox extends Sandbox {
  private state!: Snapshot;
  private linked!: Linked;
  private program: Program = [];

  constructor(
    limits: Limits,
    private readonly outside: Outside,
  ) {
    super(limits, outside.tick);
  }

  /** Loads the student's files as a check does. */
  loadStudent(program: Program, { exports, beside }: Pick<PlayableOptions, "exports" | "beside">): LeftOut[] {
    const printing = this.withPrinter.get(this.empty)!();
    this.disks.set(printing, this.disks.get(this.empty)!);
    const withData = this.withFiles(printing, beside?.brief.providedFiles ?? {});
    const hooked = this.load(withData, `() => (globalThis.${LOOP_HOOK} = () => {}, {})`, "fixture");
    const { pieces = program, options = {} } = beside ? planFor(program, { ...beside, drivers: [] }) : {};
    const base = (hooked as { state: Snapshot }).state;
    const { state, linked, leftOut } = loadWhatLoads(this, base, pieces, { ...options, exports });
    [this.state, this.linked, this.program] = [state, linked, pieces];
    this.quickjs.restore(state, Math.random() * 2 ** 32);
    return leftOut;
  }

  /** The script is a function of `host`, and gives a `Factory`. */
  loadScript(script: string): Crash | undefined {
    const { quickjs } = this;
    const factory = quickjs.call(quickjs.evaluate(script, "game"), quickjs.hostFunction()).value;
    return this.placed(this.run(this.state, ["load"], MOST_STEPS, factory).crash);
  }

  /** Calls a function that the script gave, and waits for its promise. After a crash, nothing more may be asked. */
  goOn(name: string): Crash | undefined {
    this.keepTime();
    const noArguments = this.quickjs.string("[]");
    const { crash } = this.run(this.state, ["call", name, null, false, 0, false, false], MOST_STEPS, noArguments);
    return this.placed(crash);
  }

  /** What an error comes to that the script caught. */
  crashOf(error: string, stack: string): Crash {
    return this.placed(thrown(error, stack))!;
  }

  private placed(crash: Crash | undefined): Crash | undefined {
    placeCrash(crash, this.linked, this.program);
    // A browser's stack is full long before QuickJS's.
    return crash?.kind === "too-deep" ? { ...crash, unsure: true } : crash;
  }

  private keepTime(): void {
    this.quickjs.clock = Math.max(this.quickjs.clock, Date.now() - EPOCH);
  }

  protected override tick(): boolean {
    this.keepTime();
    return super.tick();
  }

  protected override answer(what: string, values: Pointer[]): boolean | string | Pointer {
    const { quickjs, outside } = this;
    // Once the memory has run out, the trace must stay as it was then.
    if (what === "game") return quickjs.outOfMemory ? "null" : outside.answer(quickjs.text(values[0]));
    if (what === "printed" || what === "stderr") outside.print(String(JSON.parse(quickjs.text(values[0]))));
    else if (what !== "listening") return super.answer(what, values);
    return true;
  }
}
