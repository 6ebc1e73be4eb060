import type { Language } from "../../core/ports.ts";
import { analyse } from "./analyse.ts";
import { compile } from "./compile/compile.ts";
import { mistyped, openingComment, withConstant } from "./compile/fixture-code.ts";
import { overlay } from "./compile/overlay.ts";
import { mutants } from "./mutation/mutants.ts";
import { startRuntime } from "./runtime/sandbox.ts";
import { callablesIn } from "./syntax/callables.ts";
import { tokenizer } from "./syntax/tokens.ts";

export const typescript: Language = {
  native: "Node",
  analyse: (files, brief, options) => analyse(files[brief.file], brief, options),
  start: startRuntime,
  callables: callablesIn,
  ...{ compile, tokenizer, overlay, openingComment, withConstant, mistyped, mutants },
};
