import type { Crash } from "../../../core/model/execution.ts";
import type { Host } from "../../../core/ports.ts";
import { CPython, loadAssets, Stop } from "./cpython.ts";
import { crashOf, stoppedBy } from "./crashes.ts";
import { AS_BUILT } from "./memory.ts";

export interface InterpreterOptions {
  memoryMB?: number;
  /** Told of what Python prints, to either stream. */
  print?(text: string): void;
  /** Tells a watchdog that code is being run and counted, and so will end. */
  heartbeat?(): void;
}

export type Outcome = { text: string } | { failure: Crash };

const DEFAULT_MB = 256;

/** Runs the functions of Dozen's own Python that take a text and give one. */
export class Interpreter {
  private constructor(private readonly python: CPython) {}

  static async start(
    host: Host,
    { memoryMB = DEFAULT_MB, print, heartbeat }: InterpreterOptions = {},
  ): Promise<Interpreter> {
    const decoder = new TextDecoder();
    const write = (bytes: Uint8Array): void => print?.(decoder.decode(bytes, { stream: true }));
    return new Interpreter(new CPython(await loadAssets(host), memoryMB, { write, tick: () => heartbeat?.() }));
  }

  /** `path` is such as "syntax.parse.parse", for a function in syntax/parse.py. It sees nothing of any earlier call. */
  run(path: string, text: string, steps: number): Outcome {
    this.reset();
    return this.resume(path, text, steps);
  }

  /** Goes back to the memory that the build saved. The seed is that of `os.urandom`, and so of `random.seed()`. */
  reset(seed?: number): void {
    this.python.restore(AS_BUILT, seed);
  }

  /** Like `run`, but on top of what earlier calls left. After any failure but an error that Python raised, `reset` first. */
  resume(path: string, text: string, steps: number): Outcome {
    const { python } = this;
    const { objects, c } = python;
    python.steps = steps;
    const outcome = python.attempt((): Outcome => {
      const answer = objects.call(objects.ownFunction(path), objects.newText(text));
      if (!answer) return { failure: crashOf(python, c.PyErr_GetRaisedException()) };
      const given = objects.text(answer);
      c.Py_DecRef(answer);
      return { text: given };
    });
    return outcome instanceof Stop ? { failure: stoppedBy(outcome) } : outcome;
  }
}
