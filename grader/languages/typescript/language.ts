import { namesOf } from "../../core/model/names-of.ts";
import type { Language } from "../../core/ports.ts";
import { analyseFiles } from "./analyse.ts";
import { compile } from "./compile/compile.ts";
import { mistyped, openingComment, constantPatch } from "./compile/fixture-code.ts";
import { overlay } from "./compile/overlay.ts";
import { traceLoops } from "./game/trace-loops.ts";
import { transpile } from "./game/transpile.ts";
import { mutants } from "./mutation/mutants.ts";
import { bannable } from "./restrictions/built-ins.ts";
import { startRuntime } from "./runtime/sandbox.ts";
import { callablesIn } from "./syntax/callables.ts";
import { stubsOf } from "./syntax/starter.ts";
import { tokenizer } from "./syntax/tokens.ts";
import { compileTests } from "./testing/compile-tests.ts";
import { namesUsed } from "./testing/names-used.ts";
import { starterFrom } from "./testing/starter-from.ts";
import { instrument } from "./tracing/instrument.ts";

export const typescript: Language = {
  native: "Node",
  analyse: analyseFiles,
  start: startRuntime,
  exported: ({ starter }) => namesOf(compile(starter).program),
  traceLoops: (program) => program.map(traceLoops),
  instrument: (program) => program.map(instrument),
  stubs: stubsOf,
  ...{ compileTests, namesUsed, starterFrom },
  callables: callablesIn,
  bannable,
  ...{ compile, transpile, tokenizer, overlay, openingComment, constantPatch, mistyped, mutants },
};
