// Importing a module takes far longer than a case does, and is no work of the student's. So a run that comes to a new
// module is given up, and made again from a state in which that module was imported before any code of theirs.
import { STAFF_STEPS } from "../../../core/model/execution.ts";
import { AS_BUILT, type Snapshot } from "./memory.ts";
import { Recent } from "../../../core/model/recent.ts";
import { Run, type Sandbox } from "./sandbox.ts";
import { newValue } from "./values.ts";

/** Past this many modules, a run pays for its own imports. */
const MOST_IMPORTS = 24;
const MOST_STATES = 32;

export type StandIns = Record<string, string>;

/** Ends a run from inside CPython, which cannot catch it. */
class WantsModule {
  constructor(readonly name: string) {}
}

/** What `action` gives, once it has been given all the modules that it imports, on top of those in `start`. */
export function withImports<T>(
  start: string[],
  action: (modules: string[], importing: (name: string) => void) => T,
): T {
  for (let modules = start; ;) {
    try {
      return action(modules, (name) => {
        // One that is on the list and is still not there fails as it is imported, and the code must see that.
        if (!modules.includes(name) && modules.length < MOST_IMPORTS) throw new WantsModule(name);
      });
    } catch (error) {
      if (!(error instanceof WantsModule)) throw error;
      modules = [...modules, error.name];
    }
  }
}

/** The states that programs are loaded on. Every student of a class imports much the same, so they are kept. */
export class Bases {
  private readonly kept = new Recent<Snapshot>(MOST_STATES);

  constructor(private readonly sandbox: Sandbox) {}

  /** This undoes whatever the sandbox was doing. */
  with(standIns: StandIns, modules: string[]): Snapshot {
    if (modules.length === 0 && Object.keys(standIns).length === 0) return AS_BUILT;
    return this.kept.get(JSON.stringify([standIns, modules]), () => {
      const { sandbox } = this;
      const before = modules.length > 0 ? this.with(standIns, modules.slice(0, -1)) : AS_BUILT;
      const run = new Run(sandbox.limits, { steps: STAFF_STEPS, seed: 0 });
      const act = (): unknown =>
        modules.length > 0
          ? sandbox.own("harness.preload", modules.at(-1)!)
          : sandbox.own("harness.stand_in", newValue(sandbox.python, standIns));
      sandbox.begin(before, run);
      sandbox.attempt(() => sandbox.charged(act));
      return run.execution.crash ? before : sandbox.python.memory.save();
    });
  }
}
