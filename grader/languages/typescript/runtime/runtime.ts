import { ownerOf } from "../../../core/model/analysis.ts";
import { describeCrash } from "../../../core/model/execution.ts";
import { asBroken, type LeftOut } from "../../../core/model/left-out.ts";
import { namesOf } from "../../../core/model/names-of.ts";
import { noteLack } from "../../../core/model/observed.ts";
import type { Program } from "../../../core/model/program.ts";
import type { Setting } from "../../../core/model/script-scope.ts";
import type { Call } from "../../../core/model/suite.ts";
import type { Loaded, LoadedFixture, Runtime, Swap } from "../../../core/ports.ts";
import type { JsEngine, Used } from "./engine.ts";
import { planFor, selfContained } from "./layout.ts";
import { link, type SealOptions } from "./link.ts";
import { loadWhatLoads } from "./load.ts";
import { once } from "./once.ts";
import { loadToRun } from "./program.ts";
import { placeCrash } from "./stack.ts";
import { linkSwap } from "./swap.ts";
import { linkPreparation, loadTests } from "./test-file.ts";

const MOST_FRAMEWORKS = 8;

export function runtimeOn<State>(engine: JsEngine<State>): Runtime {
  function loadTrusted(base: State, source: string): State {
    const loading = engine.load(base, source, "fixture");
    if ("state" in loading) return loading.state;
    throw new Error(`The assignment's own code ${describeCrash(loading.crash)} as it loaded`);
  }

  /** By the source that readied each. Students' own tests could ask for any number, so only the last few are kept. */
  const frameworks = new Map<string, State>();
  function frameworkFor(preparation: string): State {
    if (!frameworks.has(preparation)) {
      if (frameworks.size === MOST_FRAMEWORKS) frameworks.clear();
      frameworks.set(preparation, loadTrusted(engine.forTests!(), preparation));
    }
    return frameworks.get(preparation)!;
  }

  function load(
    base: State,
    program: Program,
    options: SealOptions,
    beside: Program = [],
    setting?: Setting,
  ): LoadedFixture & { state: State; used: Used[] } {
    const { state: alone, linked, leftOut, lacks, used } = loadWhatLoads(engine, base, program, options);
    const drivers = link(beside, namesOf(beside), options.exports, options.layout);
    const state = beside.length > 0 ? loadTrusted(alone, drivers.source) : alone;
    const call: Loaded["call"] = (...args) => {
      const execution = engine.call(state, ...args);
      placeCrash(execution.crash, linked, program);
      return execution;
    };
    const blamed = leftOut.filter((left) => !setting || isToBlame(left, setting));
    return { broken: blamed.map((left) => asBroken(left)), leftOut: blamed, lacks, call, state, used };
  }

  function loadBeside(program: Program, setting: Setting, swap?: Swap): Loaded {
    const { brief, modules = [] } = setting;
    const { pieces, options, beside } = planFor(program, setting);
    // An object that the reference makes of a provided class must be of the class that the student's code knows.
    const layout = swap ? { ...options.layout!, loaded: selfContained(modules, options.layout!) } : options.layout!;
    const baseOn = (start: State | undefined, files?: Call["files"]): State =>
      around((swap ? engine.locked?.() : start) ?? engine.empty, files);
    const around = (bare: State, files?: Call["files"]): State => {
      const ready = setting.traced ? engine.withTracer!(bare) : bare;
      const base = engine.withFiles?.(ready, { ...brief.providedFiles, ...files }) ?? ready;
      return swap ? loadTrusted(base, linkSwap(swap, setting, layout.loaded!)) : base;
    };
    const functionsWith = (files?: Call["files"]): ReturnType<typeof load> =>
      load(baseOn(engine.empty, files), pieces, { ...options, layout, swaps: swap?.names }, beside, setting);
    const functions = once(functionsWith);
    const whole = once(() =>
      loadToRun(engine, baseOn(engine.forPrograms?.()), [...program, ...modules], layout, swap?.names),
    );
    const call: Loaded["call"] = (name, call, wanted) => {
      if (call.program) return whole()(name, call, wanted);
      const { used } = functions();
      // Code that reads a file as it loads must find the case's own.
      const again = call.files && used.includes("disk") ? functionsWith(call.files) : undefined;
      const execution = (again ?? functions()).call(name, again ? { ...call, files: {} } : call, wanted);
      if (call.stdin && used.includes("input")) noteLack(execution, "input that is read as the file loads");
      return execution;
    };
    const tests: Loaded["tests"] = (file, others) => {
      const base = around(frameworkFor(linkPreparation(file, others, setting.sealed ?? false)));
      const tested = loadWhatLoads(engine, base, pieces, {
        ...options,
        layout,
        swaps: swap?.names,
        open: !setting.sealed,
      });
      return loadTests(engine, { ...tested, layout, program: pieces }, file, others);
    };
    const isOnlyAProgram = brief.program && brief.required.length === 0;
    const { broken, leftOut, lacks } = isOnlyAProgram ? { broken: [], leftOut: [], lacks: [] } : functions();
    return { broken, leftOut, lacks, call, tests };
  }

  return {
    load: loadBeside,
    loadFixture: (program) => load(engine.empty, program, { exports: namesOf(program) }),
  };
}

/**
 * Provided code is not the student's, and a case may bring the file that a declaration reads. And a program's own statements
 * may well fail when it is not run as one.
 */
function isToBlame({ piece, cause }: LeftOut, { brief, modules }: Setting): boolean {
  const wantsFile = piece.names.length > 0 && cause.kind === "threw" && cause.error.startsWith("Error: ENOENT");
  if (modules?.includes(piece) || wantsFile) return false;
  return !brief.program || brief.required.some((name) => piece.names.includes(ownerOf(name)));
}
