import type { Crash, Execution, ExecutionOptions } from "../../../core/model/execution.ts";
import type { Call } from "../../../core/model/suite.ts";

/** Only a crash in a source named "student" has a line, which is a line of that source. A `testLine` is one of "tests". */
export type SourceName = "student" | "fixture" | "tests";

/** What code reached for as it loaded, which a case may have its own of. */
export type Used = "disk" | "input";

export type Loading<State> = ({ state: State } | { crash: Crash }) & { lacks: string[]; used?: Used[] };

/** What runs linked JavaScript: sandbox.ts or native.ts. A state is what loading left, and no call changes it. */
export interface JsEngine<State> {
  /** The state before any code is loaded. */
  empty: State;
  /** The same, with built-ins that cannot be replaced, if the engine can see to that. */
  locked?(): State;
  /** A state from which code finds these files on its disk too, if the engine has a disk of its own. */
  withFiles?(base: State, files: Record<string, string>): State;
  /** A state in which instrumented code can run, if the engine can trace. */
  withTracer?(base: State): State;
  /** `empty`, with what every program needs loaded ahead. */
  forPrograms?(): State;
  /** `empty`, with the framework that test files use, if the engine has one. */
  forTests?(): State;
  /** Runs a source from link.ts on top of a state. Throws if it does not compile. */
  load(base: State, source: string, name: SourceName, reached?: (piece: number) => void): Loading<State>;
  /** The error with which a source does not compile, if it does not. */
  refusal(source: string): string | undefined;
  /**
   * Calls a loaded function, or runs the call's script. For a program, which `linkToRun` linked, `name` is the main file.
   */
  call(state: State, name: string, call: Call, options: ExecutionOptions): Execution;
}
