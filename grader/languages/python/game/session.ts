import { type Crash, describeCrash } from "../../../core/model/execution.ts";
import { type Assets, CPython, type Hooks, Stop } from "../runtime/cpython.ts";
import { crashOf, type Locate, placed, runningFrames, stoppedBy, tracebackFrames } from "../runtime/crashes.ts";
import { AS_BUILT, type Pointer, type Snapshot } from "../runtime/memory.ts";

const MEMORY_MB = 256;

/** What ended a call. After one that `spoils` Python, nothing runs until `restore`. */
export class CallFailed extends Error {
  constructor(
    readonly crash: Crash,
    readonly spoils: boolean,
  ) {
    super(crash.kind === "threw" ? crash.error : describeCrash(crash));
  }
}

/** A CPython in which each call goes on from the last, as at a terminal, and whose chance is not seeded. */
export class Session {
  readonly python: CPython;
  private readonly functions = new Map<string, Pointer>();

  constructor(
    assets: Assets,
    private readonly locate: Locate,
    { print, ...hooks }: Partial<Hooks> & { print(text: string, isError: boolean): void },
  ) {
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    const write = (bytes: Uint8Array, isError: boolean): void =>
      print(decoder.decode(bytes, { stream: true }), isError);
    this.python = new CPython(assets, MEMORY_MB, { ...hooks, write });
    this.restore(AS_BUILT);
  }

  restore(snapshot: Snapshot): void {
    this.python.restore(snapshot, Math.random() * 2 ** 32);
  }

  /** `path` is such as "load.begin", for a function of this folder's that takes a text and gives one. */
  call(path: string, text: string, steps: number = Infinity): string | CallFailed {
    const { python, functions, locate } = this;
    const { c, objects } = python;
    python.steps = steps;
    const outcome = python.attempt(() => {
      if (!functions.has(path)) functions.set(path, objects.ownFunction(`game.${path}`));
      const answer = objects.call(functions.get(path)!, objects.newText(text));
      if (answer) {
        const given = objects.text(answer);
        c.Py_DecRef(answer);
        return given;
      }
      const error = c.PyErr_GetRaisedException();
      return new CallFailed(placed(crashOf(python, error), tracebackFrames(python, error, locate)), false);
    });
    if (!(outcome instanceof Stop)) return outcome;
    const frames = python.attempt(() => python.aside(Infinity, () => runningFrames(python, locate)));
    return new CallFailed(placed(stoppedBy(outcome), frames instanceof Stop ? [] : frames), true);
  }
}
