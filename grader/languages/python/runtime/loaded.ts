import type { Execution, ExecutionOptions } from "../../../core/model/execution.ts";
import { asBroken, type LeftOut } from "../../../core/model/left-out.ts";
import { newExecution, noteLack } from "../../../core/model/observed.ts";
import type { Piece, Program } from "../../../core/model/program.ts";
import type { Broken } from "../../../core/model/result.ts";
import type { ScriptScope, Setting } from "../../../core/model/script-scope.ts";
import type { Call } from "../../../core/model/suite.ts";
import type { Loaded, Swap } from "../../../core/ports.ts";
import type { Value } from "../../../core/values/value.ts";
import { noteMissingFiles } from "./case-files.ts";
import { type Compiled, type Compiler, newCode } from "./compile.ts";
import type { Locate } from "./crashes.ts";
import { type Bases, type StandIns, withImports } from "./imports.ts";
import { type CompiledPiece, compileProgram, compileTrusted, failedToLoad, runPieces, without } from "./load.ts";
import type { Pointer, Snapshot } from "./memory.ts";
import { runAsProgram } from "./program.ts";
import type { Reference } from "./reference.ts";
import { check, Run, type Sandbox } from "./sandbox.ts";
import { newValue, readValue } from "./values.ts";

export interface Surroundings {
  sandbox: Sandbox;
  bases: Bases;
  compiler: Compiler;
  standIns: StandIns;
  scope: ScriptScope;
  brief?: Setting["brief"];
  /** Those of one case, for code that opens them as it loads. */
  files?: Call["files"];
  second?: { swap: Swap; reference: Reference };
}

/** What loading left. `names` has the program's globals, and `scope` what cases can name. */
interface State {
  snapshot: Snapshot;
  names: Pointer;
  scope: Pointer;
}

interface Loading {
  failed?: LeftOut;
  /** It failed for want of what the sandbox lacks, or by exiting, and may be right all the same. */
  isExcused: boolean;
  lacks: string[];
}

type Importing = (name: string) => void;
/** Stands for the names that an import with a star would have bound. */
const ANY_NAME = "*";
const MOST_STATES = 50;
const MOST_EXCUSED = 100;
/** Why a script's own top level ends here, though it would not at a terminal, by how the error begins. */
const EXCUSES = { EOFError: "input as the file loads", SystemExit: "exiting as the file loads" };

/** A program, less the pieces that fail as they load. */
export class LoadedProgram implements Loaded {
  readonly broken: Broken[];
  readonly lacks: string[] = [];
  private pieces: CompiledPiece[];
  private readonly beside: CompiledPiece[];
  private readonly locate: Locate;
  /** Those that it imports as it loads. */
  private modules: string[] = [];
  /** By the modules that were imported first. */
  private readonly states = new Map<string, State>();
  /** For each name that is unbound for want of a module or of input, which that is. */
  private readonly wanting = new Map<string, string>();
  private usesDiskAsItLoads = false;

  constructor(
    private readonly around: Surroundings,
    private readonly program: Program,
  ) {
    const leftOut: LeftOut[] = [];
    this.pieces = compileProgram(around.compiler, program, (refused) => leftOut.push(refused));
    this.beside = compileTrusted(around.compiler, around.scope.beside);
    const lines = new Map(this.pieces.map(({ filename, lines }) => [filename, lines]));
    this.locate = (filename, line) => lines.get(filename)?.[Math.max(line, 1) - 1];
    this.pieces = this.pieces.filter(({ programOnly }) => !programOnly);
    const excused = new Set<Piece>();
    for (;;) {
      const { failed, lacks, isExcused } = withImports(this.modules, (modules, importing) =>
        this.load((this.modules = modules), importing),
      );
      this.lacks.push(...lacks);
      if (!failed) break;
      if (isExcused) excused.add(failed.piece);
      const failures = leftOut.length + 1 - Math.min(excused.size, MOST_EXCUSED);
      this.pieces = without(this.pieces, failed, leftOut, failures);
    }
    // No case is run on a function that is not there, so none can find out why.
    const needed = ({ names }: Piece): string[] => names.filter((name) => around.scope.own.includes(name));
    const broken = leftOut.filter(({ piece }) => !excused.has(piece) || needed(piece).length > 0);
    this.broken = broken.map((left) => asBroken(left, "raised"));
    this.lacks.push(...broken.flatMap(({ piece }) => needed(piece).flatMap((name) => this.wanting.get(name) ?? [])));
  }

  readonly call = (name: string, call: Call, options: ExecutionOptions): Execution => {
    if (call.program) return this.runProgram(call, options);
    if (!this.usesDiskAsItLoads || !call.files || this.around.files) return this.callFunction(name, call, options);
    return new LoadedProgram({ ...this.around, files: call.files }, this.program).call(name, call, options);
  };

  private runProgram(call: Call, options: ExecutionOptions): Execution {
    const { sandbox, compiler, bases, standIns, second } = this.around;
    let refused: LeftOut | undefined;
    const pieces = compileProgram(compiler, this.program, (leftOut) => (refused ??= leftOut));
    if (refused?.cause.kind === "refused")
      return { ...newExecution(), crash: { kind: "threw", error: refused.cause.error, line: refused.piece.from } };
    return withImports([], (modules, importing) => {
      let names = 0;
      const run = this.newRun(options, importing, modules, () => names, call);
      sandbox.begin(bases.with(standIns, modules), run);
      runAsProgram(sandbox, run, () => {
        this.setArguments(call);
        names = sandbox.own("harness.new_module", "__main__");
        sandbox.python.c.Py_DecRef(names);
        this.swapIn(names, second?.swap.names ?? []);
        runPieces(sandbox, pieces, names, { after: (piece) => this.swapIn(names, piece.names) });
      });
      return this.finish(run, call, options, pieces);
    });
  }

  private setArguments({ args = [] }: Call): void {
    const { sandbox, brief } = this.around;
    sandbox.own("program.set_arguments", newValue(sandbox.python, [brief?.file ?? "", ...args]));
  }

  private swapIn(names: Pointer, bound: string[]): void {
    const { sandbox, second } = this.around;
    for (const name of bound.filter((name) => second?.swap.names.includes(name))) {
      const isStub = newValue(sandbox.python, second!.swap.stubs.includes(name));
      sandbox.own("second_run.swap", sandbox.python.objects.keep(names), name, isStub);
    }
  }

  private finish(run: Run, call: Call, { wantFiles }: ExecutionOptions, pieces: Program): Execution {
    const { execution } = run;
    for (const lack of this.missedBy(run)) noteLack(execution, lack);
    noteMissingFiles(run, call);
    if (wantFiles) execution.files = run.computer.disk.texts();
    if (execution.crash?.kind === "out-of-steps") execution.crash.line &&= loopLine(pieces, execution.crash.line);
    return execution;
  }

  private callFunction(name: string, call: Call, options: ExecutionOptions): Execution {
    return withImports(this.modules, (modules, importing) => {
      const { sandbox, compiler } = this.around;
      const script = call.script === undefined ? undefined : compiler.compile("script", call.script);
      const isNew = !this.states.has(modules.join());
      const failed = isNew && (this.states.size >= MOST_STATES || this.load(modules, importing).failed);
      // A program pays for its own imports if it has made very many, or if it loads only as it did at first.
      const state = this.states.get((failed ? this.modules : modules).join())!;
      const run = this.newRun(options, failed ? undefined : importing, modules, () => state.names, call);
      const { execution } = run;
      if (script && "error" in script) return { ...execution, crash: { kind: "threw", error: script.error } };

      sandbox.begin(state.snapshot, run);
      this.invoke(state, name, call, script, options, execution);
      return this.finish(run, call, options, this.pieces);
    });
  }

  private invoke(
    state: State,
    name: string,
    call: Call,
    script: Compiled | undefined,
    options: ExecutionOptions,
    execution: Execution,
  ): void {
    const { sandbox } = this.around;
    const { python } = sandbox;
    const { given, repeat } = call;
    const { c, objects, shapes } = python;
    const read = (object: Pointer): Value =>
      readValue(python, object, (type) => noteLack(execution, `comparing a ${type}`));
    let args: Pointer[] = [];
    execution.after = [];
    const usable = sandbox.attempt(() => {
      sandbox.seed();
      if (call.args) this.setArguments(call);
      const target = script
        ? sandbox.own(
            "harness.script",
            objects.keep(state.scope),
            newCode(sandbox, script),
            newValue(python, Object.keys(given)),
          )
        : objects.lookUp(state.scope, name) || sandbox.own("harness.undefined", name);
      const answers: Pointer[] = [];
      for (let i = 0; i < (repeat || 1); i++) {
        for (const arg of args) c.Py_DecRef(arg);
        args = Object.values(given).map((value) => newValue(python, value));
        answers.push(
          sandbox.charged(() => sandbox.awaited(check(objects.call(target, ...args.map((arg) => objects.keep(arg))))))
            .result,
        );
      }
      const returned = repeat ? shapes.newEmpty("list", answers.length) : answers[0];
      if (repeat) shapes.fill(returned, "list", answers);
      execution.returned = options.wantReturned ? read(returned) : null;
    });
    if (usable) execution.returned ??= null;
    if (usable && options.wantAfter) sandbox.attempt(() => (execution.after = args.map(read)));
  }

  /** Adds a state for these modules, unless a piece fails. */
  private load(modules: string[], importing: Importing): Loading {
    const { sandbox, bases, standIns, scope, second, files } = this.around;
    const { objects } = sandbox.python;
    let names = 0;
    let running: CompiledPiece | undefined;
    const run = this.newRun({ steps: sandbox.limits.minSteps, seed: 0 }, importing, modules, () => names, { files });
    const after = (piece: CompiledPiece): void => {
      this.noteWanting(piece, run);
      this.swapIn(names, piece.names);
    };

    sandbox.begin(bases.with(standIns, modules), run);
    sandbox.attempt(() => {
      sandbox.seed();
      const forCases = sandbox.own("harness.new_scope");
      names = sandbox.own("harness.new_module", "student");
      this.swapIn(names, second?.swap.names ?? []);
      runPieces(sandbox, this.pieces, names, { before: (piece) => (running = piece), after });
      sandbox.own("harness.export", objects.keep(names), objects.keep(forCases), newValue(sandbox.python, scope.own));
      running = undefined;
      runPieces(sandbox, this.beside, forCases);
      this.states.set(modules.join(), { snapshot: sandbox.save(), names, scope: forCases });
    });
    this.usesDiskAsItLoads ||= run.computer.isUsed;
    noteMissingFiles(run);
    const { crash, lacks } = run.execution;
    if (crash && !running) throw failedToLoad(crash);
    const [, excuse] =
      Object.entries(EXCUSES).find(([error]) => crash?.kind === "threw" && crash.error.startsWith(error)) ?? [];
    const isExcused = running !== undefined && this.noteWanting(running, run, excuse);
    return { failed: crash && { piece: running!, cause: crash }, isExcused, lacks };
  }

  private newRun(
    { steps, seed, wantPrinted }: ExecutionOptions,
    importing: Importing | undefined,
    modules: string[],
    names: () => Pointer,
    call: Run["options"]["call"],
  ): Run {
    const { sandbox, second, brief } = this.around;
    let serve: ((args: Pointer[]) => Pointer | void) | undefined;
    const callReference = (args: Pointer[]): Pointer | void =>
      (serve ??= second?.reference.serve({ python: sandbox.python, names: names() }, run, modules))?.(args);
    const run = new Run(sandbox.limits, {
      steps,
      seed,
      wantPrinted,
      importing,
      locate: this.locate,
      callReference,
      call,
      providedFiles: brief?.providedFiles,
    });
    return run;
  }

  /** The missing modules that a run tried to import, and whatever else it wanted a name from. */
  private missedBy({ missingModules, missingNames }: Run): string[] {
    const { wanting } = this;
    const named = [...missingNames].flatMap((name) => wanting.get(name) ?? wanting.get(ANY_NAME) ?? []);
    return [...missingModules.map((module) => `the module ${module}`), ...named];
  }

  /** Gives whether the piece, which has just run, wanted anything. */
  private noteWanting({ names, code }: Piece, run: Run, excuse?: string): boolean {
    const lack = this.missedBy(run)[0] ?? excuse;
    run.missingModules.length = 0;
    run.missingNames.clear();
    if (lack) for (const name of /import\s*\*/.test(code) ? [...names, ANY_NAME] : names) this.wanting.set(name, lack);
    return lack !== undefined;
  }
}

/** The first line of the loop that code was in at this line: the outermost, of which it is sure that it never ended. */
function loopLine(program: Program, line: number): number {
  const holds = ({ from, to }: { from: number; to: number }): boolean => from <= line && line <= to;
  return program.find(holds)?.loops?.find(holds)?.from ?? line;
}
