// What building an assignment needs to read in a test file, or to make of a solution.
import { DozenError } from "../../../core/model/errors.ts";
import { describeCrash, STAFF_STEPS } from "../../../core/model/execution.ts";
import type { Language } from "../../../core/ports.ts";
import { normalise } from "../../../core/text/normalise.ts";
import type { Interpreter } from "../runtime/interpreter.ts";
import type { Parser } from "../syntax/parser.ts";

type TestCode = Required<Pick<Language, "compileTests" | "namesUsed" | "starterFrom">>;

export function testCode(interpreter: Interpreter, parser: Parser): TestCode {
  const ask = (path: string, ...request: unknown[]): string => {
    const outcome = interpreter.run(`testing.${path}`, JSON.stringify(request), 2 * STAFF_STEPS);
    if ("text" in outcome) return outcome.text;
    throw new DozenError(`Reading this Python ${describeCrash(outcome.failure, "raised")}. Make the file simpler.`);
  };
  return {
    // The runtime compiles the text itself. What a file uses that Dozen lacks shows when it is run.
    compileTests(name, source) {
      const text = normalise(source);
      const [{ error }] = parser.parse([text]);
      const message = `This does not compile. ${error?.message || "It is too deeply nested"}.`;
      const broken = error ? [{ names: [], from: error.line, to: error.line, line: error.line, message }] : [];
      return { file: { name, text, program: [] }, broken };
    },
    namesUsed: (tests, file) =>
      JSON.parse(ask("names_used.names_used", normalise(tests), file.replace(/\.py$/, "").replaceAll("/", "."))) ??
      undefined,
    starterFrom: (solution, names, words) => ask("starter.starter_from", normalise(solution), names, words),
  };
}
