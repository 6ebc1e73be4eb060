import { ownerOf } from "../../../../core/model/analysis.ts";
import { HOME } from "../../../../core/model/disk.ts";
import { describeCrash, type Execution, type ExecutionOptions } from "../../../../core/model/execution.ts";
import { newExecution, noteLack } from "../../../../core/model/observed.ts";
import type { Setting } from "../../../../core/model/script-scope.ts";
import type { Assertion, ListedTest, TestChoice, TestFile } from "../../../../core/model/test-file.ts";
import type { LoadedTests } from "../../../../core/ports.ts";
import type { Value } from "../../../../core/values/value.ts";
import { type Compiler, newCode } from "../compile.ts";
import { type Locate, runningFrames, tracebackFrames } from "../crashes.ts";
import { withImports } from "../imports.ts";
import type { Layout } from "../layout.ts";
import type { Pointer, Snapshot } from "../memory.ts";
import type { Run, Sandbox } from "../sandbox.ts";
import { newValue, readValue } from "../values.ts";
import { seal, watchTestedCode } from "./guard.ts";
import { Originals } from "./originals.ts";

type Importing = (name: string) => void;

interface Surroundings extends Partial<Pick<Setting, "brief" | "sealed">> {
  sandbox: Sandbox;
  compiler: Compiler;
  layout: Layout;
}

/** What tests need of the program that they run on. */
export interface TestedProgram {
  /** Those that it imports as it loads. */
  modules: string[];
  /** Loads it again, after `first`. Importing one of its files anew then runs all of that file. Nothing if it fails. */
  load(modules: string[], importing: Importing, first: (run: Run) => void): Snapshot | undefined;
  newRun(options: ExecutionOptions, importing: Importing, modules: string[]): Run;
  finish(run: Run, options: ExecutionOptions): Execution;
}

/** What loading the test file came to. Without `loaded`, every test fails as `execution` did. */
interface State {
  execution: Execution;
  tests: ListedTest[];
  loaded?: { snapshot: Snapshot; originals: Originals; unbound: string[] };
  /** What the tested code did meanwhile that could decide a verdict. */
  tampering: string[];
}

/** For a file's tables and decorators, and whatever it asks of the tested code as it loads. */
const LOADING = { steps: 60_000_000, seed: 0 };
const MOST_STATES = 20;
const MOST_MESSAGE = 2000;
/** Each of these is imported before any tested code runs, if the tests have this word. */
const LIBRARIES = {
  unittest: /\bunittest\b/,
  "unittest.mock": /\bunittest\b.*\bmock\b/,
  runpy: /\brunpy\b/,
  signal: /\bimport\b.*\bsignal\b|\bfrom signal\b/,
};

const SEEDS_ITSELF = /^(random\.)?seed\(/m;

const pathOf = ({ name }: TestFile): string => `${HOME}/${name}`;

export class TestsOnProgram implements LoadedTests {
  readonly tests: ListedTest[];
  readonly error?: LoadedTests["error"];
  readonly isOutOfMemory: boolean;
  readonly lacks: string[];
  private readonly files: TestFile[];
  private readonly text: string;
  private readonly libraries: string[];
  /** Those that the program and the tests import as they load. */
  private modules: string[];
  /** By the modules that were imported first. */
  private readonly states = new Map<string, State>();
  private readonly locate: Locate = (filename, line) => (filename === pathOf(this.files[0]) ? { line } : undefined);

  constructor(
    private readonly around: Surroundings,
    private readonly program: TestedProgram,
    file: TestFile,
    beside: TestFile[],
  ) {
    this.files = [file, ...beside];
    this.text = this.files.map(({ text }) => text).join("\n");
    this.libraries = Object.entries(LIBRARIES).flatMap(([name, word]) => (word.test(this.text) ? name : []));
    // The libraries come first, so that every student's state is built on the same one.
    this.modules = [...new Set([...this.libraries, ...program.modules])];
    const { tests, execution } = withImports(this.modules, (modules, importing) =>
      this.stateWith((this.modules = modules), importing),
    );
    const { crash, assertion, testLine: line, lacks } = execution;
    const message = assertion?.message ?? (crash && `It ${describeCrash(crash, "raised")}.`);
    [this.tests, this.lacks] = [tests, lacks];
    this.isOutOfMemory = crash?.kind === "out-of-memory";
    if (message) this.error = { message, ...(line && { line }) };
  }

  run({ id, afterEarlier }: TestChoice, options: ExecutionOptions): Execution {
    const { sandbox } = this.around;
    return withImports(this.modules, (modules, importing) => {
      const isAffordable = this.states.has(modules.join()) || this.states.size < MOST_STATES;
      const wanted = isAffordable ? this.stateWith(modules, importing) : undefined;
      const state = wanted?.loaded ? wanted : this.states.get(this.modules.join())!;
      if (!state.loaded) return structuredClone(state.execution);

      const { snapshot, originals, unbound } = state.loaded;
      const run = this.program.newRun(options, state === wanted ? importing : () => {}, modules);
      const { execution } = run;
      const tampering = [...state.tampering];
      this.guard(run, tampering);
      sandbox.begin(snapshot, run);
      const usable = this.attempt(run, () => {
        if (!SEEDS_ITSELF.test(this.text)) sandbox.seed();
        const earlier = afterEarlier && sandbox.charged(() => sandbox.own("testing.runner.run_earlier", id));
        run.missingNames.clear();
        sandbox.charged(() => sandbox.own("testing.runner.run", id), earlier ? earlier.spent : 0);
      });
      // A test that expects an error must not pass on the NameError for what the student has not written.
      const lacked = unbound.find((name) => run.missingNames.has(name));
      if (usable && lacked && !fails(execution))
        this.attempt(run, () => sandbox.own("testing.loading.raise_unbound", lacked));
      if (usable && !fails(execution)) this.refuse(execution, [...tampering, ...this.changesTo(originals)]);
      if (fails(execution)) for (const lack of state.execution.lacks) noteLack(execution, lack);
      return this.finish(run, options);
    });
  }

  private stateWith(modules: string[], importing: Importing): State {
    const key = modules.join();
    if (!this.states.has(key)) this.states.set(key, this.load(modules, importing));
    return this.states.get(key)!;
  }

  private load(modules: string[], importing: Importing): State {
    const { sandbox, compiler, layout, brief, sealed = false } = this.around;
    const { python } = sandbox;
    const own = (name: string, ...args: Value[]): Pointer =>
      sandbox.own(`testing.loading.${name}`, ...args.map((value) => newValue(python, value)));
    const reliedOn = (): Originals => new Originals(python, [...python.objects.items(own("relied_on"))]);
    const state: State = { execution: newExecution(), tests: [], tampering: [] };
    const failing = (error: string): State => ({
      ...state,
      execution: { ...newExecution(), crash: { kind: "threw", error }, lacks: ["loading this beside the tests"] },
    });

    const compiled = this.files.map((file) => compiler.compile("tests", `${pathOf(file)}\n${file.text}`));
    for (const each of compiled) if ("error" in each) return failing(each.error);
    let frameworks: Originals | undefined;
    const program = this.program.load(modules, importing, (run) => {
      own("prepare", this.libraries, sealed);
      frameworks = reliedOn();
      // Sealed code is the staff's, and may do as it likes until the tests come.
      if (!sealed) this.guard(run, state.tampering);
    });
    if (!program) return failing("RuntimeError: This code does not load beside the tests as it does alone");

    const run = this.program.newRun(LOADING, importing, modules);
    sandbox.begin(program, run);
    state.tampering.push(...this.changesTo(frameworks!));
    let isLoaded = false;
    const usable = this.attempt(run, () => {
      for (const each of compiled.flatMap((each) => ("error" in each ? [] : each)))
        sandbox.own("testing.loading.add", each.filename, newCode(sandbox, each));
      const tested = layout.own.flatMap((file) => layout.namesOf(file));
      if (sealed && /\b(mock|inspect)\b/.test(this.text))
        sandbox.own("testing.sealing.describe_functions", newValue(python, tested));
      this.guard(run, state.tampering);
      const names = [tested, brief?.required.map(ownerOf) ?? []];
      sandbox.charged(() => own("load", pathOf(this.files[0]), ...names));
      state.tests = (readValue(python, sandbox.charged(() => own("listing")).result) as Row[]).map(listedTest);
      isLoaded = true;
      own("raise_first_error");
    });
    if (usable && isLoaded) {
      state.tampering.push(...this.changesTo(frameworks!));
      sandbox.attempt(() => {
        const unbound = readValue(python, own("unbound_names")) as string[];
        state.loaded = { originals: reliedOn(), unbound, snapshot: sandbox.save() };
      });
    }
    // What the tests look for and do without is no lack.
    if (!fails(run.execution)) run.missingModules.length = 0;
    state.execution = this.finish(run, LOADING);
    return state;
  }

  private finish(run: Run, options: ExecutionOptions): Execution {
    const opened = this.around.layout.own.find((file) => run.computer.missing.has(`${HOME}/${file}`));
    if (opened) noteLack(run.execution, `the text of ${opened}`);
    return this.program.finish(run, options);
  }

  private guard(run: Run, tampering: string[]): void {
    const { sandbox, sealed } = this.around;
    const onPrying = (what: string): void => void (tampering[0] ??= `using ${what}`);
    run.intercept = sealed ? seal(sandbox, run) : watchTestedCode(sandbox, this.files.map(pathOf), onPrying);
  }

  /** Less those that the tests may have made themselves, by an assignment or a patch that they never undo. */
  private changesTo(originals: Originals): string[] {
    const { sealed, layout } = this.around;
    if (sealed) return [];
    // A student's file may have the name of one of the library's modules.
    const files = [...layout.own, ...layout.provided].flatMap((file) => layout.namesOf(file));
    const isTheirs = (name: string): boolean =>
      new RegExp(`\\.${name}\\s*=[^=]|["'.]${name}["']|global .*\\b${name}\\b`).test(this.text);
    const changed = originals.changed().map((name) => name.replace(/\W/g, "."));
    return changed
      .filter((name) => !isTheirs(name) && !files.includes(ownerOf(name)))
      .map((name) => `replacing ${name}`);
  }

  /** It may have been done in good faith, so the mark is held. */
  private refuse(execution: Execution, [tampering]: string[]): void {
    if (!tampering) return;
    const message = `This test cannot be trusted, since the code under test, or a module that it calls, is ${tampering}. Write it without that.`;
    execution.assertion = { kind: "assertion", message };
    noteLack(execution, `${tampering} beside a test`);
  }

  /** Notes what `action` fails on, and at which line of the test file. Gives whether CPython can still be used. */
  private attempt({ execution }: Run, action: () => void): boolean {
    const { sandbox } = this.around;
    const { python } = sandbox;
    const usable = sandbox.attempt(action, (error) => {
      const line = tracebackFrames(python, error, this.locate).at(0)?.line;
      const assertion = this.assertionIn(error);
      Object.assign(execution, line && { testLine: line }, assertion && { assertion });
      return assertion !== undefined;
    });
    const frames =
      usable || python.attempt(() => python.aside(LOADING.steps, () => runningFrames(python, this.locate)));
    if (Array.isArray(frames) && frames.length > 0) execution.testLine = frames[0].line;
    return usable;
  }

  private assertionIn(error: Pointer): Assertion | undefined {
    const { python, limits } = this.around.sandbox;
    const { c, objects } = python;
    const describe = objects.ownFunction("runtime.testing.runner.assertion_in");
    const found = python.aside(limits.minSteps, () => objects.call(describe, objects.keep(error)));
    if (!found) c.PyErr_Clear();
    const [message, ...values] = found ? objects.items(found) : [];
    if (!message) return undefined;
    const [actual, expected] = values.map((value) => readValue(python, value));
    return {
      kind: "assertion",
      message: objects.text(message, MOST_MESSAGE),
      ...(values.length > 0 && { actual, expected }),
    };
  }
}

type Row = [id: string, name: string, groups: string[], from: number, to: number, skipped: boolean];

const listedTest = ([id, name, groups, from, to, skipped]: Row): ListedTest => ({
  id,
  name,
  groups,
  from,
  to,
  skipped,
});

const fails = ({ crash, assertion }: Execution): boolean => Boolean(crash ?? assertion);
