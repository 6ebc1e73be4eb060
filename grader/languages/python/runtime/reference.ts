// What a second run has of the reference. Python can look inside any function, so the reference has a CPython of its
// own, and calls cross as data. It takes only the calls that the handout allows, and that it can answer.
import { noteLack } from "../../../core/model/observed.ts";
import type { Swap } from "../../../core/ports.ts";
import type { Compiler } from "./compile.ts";
import { Stop } from "./cpython.ts";
import type { Bases, StandIns } from "./imports.ts";
import { type CompiledPiece, compileTrusted, failedToLoad, runPieces } from "./load.ts";
import type { Pointer, Snapshot } from "./memory.ts";
import { CannotCross, type End, Mirror } from "./mirror.ts";
import { Run, type Sandbox } from "./sandbox.ts";

/** Copying is not the student's work, so it has a limit of its own: this many times the run's. */
const COPYING_FACTOR = 2;

export class Reference {
  private readonly pieces: CompiledPiece[];
  private readonly preconditions: CompiledPiece[];
  private readonly states = new Map<string, { state: Snapshot; names: Pointer; serve: Pointer }>();

  constructor(
    private readonly sandbox: Sandbox,
    private readonly bases: Bases,
    compiler: Compiler,
    private readonly standIns: StandIns,
    private readonly swap: Swap,
  ) {
    this.pieces = compileTrusted(compiler, swap.reference);
    this.preconditions = compileTrusted(compiler, swap.preconditions ?? []);
  }

  /** Gives what answers the student's calls during one run. The reference starts afresh at the first of them. */
  serve(student: End, run: Run, modules: string[]): (args: Pointer[]) => Pointer | void {
    const { sandbox, swap } = this;
    const [own, theirs] = [sandbox.python, student.python];
    const doubt = (what: string): void => noteLack(run.execution, `passing ${what} in a second run`);
    let copyingLeft = run.turns * COPYING_FACTOR;
    let session: { mirror: Mirror; serve: Pointer } | undefined;

    const start = (): NonNullable<typeof session> => {
      const { state, names, serve } = this.stateWith(modules, run);
      sandbox.begin(state, run, ~run.options.seed); // It must not draw the same numbers as its caller.
      sandbox.seed();
      return { mirror: new Mirror([student, { python: own, names }], doubt), serve };
    };
    const copying = <T>(mirror: Mirror, action: () => T): T =>
      theirs.aside(copyingLeft, () => {
        own.steps = copyingLeft;
        const result = own.attempt(action);
        copyingLeft = theirs.steps + own.steps - copyingLeft - mirror.work;
        mirror.work = 0;
        if (copyingLeft >= 0 && !(result instanceof Stop)) return result;
        doubt("so much data");
        throw result instanceof Stop ? result : new Stop("out-of-steps");
      });

    return ([nameObject, positional, keywords]) => {
      const name = theirs.objects.text(nameObject);
      if (
        !swap.names.includes(name) ||
        theirs.shapes.of(positional) !== "tuple" ||
        theirs.shapes.of(keywords) !== "tuple"
      )
        return;
      const args = Array.from(theirs.objects.items(positional));
      const { mirror, serve } = (session ??= start());
      try {
        const sent = copying(mirror, () => mirror.send([nameObject, keywords, ...args]));
        own.steps = theirs.steps;
        const outcome = own.objects.call(serve, ...sent.map((object) => own.objects.keep(object)));
        theirs.steps = own.steps;
        if (!outcome) throw new Stop("fault");
        const [answered, answer] = own.objects.items(outcome);
        const isAnswer = answered === own.addresses._Py_TrueStruct;
        // The student's own version takes a call that failed, so it gets the arguments as they were.
        const received = isAnswer
          ? theirs.objects.keep(copying(mirror, () => mirror.receive(answer)))
          : theirs.objects.newText(own.objects.text(answer));
        own.c.Py_DecRef(outcome);
        return theirs.objects.newTuple([theirs.addresses[isAnswer ? "_Py_TrueStruct" : "_Py_FalseStruct"], received]);
      } catch (error) {
        if (!(error instanceof CannotCross)) throw error;
        doubt(error.what);
        session = undefined; // Some copies are half made.
      }
    };
  }

  private stateWith(
    modules: string[],
    { options: { importing } }: Run,
  ): { state: Snapshot; names: Pointer; serve: Pointer } {
    const key = modules.join();
    if (this.states.has(key)) return this.states.get(key)!;
    const { sandbox } = this;
    const { objects, memory } = sandbox.python;
    const run = new Run(sandbox.limits, { steps: sandbox.limits.minSteps, seed: 0, importing });
    sandbox.begin(this.bases.with(this.standIns, modules), run);
    sandbox.attempt(() => {
      sandbox.seed();
      const [names, allowing] = ["reference", "preconditions"].map((name) => sandbox.own("harness.new_module", name));
      const after = (piece: CompiledPiece): void => {
        for (const name of piece.names)
          if (this.swap.tested.includes(name)) sandbox.own("second_run.withhold", objects.keep(names), name);
      };
      runPieces(sandbox, this.pieces, names, { after });
      runPieces(sandbox, this.preconditions, allowing);
      const serve = sandbox.own("second_run.serve", objects.keep(names), allowing);
      this.states.set(key, { state: memory.save(), names, serve });
    });
    if (run.execution.crash) throw failedToLoad(run.execution.crash);
    return this.states.get(key)!;
  }
}
