import { describeCrash, STAFF_STEPS } from "../../../core/model/execution.ts";
import { AS_BUILT, type Pointer } from "./memory.ts";
import { Recent } from "../../../core/model/recent.ts";
import { check, Run, type Sandbox } from "./sandbox.ts";

/** CPython's bytecode, as `marshal` writes it. Its frames have the file name, which depends only on the source. */
export interface Compiled {
  filename: string;
  bytes: Uint8Array;
}

const COMPILERS = {
  piece: "harness.compile_piece",
  placed: "harness.compile_placed",
  script: "harness.compile_script",
  tests: "testing.rewrite.compile_tests",
};

/** Most of a long file is the starter, which every student has. */
const MOST_KEPT = 2000;
/** For all the sandboxes of a thread, since one that builds a suite and one that grades load the same judges. */
const kept = new Recent<Compiled | { error: string }>(MOST_KEPT);

/**
 * Compiles each text once. Code is always loaded from its bytes, so the heap, and with it the count of steps, is the
 * same whether or not it had been seen before. Compiling undoes whatever the sandbox was doing.
 */
export class Compiler {
  constructor(private readonly sandbox: Sandbox) {}

  compile(kind: keyof typeof COMPILERS, source: string): Compiled | { error: string } {
    const { sandbox } = this;
    return kept.get(`${sandbox.limits.memoryMB} ${kind} ${source}`, () => {
      const { objects } = sandbox.python;
      const run = new Run(sandbox.limits, { steps: STAFF_STEPS, seed: 0 });
      let compiled: Compiled | undefined;
      sandbox.begin(AS_BUILT, run);
      sandbox.attempt(() => {
        const [filename, bytes] = objects.items(sandbox.charged(() => sandbox.own(COMPILERS[kind], source)).result);
        compiled = { filename: objects.text(filename), bytes: objects.bytes(bytes) };
      });
      const { crash } = run.execution;
      return compiled ?? { error: crash!.kind === "threw" ? crash!.error : `it ${describeCrash(crash!)}` };
    });
  }
}

export function newCode({ python: { c, objects } }: Sandbox, { bytes }: Compiled): Pointer {
  return check(objects.withBytes(bytes, (start) => c.PyMarshal_ReadObjectFromString(start, bytes.length)));
}
