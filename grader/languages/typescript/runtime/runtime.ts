import { ownerOf } from "../../../core/model/analysis.ts";
import { describeCrash } from "../../../core/model/execution.ts";
import { asBroken, type LeftOut } from "../../../core/model/left-out.ts";
import { namesOf } from "../../../core/model/names-of.ts";
import type { Program } from "../../../core/model/program.ts";
import type { Setting } from "../../../core/model/script-scope.ts";
import type { Loaded, Runtime } from "../../../core/ports.ts";
import type { Engine } from "./engine.ts";
import { planFor, selfContained } from "./layout.ts";
import { link, type SealOptions } from "./link.ts";
import { loadWhatLoads } from "./load.ts";
import { placeCrash } from "./stack.ts";
import { linkSwap } from "./swap.ts";

export function runtimeOn<State>(engine: Engine<State>): Runtime {
  function loadTrusted(base: State, source: string): State {
    const loading = engine.load(base, source, "fixture");
    if ("state" in loading) return loading.state;
    throw new Error(`The assignment's own code ${describeCrash(loading.crash)} as it loaded`);
  }

  function load(base: State, program: Program, options: SealOptions, beside: Program = [], setting?: Setting): Loaded {
    const { state: alone, linked, leftOut, lacks } = loadWhatLoads(engine, base, program, options);
    const drivers = link(beside, namesOf(beside), options.exports, options.layout);
    const state = beside.length > 0 ? loadTrusted(alone, drivers.source) : alone;
    const call: Loaded["call"] = (...args) => {
      const execution = engine.call(state, ...args);
      placeCrash(execution.crash, linked, program);
      return execution;
    };
    const broken = leftOut.filter((left) => !setting || isToBlame(left, setting)).map((left) => asBroken(left));
    return { broken, lacks, call };
  }

  return {
    load(program, setting, swap) {
      const { pieces, options, beside } = planFor(program, setting);
      if (!swap) return load(engine.empty, pieces, options, beside, setting);
      // An object that the reference makes of a provided class must be of the class that the student's code knows.
      const layout = { ...options.layout!, loaded: selfContained(setting.modules ?? [], options.layout!) };
      const base = loadTrusted(engine.locked?.() ?? engine.empty, linkSwap(swap, setting, layout.loaded));
      return load(base, pieces, { ...options, layout, swaps: swap.names }, beside, setting);
    },
    loadFixture: (program) => load(engine.empty, program, { exports: namesOf(program) }),
  };
}

/** Provided code is not the student's. And a program's own statements may well fail when it is not run as one. */
function isToBlame({ piece }: LeftOut, { brief, modules }: Setting): boolean {
  if (modules?.includes(piece)) return false;
  return !brief.program || brief.required.some((name) => piece.names.includes(ownerOf(name)));
}
