// Runs the student's file, or a few lines beside it, for the console. A worker cannot wait for a line to be typed, so a
// run ends where it would wait, and is made again from its start with one more line.
import { asProgram, withOwnNames } from "../../../core/model/script-scope.ts";
import type { Execution } from "../../../core/model/execution.ts";
import type { Sources } from "../../../core/model/place.ts";
import type { Broken } from "../../../core/model/result.ts";
import type { Call } from "../../../core/model/suite.ts";
import { WaitsForInput } from "../../../core/model/terminal.ts";
import type { Loaded } from "../../../core/ports.ts";
import { asSaved } from "../../../core/text/read-source.ts";
import { sourceOf } from "../../play/student-code.ts";
import { asCall } from "./given.ts";
import type { Session } from "./session.ts";

/** With the allowance for printing, a few seconds of work. */
const LEAST_STEPS = 40_000_000;

export interface TryOut extends Required<Pick<Call, "stdin" | "args" | "files">> {
  sources: Sources;
  /** Without it, the main file is run as a program. */
  code?: string;
  /** No line will follow those of `stdin`. */
  inputEnds: boolean;
  seed: number;
}

export interface TriedOut {
  /** The student's statements that do not compile or load. */
  broken: Broken[];
  /** Why nothing was run. */
  refusal?: string;
  call?: Call;
  execution?: Execution;
  /** It wants another line, and `execution` is what has happened so far. */
  waits?: boolean;
}

interface Ready {
  key: string;
  loaded?: Loaded;
  broken: Broken[];
  refusal?: string;
}

/** The same files come again with each line that is typed. */
let ready: Ready | undefined;

export function tryOut({ sources, code, stdin, args, files, inputEnds, seed }: TryOut, session: Session): TriedOut {
  const { suite, engine } = session;
  const isProgram = code === undefined;
  const key = JSON.stringify([sources, isProgram]);
  if (ready?.key !== key) ready = { key, ...load(sources, isProgram, session) };
  const { loaded, broken, refusal } = ready;
  if (!loaded) return { broken, refusal };

  const lines = isProgram ? undefined : engine.language.compile(code);
  if (lines?.broken.length) {
    const [{ line, message }] = lines.broken;
    return { broken, refusal: `Line ${line} of the code to try does not compile. ${message}` };
  }
  const cases = suite.parts.flatMap(({ checks }) => checks.flatMap((check) => check.cases));
  const steps = cases.reduce((most, each) => Math.max(most, each.steps), LEAST_STEPS);
  const what = lines
    ? asCall(
        lines.program.filter(({ code }) => code),
        loaded,
        steps,
      )
    : { given: {}, program: true };
  const call = { ...what, stdin, args, files };
  const wanted = {
    wantPrinted: true,
    wantStderr: true,
    wantFiles: true,
    wantReturned: !isProgram,
    wantAfter: !isProgram,
  };
  try {
    return { broken, call, execution: loaded.call("", call, { ...wanted, steps, seed, waitsForInput: !inputEnds }) };
  } catch (error) {
    if (error instanceof WaitsForInput) return { broken, call, execution: error.execution, waits: true };
    throw error;
  }
}

function load(sources: Sources, isProgram: boolean, { suite, engine }: Session): Omit<Ready, "key"> {
  const { texts, problems } = sourceOf(suite, asSaved(sources));
  if (problems.length > 0) return { broken: [], refusal: problems.join(" ") };
  const setting = isProgram ? asProgram(suite) : suite;
  const { program, broken, notRunnable } = engine.language.analyse(texts, setting.brief, { types: false });
  if (isProgram && suite.brief.program && notRunnable) {
    return { broken, refusal: broken.length > 0 ? "A program that does not compile cannot run." : notRunnable };
  }
  const loaded = engine.runtime.load(program, isProgram ? setting : withOwnNames(suite, program));
  return { loaded, broken: isProgram ? broken : [...broken, ...loaded.broken] };
}
