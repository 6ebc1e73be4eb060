import { type Crash, describeCrash } from "../../../core/model/execution.ts";
import type { Limits } from "../../../core/model/suite.ts";
import type { Host, Loaded, Runtime, Swap } from "../../../core/ports.ts";
import { namesOf, type Piece, type Program } from "../../../core/model/program.ts";
import type { Broken } from "../../../core/model/result.ts";
import { type Setting, scriptScope } from "../../../core/model/script-scope.ts";
import { link, linkSealed } from "./link.ts";
import type { Snapshot } from "./machine.ts";
import { Sandbox } from "./sandbox.ts";
import { loopLine } from "./stack.ts";
import { linkSwap } from "./swap.ts";

/** Each failure means loading again, so past these counts whole kinds of statement are left out at once. */
const FAILURES_UNTIL_ONLY_DECLARATIONS = 10;
const FAILURES_UNTIL_ONLY_FUNCTIONS = 50;

export async function startRuntime(host: Host, limits: Limits, heartbeat?: () => void): Promise<Runtime> {
  const sandbox = await Sandbox.start(host, limits, heartbeat);
  return {
    load: (program, setting, swap) => loadSubmission(sandbox, setting, program, swap),
    loadFixture: (program) => loadFixtureCode(sandbox, program),
  };
}

function loadSubmission(sandbox: Sandbox, setting: Setting, program: Program, swap?: Swap): Loaded {
  const { own: exports, beside } = scriptScope(setting, namesOf(program));
  const base = swap ? loadTrusted(sandbox, sandbox.locked(), linkSwap(swap)) : sandbox.empty;
  const { state, lines, ...notes } = loadWhatLoads(sandbox, base, program, exports, swap?.names);
  const drivers = link(beside, { exports: namesOf(beside), imports: exports });
  const withDrivers = beside.length > 0 ? loadTrusted(sandbox, state, drivers.source) : state;
  return loaded(sandbox, program, withDrivers, lines, notes);
}

function loadFixtureCode(sandbox: Sandbox, program: Program): Loaded {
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
      const execution = sandbox.call(state, name, call, options);
      const { crash } = execution;
      if (crash?.line) crash.line = lines[crash.line];
      if (crash?.kind === "threw" && crash.calledFrom) crash.calledFrom = lines[crash.calledFrom];
      if (crash?.line && crash.kind === "out-of-steps") crash.line = loopLine(program, crash.line);
      return execution;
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
