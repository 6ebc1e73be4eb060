// The host's end of modules.py, for one run: it hands each file its pieces as that file is imported.
import { groupBy } from "../../../core/model/group-by.ts";
import { newCode } from "./compile.ts";
import type { Layout } from "./layout.ts";
import type { CompiledPiece } from "./load.ts";
import type { Pointer } from "./memory.ts";
import { check, type Sandbox } from "./sandbox.ts";
import { newValue } from "./values.ts";

export interface ModuleHooks {
  /** A file is about to run, with `names` as its globals. */
  opened?(file: string, names: Pointer): void;
  /** A piece has run to its end. */
  after?(piece: CompiledPiece, names: Pointer): void;
}

/** Reading a piece's bytecode is no work of the student's. */
const TURNS_TO_READ = 50_000_000;

export class Modules {
  /** The globals of each file that has been imported. In a program's run, only CPython keeps them alive. */
  readonly globals = new Map<string, Pointer>();
  /** The pieces that have begun and not ended, outermost first. After a failure, the last of them is its cause. */
  readonly running: CompiledPiece[] = [];
  /** The piece that began last. */
  latest?: CompiledPiece;
  private keeps = false;
  private readonly read = new Set<CompiledPiece>();

  private constructor(
    private readonly sandbox: Sandbox,
    private readonly layout: Layout,
    private readonly byFile: Map<string, CompiledPiece[]>,
    private readonly hooks: ModuleHooks,
  ) {}

  /** From now on the run can import the files of these pieces, and so can any run from a state that it saves. */
  static install(sandbox: Sandbox, layout: Layout, pieces: CompiledPiece[], hooks: ModuleHooks = {}): Modules {
    sandbox.own("modules.install", newValue(sandbox.python, [...layout.own, ...layout.provided]), layout.folder);
    const byFile = groupBy(pieces, (piece) => layout.fileOf(piece));
    return (sandbox.modules = new Modules(sandbox, layout, byFile, hooks));
  }

  /** For a run that goes on from where this one ended. */
  copy(): Modules {
    const copy = new Modules(this.sandbox, this.layout, this.byFile, {});
    for (const [file, names] of this.globals) copy.globals.set(file, names);
    return copy;
  }

  /** Imports these files. Together they have the steps of one call. */
  load(files: string[]): void {
    const { sandbox, layout } = this;
    this.keeps = true;
    sandbox.charged(() => files.forEach((file) => sandbox.own("modules.load", layout.namesOf(file).join(" "), file)));
  }

  /** Runs the main file as `__main__`. No reference to its globals is kept, or its objects would never be dropped. */
  runMain(): void {
    const { sandbox, layout } = this;
    const { c } = sandbox.python;
    const names = sandbox.own("modules.new_main", layout.main);
    c.Py_DecRef(names);
    let spent = 0;
    for (let index = 0, code; (code = this.next(layout.main, names, index)); index++) {
      const piece = code;
      ({ spent } = sandbox.charged(() => check(c.PyEval_EvalCode(piece, names, names)), spent));
    }
  }

  /** Puts these top-level names in the dict `into`, each from its own file if that has it. */
  export(wanted: string[], into: Pointer): void {
    const { sandbox, layout, globals } = this;
    const { objects } = sandbox.python;
    for (const name of wanted) {
      const homes = [layout.homeOf(name), ...layout.own].flatMap((file) => globals.get(file) ?? []);
      const value = homes.map((names) => objects.lookUp(names, name)).find(Boolean);
      if (value) sandbox.own("harness.bind", objects.keep(into), name, objects.keep(value));
    }
  }

  /** Answers modules.py. */
  serve([file, names, index]: Pointer[]): Pointer | void {
    const { objects } = this.sandbox.python;
    return this.next(objects.name(file), names, Number(objects.integer(index)));
  }

  /** The code of a file's piece, once the one before it has ended. */
  private next(file: string, names: Pointer, index: number): Pointer | undefined {
    const { sandbox, running, hooks } = this;
    const pieces = this.byFile.get(file) ?? [];
    const [ended, piece] = [pieces[index - 1], pieces[index]];
    if (index === 0) {
      if (!this.globals.has(file)) this.globals.set(file, this.keeps ? sandbox.python.objects.keep(names) : names);
      hooks.opened?.(file, names);
    }
    if (running.includes(ended)) {
      running.length = running.lastIndexOf(ended);
      hooks.after?.(ended, names);
    }
    if (!piece) return undefined;
    running.push((this.latest = piece));
    if (this.read.has(piece)) return newCode(sandbox, piece);
    this.read.add(piece);
    return sandbox.python.aside(TURNS_TO_READ, () => newCode(sandbox, piece));
  }
}
