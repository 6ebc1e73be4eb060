import { describeCrash } from "../../../core/model/execution.ts";
import { asBroken } from "../../../core/model/left-out.ts";
import { namesOf } from "../../../core/model/names-of.ts";
import type { Program } from "../../../core/model/program.ts";
import { scriptScope } from "../../../core/model/script-scope.ts";
import type { Loaded, Runtime } from "../../../core/ports.ts";
import type { Engine } from "./engine.ts";
import { link } from "./link.ts";
import { type LoadOptions, loadWhatLoads } from "./load.ts";
import { loopLine } from "./stack.ts";
import { linkSwap } from "./swap.ts";

export function runtimeOn<State>(engine: Engine<State>): Runtime {
  function loadTrusted(base: State, source: string): State {
    const loading = engine.load(base, source, "fixture");
    if ("state" in loading) return loading.state;
    throw new Error(`The assignment's own code ${describeCrash(loading.crash)} as it loaded`);
  }

  function load(base: State, program: Program, options: LoadOptions, beside: Program = []): Loaded {
    const { state: alone, lines, leftOut, lacks } = loadWhatLoads(engine, base, program, options);
    const drivers = link(beside, namesOf(beside), options.exports);
    const state = beside.length > 0 ? loadTrusted(alone, drivers.source) : alone;
    const call: Loaded["call"] = (...args) => {
      const execution = engine.call(state, ...args);
      const { crash } = execution;
      if (crash?.line) crash.line = lines[crash.line];
      if (crash?.kind === "threw" && crash.calledFrom) crash.calledFrom = lines[crash.calledFrom];
      if (crash?.line && crash.kind === "out-of-steps") crash.line = loopLine(program, crash.line);
      return execution;
    };
    return { broken: leftOut.map((left) => asBroken(left)), lacks, call };
  }

  return {
    load(program, setting, swap) {
      const { own: exports, beside } = scriptScope(setting, namesOf(program));
      const base = swap ? loadTrusted(engine.locked?.() ?? engine.empty, linkSwap(swap)) : engine.empty;
      return load(base, program, { exports, swaps: swap?.names }, beside);
    },
    loadFixture: (program) => load(engine.empty, program, { exports: namesOf(program) }),
  };
}
