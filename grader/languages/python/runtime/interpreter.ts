import type { Crash } from "../../../core/model/execution.ts";
import type { Host } from "../../../core/ports.ts";
import { CPython, loadAssets, Stop } from "./cpython.ts";
import { crashOf, stoppedBy } from "./crashes.ts";
import { AS_BUILT } from "./memory.ts";

export type TextOrFailure = { text: string } | { failure: Crash };

const DEFAULT_MB = 256;

/** Runs the functions of Dozen's own Python that take a text and give one. */
export class Interpreter {
  private constructor(private readonly python: CPython) {}

  static async start(host: Host, memoryMB: number = DEFAULT_MB): Promise<Interpreter> {
    return new Interpreter(new CPython(await loadAssets(host), memoryMB));
  }

  /** `path` is such as "syntax.parser.parse", for a function in syntax/parser.py. It sees nothing of any earlier call. */
  run(path: string, text: string, steps: number): TextOrFailure {
    const { python } = this;
    const { objects, c } = python;
    python.restore(AS_BUILT);
    python.steps = steps;
    const outcome = python.attempt((): TextOrFailure => {
      const answer = objects.call(objects.ownFunction(path), objects.newText(text));
      return answer ? { text: objects.text(answer) } : { failure: crashOf(python, c.PyErr_GetRaisedException()) };
    });
    return outcome instanceof Stop ? { failure: stoppedBy(outcome) } : outcome;
  }
}
