import { ownerOf } from "../../../core/model/analysis.ts";
import type { Execution, ExecutionOptions } from "../../../core/model/execution.ts";
import { isWithin } from "../../../core/model/is-within.ts";
import { asBroken, type LeftOut } from "../../../core/model/left-out.ts";
import { noteMissingFiles } from "../../../core/model/missing-files.ts";
import { newExecution, noteLack } from "../../../core/model/observed.ts";
import type { Place } from "../../../core/model/place.ts";
import type { Piece, Program } from "../../../core/model/program.ts";
import type { Broken } from "../../../core/model/result.ts";
import type { ScriptScope, Setting } from "../../../core/model/script-scope.ts";
import type { Call } from "../../../core/model/suite.ts";
import type { TestFile } from "../../../core/model/test-file.ts";
import type { Loaded, LoadedTests, Swap } from "../../../core/ports.ts";
import type { Value } from "../../../core/values/value.ts";
import { type Compiled, type Compiler, newCode } from "./compile.ts";
import type { Locate } from "./crashes.ts";
import { type Bases, type StandIns, withImports } from "./imports.ts";
import type { Layout } from "./layout.ts";
import {
  type CompiledPiece,
  compileProgram,
  compileTrusted,
  failedToLoad,
  forFunctions,
  ordersOf,
  runPieces,
  without,
} from "./load.ts";
import type { Pointer, Snapshot } from "./memory.ts";
import { type ModuleHooks, Modules } from "./modules.ts";
import { compileInPlace, locateInPlace, runAsProgram } from "./program.ts";
import type { Reference } from "./reference.ts";
import { check, Run, type Sandbox } from "./sandbox.ts";
import { type TestedProgram, TestsOnProgram } from "./testing/loaded-tests.ts";
import { Tracer } from "./tracer.ts";
import { newValue, readValue } from "./values.ts";

export interface Surroundings {
  sandbox: Sandbox;
  bases: Bases;
  compiler: Compiler;
  standIns: StandIns;
  scope: ScriptScope;
  /** The starter's pieces. One of those in `scope.beside` is passed over if it fails. */
  spare?: Program;
  brief?: Setting["brief"];
  layout: Layout;
  /** The provided modules. */
  modules: CompiledPiece[];
  /** Those of one case, for code that opens them as it loads. */
  files?: Call["files"];
  second?: { swap: Swap; reference: Reference };
  sealed?: boolean;
}

/** What loading left. `scope` has what cases can name. */
interface State {
  snapshot: Snapshot;
  scope: Pointer;
}

interface Loading {
  failed?: LeftOut;
  /** It failed for want of what the sandbox lacks, or by exiting, and may be right all the same. */
  isExcused: boolean;
  lacks: string[];
}

/** What is left of the pieces once they load. */
interface Salvage {
  pieces: CompiledPiece[];
  /** The files, as they are imported. */
  order: string[];
  leftOut: LeftOut[];
  excused: Set<Piece>;
  lacks: string[];
}

type Importing = (name: string) => void;
/** Stands for the names that an import with a star would have bound. */
const ANY_NAME = "*";
const MOST_STATES = 50;
const MOST_EXCUSED = 100;
/** Why a script's own top level ends here, though it would not at a terminal, by how the error begins. */
const EXCUSES = { EOFError: "input as the file loads", SystemExit: "exiting as the file loads" };
/** Where a part is a program, its top level may well need arguments or files that only a case gives it. */
const PROGRAM_EXCUSE = "what the program sets as it runs";
/** What a circle of imports raises, when it is entered at the wrong file. */
const FROM_A_CIRCLE = /^(ImportError|AttributeError|NameError)/;

/** A program, less the pieces that fail as they load. */
export class LoadedProgram implements Loaded {
  readonly broken: Broken[];
  readonly leftOut: LeftOut[];
  readonly lacks: string[];
  private readonly salvaged: Salvage;
  private beside: CompiledPiece[];
  private readonly locate: Locate;
  /** For its runs as a program. */
  private inPlace?: ReturnType<typeof compileInPlace>;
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
    const { compiler, layout, scope, brief } = around;
    const refused: LeftOut[] = [];
    const compiled = compileProgram(compiler, program, (leftOut) => refused.push(leftOut));
    this.beside = compileTrusted(compiler, forFunctions(scope.beside));
    const byFilename = new Map(compiled.map((piece) => [piece.filename, piece]));
    this.locate = (filename, at) => {
      const { file, lines } = byFilename.get(filename) ?? {};
      const line = lines?.[Math.max(at, 1) - 1];
      return line === undefined ? undefined : { ...(file && { file }), line };
    };
    this.salvaged = this.salvageBest(forFunctions(compiled), refused);
    const { leftOut, excused, lacks } = this.salvaged;

    const required = brief?.required.map(ownerOf) ?? [];
    const isElsewhere = (piece: Piece, name: string): boolean =>
      required.includes(name) && layout.homeOf(name) !== layout.fileOf(piece);
    const own = (piece: Piece): string[] => piece.names.filter((name) => !isElsewhere(piece, name));
    // No case is run on a function that is not there, so none can find out why.
    const needed = (piece: Piece): string[] =>
      own(piece).filter((name) => (brief?.program ? required : scope.own).includes(name));
    // A required name that is missing from its own file has been told of there.
    const isToldOf = ({ piece, cause }: LeftOut): boolean =>
      cause.kind === "threw" &&
      piece.names.some((name) => isElsewhere(piece, name) && cause.error.includes(`import name '${name}'`)) &&
      !program.some((other) => other.names.some((name) => piece.names.includes(name) && !isElsewhere(other, name)));
    this.leftOut = leftOut.filter(
      (left) => (!excused.has(left.piece) || needed(left.piece).length > 0) && !isToldOf(left),
    );
    this.broken = this.leftOut.map((left) => ({ ...asBroken(left, "raised"), names: own(left.piece) }));
    this.lacks = [
      ...lacks,
      ...this.leftOut.flatMap(({ piece }) => needed(piece).flatMap((name) => this.wanting.get(name) ?? [])),
    ];
  }

  /** Of files that import each other, the one to start from is that which loses least. */
  private salvageBest(pieces: CompiledPiece[], refused: LeftOut[]): Salvage {
    const [first, ...others] = ordersOf(this.around.layout, pieces);
    const salvaged = this.salvage(pieces, first, refused);
    const mayBeCircle = salvaged.leftOut.some(({ cause }) => cause.kind === "threw" && FROM_A_CIRCLE.test(cause.error));
    if (!mayBeCircle || others.length === 0) return salvaged;
    const tries = [salvaged, ...others.map((order) => this.salvage(pieces, order, refused))];
    // That goes last, to leave its state.
    return this.salvage(pieces, tries.sort((a, b) => a.leftOut.length - b.leftOut.length)[0].order, refused);
  }

  private salvage(pieces: CompiledPiece[], order: string[], refused: LeftOut[]): Salvage {
    const salvage: Salvage = { pieces, order, leftOut: [...refused], excused: new Set(), lacks: [] };
    const { leftOut, excused } = salvage;
    this.states.clear();
    this.wanting.clear();
    for (;;) {
      const { failed, lacks, isExcused } = withImports(this.modules, (modules, importing) =>
        this.load(salvage, (this.modules = modules), importing),
      );
      salvage.lacks.push(...lacks);
      if (!failed) return salvage;
      if (isExcused) excused.add(failed.piece);
      const failures = leftOut.length + 1 - Math.min(excused.size, MOST_EXCUSED);
      salvage.pieces = without(salvage.pieces, failed, leftOut, failures);
    }
  }

  readonly call = (name: string, call: Call, options: ExecutionOptions): Execution => {
    if (call.program) return this.runProgram(call, options);
    if (!this.usesDiskAsItLoads || !call.files || this.around.files) return this.callFunction(name, call, options);
    return new LoadedProgram({ ...this.around, files: call.files }, this.program).call(name, call, options);
  };

  readonly tests = (file: TestFile, beside: TestFile[]): LoadedTests => {
    const { sandbox, compiler } = this.around;
    const whole = compileProgram(compiler, this.program, () => {});
    const tested: TestedProgram = {
      modules: this.modules,
      load: (modules, importing, first) => {
        if (this.load(this.salvaged, modules, importing, first).failed) return undefined;
        const { globals } = sandbox.modules!;
        const again = this.install(whole);
        for (const [path, names] of globals) again.globals.set(path, names);
        return sandbox.save();
      },
      newRun: (options, importing, modules) => this.newRun(options, importing, modules, {}),
      finish: (run, options) => this.finish(run, { given: {}, script: file.text }, options, this.salvaged.pieces),
    };
    return new TestsOnProgram(this.around, tested, file, beside);
  };

  private runProgram(call: Call, options: ExecutionOptions): Execution {
    const { sandbox, compiler, bases, standIns, layout } = this.around;
    const pieces = (this.inPlace ??= compileInPlace(compiler, layout, this.program));
    if (!Array.isArray(pieces)) return { ...newExecution(), crash: pieces };
    return withImports([], (modules, importing) => {
      const run = this.newRun(options, importing, modules, call);
      sandbox.begin(bases.with(standIns, modules), run);
      runAsProgram(sandbox, run, () => {
        this.setArguments(call);
        this.install(pieces).runMain();
      });
      return this.finish(run, call, options, pieces);
    });
  }

  private setArguments({ args = [] }: Call): void {
    const { sandbox, brief } = this.around;
    sandbox.own("program.set_arguments", newValue(sandbox.python, [brief?.file ?? "", ...args]));
  }

  /** In a second run, a swapped name is the reference's from the start of its file, whatever that file binds it to. */
  private install(pieces: CompiledPiece[], after?: ModuleHooks["after"]): Modules {
    const { sandbox, second, layout, modules } = this.around;
    const swapped = second?.swap.names ?? [];
    const swapIn = (file: string, names: Pointer, bound: string[]): void => {
      for (const name of bound.filter((name) => swapped.includes(name) && layout.homeOf(name) === file)) {
        const isStub = newValue(sandbox.python, second!.swap.stubs.includes(name));
        sandbox.own("second_run.swap", sandbox.python.objects.keep(names), name, isStub);
      }
    };
    return Modules.install(sandbox, layout, [...pieces, ...modules], {
      opened: (file, names) => swapIn(file, names, swapped),
      after(piece, names) {
        after?.(piece, names);
        swapIn(layout.fileOf(piece), names, piece.names);
      },
    });
  }

  private finish(run: Run, call: Call, { wantFiles }: ExecutionOptions, pieces: Program): Execution {
    const { execution } = run;
    for (const lack of this.missedBy(run)) noteLack(execution, lack);
    noteMissingFiles(run, call);
    if (wantFiles) execution.files = run.computer.disk.texts();
    const { crash } = execution;
    if (crash?.kind === "out-of-steps") crash.line &&= loopLine(pieces, { file: crash.file, line: crash.line });
    return execution;
  }

  private callFunction(name: string, call: Call, options: ExecutionOptions): Execution {
    return withImports(this.modules, (modules, importing) => {
      const { sandbox, compiler } = this.around;
      const script = call.script === undefined ? undefined : compiler.compile("script", call.script);
      const isNew = !this.states.has(modules.join());
      const failed = isNew && (this.states.size >= MOST_STATES || this.load(this.salvaged, modules, importing).failed);
      // A program pays for its own imports if it has made very many, or if it loads only as it did at first.
      const state = this.states.get((failed ? this.modules : modules).join())!;
      const run = this.newRun(options, failed ? undefined : importing, modules, call);
      const { execution } = run;
      if (script && "error" in script) return { ...execution, crash: { kind: "threw", error: script.error } };

      sandbox.begin(state.snapshot, run);
      this.invoke(state, name, call, script, options, execution);
      return this.finish(run, call, options, this.salvaged.pieces);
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
        if (repeat) options.recorder?.repeated();
      }
      const returned = repeat ? shapes.newEmpty("list", answers.length) : answers[0];
      if (repeat) shapes.fill(returned, "list", answers);
      execution.returned = options.wantReturned ? read(returned) : null;
      if (options.wantFiles) sandbox.flushFiles();
    });
    if (usable) execution.returned ??= null;
    if (usable && options.wantAfter) sandbox.attempt(() => (execution.after = args.map(read)));
  }

  /** Adds a state for these modules, unless a piece fails. With `first`, the caller goes on from there instead. */
  private load(salvage: Salvage, imported: string[], importing: Importing, first?: (run: Run) => void): Loading {
    const { sandbox, bases, standIns, scope, files, brief, spare = [] } = this.around;
    let modules: Modules | undefined;
    let beside: CompiledPiece | undefined;
    const run = this.newRun({ steps: sandbox.limits.minSteps, seed: 0 }, importing, imported, { files });

    sandbox.begin(bases.with(standIns, imported), run);
    sandbox.attempt(() => {
      first?.(run);
      sandbox.seed();
      const forCases = sandbox.own("harness.new_scope");
      modules = this.install(salvage.pieces, (piece) => this.noteWanting(piece, run));
      modules.load(salvage.order);
      modules.export(scope.own, forCases);
      runPieces(sandbox, this.beside, forCases, { before: (piece) => (beside = piece) });
      if (!first) this.states.set(imported.join(), { snapshot: sandbox.save(), scope: forCases });
    });
    this.usesDiskAsItLoads ||= run.computer.isUsed;
    noteMissingFiles(run);
    const { crash, lacks } = run.execution;
    if (!crash) return { isExcused: false, lacks };
    if (spare.some(({ code }) => code === beside?.code)) {
      this.beside = this.beside.filter((piece) => piece !== beside);
      return this.load(salvage, imported, importing, first);
    }
    // A provided module that fails costs the import of it. Between two pieces, the steps can still run out.
    const { running = [], latest } = modules ?? {};
    const piece = beside ? undefined : [latest, ...running].findLast((each) => each && salvage.pieces.includes(each));
    if (!piece) throw failedToLoad(crash);
    const isProgram = brief?.program && !/^(@|(def|async|class|import|from)\b)/.test(piece.code);
    const [, excuse = isProgram ? PROGRAM_EXCUSE : undefined] =
      Object.entries(EXCUSES).find(([error]) => crash.kind === "threw" && crash.error.startsWith(error)) ?? [];
    return { failed: { piece, cause: crash }, isExcused: this.noteWanting(piece, run, excuse), lacks };
  }

  private newRun(
    { steps, seed, wantPrinted, waitsForInput, recorder }: ExecutionOptions,
    importing: Importing | undefined,
    modules: string[],
    call: Run["options"]["call"],
  ): Run {
    const { sandbox, second, brief } = this.around;
    let serve: ((args: Pointer[]) => Pointer | void) | undefined;
    const globals = (): Pointer[] => [...sandbox.modules!.globals.values()];
    const callReference = (args: Pointer[]): Pointer | void =>
      (serve ??= second?.reference.serve({ python: sandbox.python, globals }, run, modules))?.(args);
    const run = new Run(sandbox.limits, {
      steps,
      seed,
      wantPrinted,
      waitsForInput,
      importing,
      locate: call?.program ? locateInPlace(this.around.layout) : this.locate,
      callReference,
      call,
      providedFiles: brief?.providedFiles,
    });
    if (recorder) {
      recorder.begin(run.execution);
      const pieceAt = (place: Place): Piece | undefined => this.program.find((piece) => isWithin(place, piece));
      run.tracer = new Tracer(sandbox.python, recorder, { locate: run.options.locate!, pieceAt });
    }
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
function loopLine(program: Program, place: Place): number {
  const { loops = [] } = program.find((piece) => isWithin(place, piece)) ?? {};
  return loops.find((loop) => isWithin({ line: place.line }, loop))?.from ?? place.line;
}
