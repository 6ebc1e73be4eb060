// What a second run has of the reference. Python can look inside any function, so the reference has a CPython of its
// own, and calls cross as data. It takes only the calls that the handout allows, and that it can answer.
import type { Crash } from "../../../core/model/execution.ts";
import { noteLack } from "../../../core/model/observed.ts";
import type { Swap } from "../../../core/ports.ts";
import type { Compiler } from "./compile.ts";
import type { Computer } from "./computer.ts";
import { Stop } from "./cpython.ts";
import type { Bases, StandIns } from "./imports.ts";
import type { Layout } from "./layout.ts";
import { type CompiledPiece, compileTrusted, failedToLoad, forFunctions, ordersOf, runPieces } from "./load.ts";
import type { Pointer, Snapshot } from "./memory.ts";
import { CannotCross, type End, Mirror } from "./mirror.ts";
import { Modules } from "./modules.ts";
import { Run, type Sandbox } from "./sandbox.ts";

/** Copying and preconditions are not the student's work, so they have a limit of their own: this many times the run's. */
const OVERHEAD_FACTOR = 32;
/** Nor are the two ends in second_run.py, so a call is given back this much, which is just less than they take. */
const TURNS_FOR_A_CROSSING = 100;
const TURNS_FOR_A_START = 2000;

/** The reference as loading left it. `allows` and `answer` are functions of second_run.py. */
interface State {
  snapshot: Snapshot;
  modules: Modules;
  allows: Pointer;
  answer: Pointer;
  computer: Computer;
}

export class Reference {
  private pieces: CompiledPiece[];
  private readonly preconditions: CompiledPiece[];
  private readonly states = new Map<string, State>();

  constructor(
    private readonly sandbox: Sandbox,
    private readonly bases: Bases,
    compiler: Compiler,
    private readonly standIns: StandIns,
    private readonly swap: Swap,
    private readonly layout: Layout,
    private readonly provided: CompiledPiece[],
  ) {
    this.pieces = compileTrusted(compiler, forFunctions(swap.reference));
    this.preconditions = compileTrusted(compiler, forFunctions(swap.preconditions ?? []));
  }

  /** Gives what answers the student's calls during one run. The reference starts afresh at the first of them. */
  serve(student: End, run: Run, modules: string[]): (args: Pointer[]) => Pointer | void {
    const { sandbox, swap } = this;
    const [own, theirs] = [sandbox.python, student.python];
    const doubt = (what: string): void => noteLack(run.execution, `passing ${what} in a second run`);
    let overheadLeft = run.turns * OVERHEAD_FACTOR;
    let session: { mirror: Mirror; state: State } | undefined;

    const start = (): NonNullable<typeof session> => {
      const state = this.stateWith(modules, run);
      // It was loaded once, on a disk of its own, so it has neither this case's files nor those that it left open.
      if (state.computer.isUsed && (run.options.call?.files || state.computer.openOnDisk.length > 0))
        doubt("files that the reference opens");
      sandbox.begin(state.snapshot, run, ~run.options.seed); // It must not draw the same numbers as its caller.
      const { globals } = (sandbox.modules = state.modules.copy());
      sandbox.seed();
      return { mirror: new Mirror([student, { python: own, globals: () => [...globals.values()] }], doubt), state };
    };
    const uncharged = <T>(mirror: Mirror, action: () => T): T => {
      const result = theirs.aside(overheadLeft, () => {
        own.steps = overheadLeft;
        const done = overheadLeft < 0 ? new Stop("out-of-steps") : own.attempt(action);
        overheadLeft = theirs.steps + own.steps - overheadLeft - mirror.work;
        mirror.work = 0;
        return done;
      });
      if (!(result instanceof Stop)) return result;
      if (theirs.steps >= 0) doubt("so much data");
      throw result;
    };
    const callOwn = (callable: Pointer, args: Pointer[]): Pointer => {
      const result = own.objects.call(callable, ...args.map((object) => own.objects.keep(object)));
      if (!result) throw new Stop("fault");
      return result;
    };

    /** Gives the student's end a pair of whether it was answered, and the answer or the error. None is a refusal. */
    function cross({ mirror, state }: NonNullable<typeof session>, request: Pointer[]): Pointer | void {
      const sent = uncharged(mirror, () => {
        const copies = mirror.send(request);
        return callOwn(state.allows, copies) === own.addresses._Py_TrueStruct && copies;
      });
      if (!sent) return;
      own.steps = theirs.steps;
      const outcome = callOwn(state.answer, sent);
      theirs.steps = own.steps + TURNS_FOR_A_CROSSING;
      overheadLeft -= TURNS_FOR_A_CROSSING;
      return uncharged(mirror, () => {
        const [answered, answer] = own.objects.items(outcome);
        const isAnswer = answered === own.addresses._Py_TrueStruct;
        // The student's own version takes a call that failed, so it gets the arguments as they were.
        const received = isAnswer
          ? theirs.objects.keep(mirror.receive(answer))
          : theirs.objects.newText(own.objects.text(answer));
        own.c.Py_DecRef(outcome);
        return theirs.objects.newTuple([theirs.addresses[isAnswer ? "_Py_TrueStruct" : "_Py_FalseStruct"], received]);
      });
    }

    return ([name, positional, keywords]) => {
      if (!swap.names.includes(theirs.objects.name(name)) || theirs.shapes.of(keywords) !== "tuple") return;
      try {
        return cross((session ??= start()), [name, keywords, ...theirs.objects.items(positional)]);
      } catch (error) {
        if (!(error instanceof CannotCross)) throw error;
        doubt(error.what);
        // Some copies are half made. Starting again takes time, so it counts.
        session = undefined;
        overheadLeft -= TURNS_FOR_A_START;
      }
    };
  }

  private stateWith(modules: string[], run: Run): State {
    const key = modules.join();
    while (!this.states.has(key)) {
      const [first, ...others] = ordersOf(this.layout, this.pieces);
      const failure = this.load(modules, first, run);
      if (!failure || others.some((order) => !this.load(modules, order, run))) break;
      // A reference that is a program too may read its input outside any function.
      if (!this.pieces.includes(failure.piece!)) throw failedToLoad(failure.crash);
      this.pieces = this.pieces.filter((piece) => piece !== failure.piece);
    }
    return this.states.get(key)!;
  }

  /** Adds a state for these modules, or else gives what failed. */
  private load(
    imported: string[],
    order: string[],
    { options: { importing, providedFiles } }: Run,
  ): { crash: Crash; piece?: CompiledPiece } | undefined {
    const { sandbox, layout, swap } = this;
    const { objects, memory } = sandbox.python;
    const run = new Run(sandbox.limits, { steps: sandbox.limits.minSteps, seed: 0, importing, providedFiles });
    const after = (piece: CompiledPiece, names: Pointer): void => {
      for (const name of piece.names) {
        if (swap.tested.includes(name) && layout.homeOf(name) === layout.fileOf(piece))
          sandbox.own("second_run.withhold", objects.keep(names), name);
      }
    };
    let modules: Modules | undefined;
    sandbox.begin(this.bases.with(this.standIns, imported), run);
    sandbox.attempt(() => {
      sandbox.seed();
      modules = Modules.install(sandbox, layout, [...this.pieces, ...this.provided], { after });
      modules.load(order);
      const [names, allowing] = ["_swapped", "_preconditions"].map((name) => sandbox.own("harness.new_module", name));
      modules.export(swap.names, names);
      runPieces(sandbox, this.preconditions, allowing);
      const [allows, answer] = objects.items(sandbox.own("second_run.serve", names, allowing));
      this.states.set(imported.join(), { snapshot: memory.save(), modules, allows, answer, computer: run.computer });
    });
    const { crash } = run.execution;
    return crash && { crash, piece: modules?.running.at(-1) };
  }
}
