import { cached } from "../../core/model/cached.ts";
import { namesOf } from "../../core/model/names-of.ts";
import type { Host, Language } from "../../core/ports.ts";
import { analyser } from "./analyse.ts";
import { compile } from "./compile/compile.ts";
import { openingComment, constantPatch } from "./compile/fixture-code.ts";
import { overlay } from "./compile/overlay.ts";
import { salvage } from "./compile/salvage/salvage.ts";
import { mutants } from "./mutation/mutants.ts";
import { bannable } from "./restrictions/built-ins.ts";
import { Interpreter } from "./runtime/interpreter.ts";
import { startRuntime } from "./runtime/runtime.ts";
import { callablesIn } from "./syntax/callables.ts";
import { Parser } from "./syntax/parser.ts";
import { stubsOf } from "./syntax/starter.ts";
import { tokenizer } from "./syntax/tokens.ts";
import { testCode } from "./testing/test-code.ts";

/** CPython is the only judge of syntax, so the analysis has one of its own. No student's code runs in it. */
export const loadPython = cached(async (host: Host): Promise<Language> => {
  const interpreter = await Interpreter.start(host);
  const parser = new Parser(interpreter);
  const analyse = analyser(parser);
  return {
    native: "Python 3",
    analyse,
    compile: (text) => compile(parser, text),
    start: startRuntime,
    // A student may import otherwise than the starter does.
    exported: (brief) =>
      namesOf(
        analyse({ [brief.file]: brief.starter }, brief).program.filter(({ code }) => !/^(import|from) /.test(code)),
      ),
    stubs: ({ starter, required }) => stubsOf(salvage(parser, starter), required),
    callables: (text) => callablesIn(salvage(parser, text)),
    overlay: (base, patch) => overlay(parser, base, patch),
    constantPatch,
    // A type hint binds nobody.
    mistyped: () => [],
    mutants: (text, isWanted) => mutants(salvage(parser, text), isWanted),
    ...{ tokenizer, openingComment, bannable },
    ...testCode(interpreter, parser),
  };
});
