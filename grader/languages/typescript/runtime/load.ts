import type { Piece, Program } from "../../../core/model/program.ts";
import type { Broken } from "../../../core/model/result.ts";
import { type Setting, scriptScope } from "../../../core/model/script-scope.ts";
import type { Call } from "../../../core/model/suite.ts";
import { link, linkSealed, namesOf } from "./link.ts";
import type { Snapshot } from "./machine.ts";
import type { Attempt, CallOptions, Sandbox } from "./sandbox.ts";
import { type Crash, describeCrash, loopLine } from "./stack.ts";
import { linkSwap, type Swap } from "./swap.ts";

/** A program in the sandbox. Every call starts from the state that loading left. */
export interface Loaded {
  /** The pieces that failed as they loaded, and were left out. */
  broken: Broken[];
  /** What it looked for as it loaded that Node has and the sandbox lacks. */
  lacks: string[];
  call(name: string, call: Call, options: CallOptions): Attempt;
}

/** Each failure means loading again, so past these counts whole kinds of statement are left out at once. */
const FAILURES_UNTIL_ONLY_DECLARATIONS = 10;
const FAILURES_UNTIL_ONLY_FUNCTIONS = 50;

/** Loads a student's program, or one that stands in for it, with the drivers beside it. */
export function loadSubmission(sandbox: Sandbox, setting: Setting, program: Program, swap?: Swap): Loaded {
  const { own: exports, beside } = scriptScope(setting, namesOf(program));
  const base = swap ? loadTrusted(sandbox, sandbox.locked(), linkSwap(swap)) : sandbox.empty;
  const { state, lines, ...notes } = loadWhatLoads(sandbox, base, program, exports, swap?.names);
  const drivers = link(beside, { exports: namesOf(beside), imports: exports });
  const withDrivers = beside.length > 0 ? loadTrusted(sandbox, state, drivers.source) : state;
  return loaded(sandbox, program, withDrivers, lines, notes);
}

/** Loads generators or judges, whose every top-level name can then be called. */
export function loadFixtureCode(sandbox: Sandbox, program: Program): Loaded {
  const { state, lines, ...notes } = loadWhatLoads(sandbox, sandbox.empty, program, namesOf(program));
  return loaded(sandbox, program, state, lines, notes);
}

function loaded(
  sandbox: Sandbox,
  program: Program,
  state: Snapshot,
  lines: (number | undefined)[],
  notes: Omit<Loaded, "call">,
): Loaded {
  return {
    ...notes,
    call(name, call, options) {
      const attempt = sandbox.call(state, name, call, options);
      const { crash } = attempt;
      if (crash?.line) crash.line = lines[crash.line];
      if (crash?.kind === "threw" && crash.calledFrom) crash.calledFrom = lines[crash.calledFrom];
      if (crash?.line && crash.kind === "out-of-steps") crash.line = loopLine(program, crash.line);
      return attempt;
    },
  };
}

function loadTrusted(sandbox: Sandbox, base: Snapshot, source: string): Snapshot {
  const state = sandbox.load(base, source, "fixture");
  if ("kind" in state) throw new Error(`The assignment's own code ${describeCrash(state)} as it loaded`);
  return state;
}

/** Loads as much of a program as will load. */
function loadWhatLoads(
  sandbox: Sandbox,
  base: Snapshot,
  program: Program,
  exports: string[],
  swaps?: string[],
): { state: Snapshot; lines: (number | undefined)[] } & Omit<Loaded, "call"> {
  const broken: Broken[] = [];
  const lacks: string[] = [];
  const leaveOut = (why: (piece: Piece) => string | undefined): void => {
    program = program.filter((piece) => {
      const message = why(piece);
      if (message) broken.push({ from: piece.from, to: piece.to, line: piece.from, names: piece.names, message });
      return !message;
    });
  };

  for (let failures = 1; ; failures++) {
    const { source, lines } = linkSealed(program, exports, swaps);
    let state: Snapshot | Crash;
    try {
      state = sandbox.load(base, source, "student");
    } catch (error) {
      const before = program.length;
      leaveOut((piece) => sandbox.refusal(linkSealed([piece], []).source));
      if (program.length === before) throw error;
      // The analysis has set aside all that Node refuses.
      lacks.push(`the syntax at line ${broken.at(-1)!.line}`);
      continue;
    }
    lacks.push(...sandbox.lacks);
    if (!("kind" in state)) return { state, lines, broken, lacks };

    const failed = program[sandbox.piece];
    if (!failed) throw new Error(`A file with no statement left ${describeCrash(state)} as it loaded`);
    const message = `This ${describeCrash(state)} as soon as the file loaded.`;
    leaveOut((piece) => (piece === failed ? message : undefined));
    leaveOut((piece) => (isSuspect(piece, failures) ? "Too many statements before this failed to load." : undefined));
  }
}

function isSuspect({ names, code }: Piece, failures: number): boolean {
  if (failures >= FAILURES_UNTIL_ONLY_FUNCTIONS) return !code.startsWith("function");
  return failures >= FAILURES_UNTIL_ONLY_DECLARATIONS && names.length === 0;
}
