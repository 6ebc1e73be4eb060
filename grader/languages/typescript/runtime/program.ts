// Runs a main file from its top, with nothing loaded or left out first.
import { newExecution } from "../../../core/model/observed.ts";
import type { Program } from "../../../core/model/program.ts";
import type { Loaded } from "../../../core/ports.ts";
import type { JsEngine } from "./engine.ts";
import { type Layout, linkToRun } from "./link.ts";
import { placeCrash } from "./stack.ts";

export function loadToRun<State>(
  engine: JsEngine<State>,
  base: State,
  program: Program,
  layout: Layout,
  swaps?: string[],
): Loaded["call"] {
  const linked = linkToRun(program, { ...layout, entry: layout.main, swaps });
  const refusal = engine.refusal(linked.source);
  // The analysis has said why, of all that Node refuses.
  if (refusal) return () => ({ ...newExecution(), crash: { kind: "threw", error: refusal }, lacks: ["its syntax"] });
  const loading = engine.load(base, linked.source, "student");
  return (_, call, options) => {
    if ("crash" in loading) return { ...newExecution(), ...loading };
    const execution = engine.call(loading.state, layout.main, call, options);
    placeCrash(execution.crash, linked, program);
    return execution;
  };
}
