// Loads a test file on top of a program, and runs its tests. The framework itself is in realm/tests/.
import { type Crash, describeCrash, type Execution, STAFF_STEPS } from "../../../core/model/execution.ts";
import type { LeftOut } from "../../../core/model/left-out.ts";
import { newExecution } from "../../../core/model/observed.ts";
import type { Piece, Program } from "../../../core/model/program.ts";
import type { ListedTest, TestFile } from "../../../core/model/test-file.ts";
import type { LoadedTests } from "../../../core/ports.ts";
import type { Value } from "../../../core/values/value.ts";
import { wordSet } from "../../../core/text/words.ts";
import type { JsEngine } from "./engine.ts";
import { type Layout, type Linked, linkToRun, RUN } from "./link.ts";
import {
  type TestName,
  type Dialect,
  FRAMEWORK,
  GLOBALS_PACKAGE,
  type TestList,
  PACKAGES,
  privately,
  type Settings,
  testLines,
  type TestEnd,
} from "./realm/tests/protocol.ts";
import { builtInsOf, findImported, nodeModule, resolveFile, specifiersOf } from "./resolve.ts";
import { placeCrash, thrown } from "./stack.ts";

/** Each means loading the test file again. */
const MOST_LEFT_OUT = 10;
const BUILT_INS = [Array, String, Number, Promise, Map, Set, RegExp, Date, Object].flatMap((it) => [it, it.prototype]);
/** Their members that the oldest Node lacks. With these, every host finds the same. */
const NEWER_MEMBERS = wordSet(`union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom
  groupBy fromAsync withResolvers try escape f16round sumPrecise getOrInsert getOrInsertComputed rawJSON isRawJSON`);
const CHANGING = "changing a built-in under test";

/** The program under test, loaded on top of the framework. */
export interface Tested<State> {
  state: State;
  layout: Layout;
  program: Program;
  linked: Linked;
  leftOut: LeftOut[];
}

/** How a test, or the loading of its file, went wrong. */
type Fault = Pick<Execution, "crash" | "assertion" | "testLine">;

/** The source that readies the framework for these files. It must be loaded before any student's code. */
export function linkPreparation(file: TestFile, beside: TestFile[], sealed: boolean): string {
  const pieces = importedBy(file, beside).flatMap(({ program }) => program);
  const replaced = [...new Set(pieces.flatMap(({ testing }) => testing?.replaces ?? []))];
  const settings: Settings = { dialect: dialectOf(pieces), replaced, sealed };
  return `((scope) => scope.${FRAMEWORK}("prepare", ${JSON.stringify(settings)}))`;
}

/** A file that only uses globals is taken for Jest's, unless it uses `vi`. */
function dialectOf(pieces: Program): Dialect {
  const packages = builtInsOf(pieces);
  const names = pieces.flatMap(({ links }) => Object.values(links?.imports ?? {}).map(({ name }) => name));
  if (packages.includes("node:test")) return "node";
  return packages.includes("vitest") || names.includes("vi") ? "vitest" : "jest";
}

/** The file, and those of `beside` that it imports, however indirectly. */
function importedBy(file: TestFile, beside: TestFile[]): TestFile[] {
  const found = new Set([file]);
  const names = beside.map(({ name }) => name);
  for (const { name, program } of found) {
    const targets = specifiersOf(program).map((from) => resolveFile(from, name, names));
    for (const other of beside) if (targets.includes(other.name)) found.add(other);
  }
  return [...found];
}

function linkTests(pieces: Program, files: TestFile[], layout: Layout): Linked {
  const all = [...layout.files, ...files.map(({ name }) => name)];
  const aliases = new Map<string, string>();
  for (const { name, program } of files) {
    for (const from of specifiersOf(program)) {
      const own = [GLOBALS_PACKAGE, ...PACKAGES].find((each) => each === (nodeModule(from) ?? from));
      const target = own ? privately(own) : !resolveFile(from, name, all) && findImported(from, layout.files);
      if (target) aliases.set(from, target);
    }
  }
  return linkToRun(pieces, { main: layout.main, files: all, loaded: layout.files, aliases, entry: files[0].name });
}

export function loadTests<State>(
  engine: JsEngine<State>,
  tested: Tested<State>,
  file: TestFile,
  beside: TestFile[],
): LoadedTests {
  const files = importedBy(file, beside);
  let pieces: Program = files.flatMap(({ name, program }) => program.map((piece) => ({ ...piece, file: name })));
  let collected = new Collected(engine, tested, files, pieces);
  const error = collected.faults.values().next().value;
  // A variable that the program cannot fill, as with `new Stack()`, costs only the tests that use it.
  const lost = new Map<string, Fault>();
  for (let count = 0; count < MOST_LEFT_OUT; count++) {
    const { faults, reached } = collected;
    const fault = faults.get("");
    if (fault?.crash?.kind !== "threw" || !reached) break;
    const earlier = lost.get(fault.crash.error);
    if (reached.names.length === 0 && !earlier) break;
    for (const name of reached.names) lost.set(`ReferenceError: '${name}' is not defined`, earlier ?? fault);
    pieces = pieces.filter((piece) => piece !== reached);
    collected = new Collected(engine, tested, files, pieces);
  }
  // Outside Dozen such a statement would run, so a test that fails without it is no sure verdict.
  const locked = tested.leftOut.flatMap(({ piece, cause }) =>
    cause.kind === "threw" && (metLock(cause) || /not (configurable|extensible)/.test(cause.error))
      ? `${CHANGING}, at line ${piece.from}`
      : [],
  );
  return {
    tests: collected.tests,
    lacks: collected.lacks,
    ...(error && {
      error: { message: error.assertion?.message ?? `It ${describeCrash(error.crash!)}.`, line: error.testLine },
      isOutOfMemory: error.crash?.kind === "out-of-memory",
    }),
    run({ id, afterEarlier = false }, options) {
      const execution = collected.run(id, afterEarlier, options);
      const cause = execution.crash?.kind === "threw" ? lost.get(execution.crash.error) : undefined;
      return {
        ...execution,
        ...cause,
        lacks: [...new Set([...execution.lacks, ...locked, ...(metLock(execution.crash) ? [CHANGING] : [])])],
      };
    },
  };
}

/** Whether it looks like an assignment to what realm/lock.ts has locked, rather than to a frozen object's own data. */
function metLock(crash: Crash | undefined): boolean {
  const name = crash?.kind === "threw" && /^TypeError: '(.*)' is read-only/.exec(crash.error)?.[1];
  if (!name || ["length", "name"].includes(name)) return false;
  if (name.startsWith("Symbol.") || NEWER_MEMBERS.has(name)) return true;
  return [...BUILT_INS, Math, JSON].some((owner) => name in owner);
}

/** One loading of a test file. */
class Collected<State> {
  tests: ListedTest[] = [];
  lacks: string[];
  /** By the id of the group whose code threw. That of the whole file is empty. */
  readonly faults = new Map<string, Fault>();
  /** The last top-level statement that ran. */
  reached?: Piece;
  private state?: State;
  private readonly linked: Linked;

  constructor(
    private readonly engine: JsEngine<State>,
    private readonly tested: Tested<State>,
    private readonly files: TestFile[],
    pieces: Program,
  ) {
    this.linked = linkTests(pieces, files, tested.layout);
    const source = `((link) => (scope, ...rest) => scope.${FRAMEWORK}("collect", link(scope, ...rest).${RUN}))(${this.linked.source})`;
    const loading = engine.load(tested.state, source, "tests", (index) => (this.reached = pieces[index]));
    this.lacks = loading.lacks;
    const lastLine = this.reached?.file === files[0].name ? this.reached.from : undefined;
    if ("crash" in loading) {
      this.place(loading.crash);
      this.faults.set("", { crash: loading.crash, testLine: lastLine });
      return;
    }
    this.state = loading.state;
    const { crash, returned } = this.ask(["list"], { steps: STAFF_STEPS, seed: 0 });
    if (crash) this.faults.set("", { crash });
    const { tests, failed } = crash ? { tests: [], failed: [] } : (JSON.parse(returned as string) as TestList);
    this.tests = tests.map(({ path, skipped }) => this.listed(path, skipped));
    for (const { path, verdict } of failed) {
      const fault = this.faultIn(verdict);
      this.faults.set(this.idOf(path), { ...fault, testLine: fault.testLine ?? lastLine });
    }
  }

  run(id: string, afterEarlier: boolean, options: Parameters<LoadedTests["run"]>[1]): Execution {
    const index = this.tests.findIndex((test) => test.id === id);
    const fault = [...this.faults].find(([group]) => group === "" || id.startsWith(`${group}/`))?.[1];
    if (fault ?? index < 0) {
      const crash: Crash = { kind: "threw", error: "Error: With this code, the test file did not declare this test." };
      return { ...newExecution(), lacks: this.lacks, ...structuredClone(fault ?? { crash }) };
    }
    const { returned, ...seen } = this.ask(["run", index, afterEarlier], options);
    const execution = { ...seen, lacks: [...seen.lacks, ...this.lacks] };
    if (!seen.crash) return { ...execution, ...this.faultIn(JSON.parse(returned as string)) };
    const testLine = this.ownLine(seen.testLine ? [seen.testLine] : []);
    // An assertion in a timer's callback has nothing around it to catch it.
    const message = seen.crash.kind === "uncaught" && /^AssertionError: ([^]*)/.exec(seen.crash.error)?.[1];
    if (message && testLine)
      return { ...execution, crash: undefined, assertion: { kind: "assertion", message }, testLine };
    this.place(seen.crash);
    return { ...execution, testLine };
  }

  private ask(request: Value[], options: Parameters<LoadedTests["run"]>[1]): Execution {
    const wanted = { ...options, wantReturned: true, wantAfter: false };
    return this.engine.call(this.state!, FRAMEWORK, { given: { ...request } as never }, wanted);
  }

  private place(crash: Crash): void {
    placeCrash(crash, this.tested.linked, this.tested.program);
  }

  private faultIn(verdict: TestEnd): Fault {
    if (verdict.kind === "passed") return {};
    const testLine = this.ownLine(testLines(verdict.stack));
    if (verdict.kind === "threw") {
      const crash = thrown(verdict.error, verdict.stack);
      this.place(crash);
      return { crash, testLine };
    }
    const { kind, message, actual, expected } = verdict;
    const values = actual && expected && { actual: JSON.parse(actual), expected: JSON.parse(expected) };
    return { assertion: { kind, message, ...values }, testLine };
  }

  /** The first of these lines of the linked source that is in the test file itself, as a line of that. */
  private ownLine(candidates: number[]): number | undefined {
    const { lines, files } = this.linked;
    return lines[candidates.find((line) => files[line] === this.files[0].name) ?? 0];
  }

  /** It goes by places and not by names, since a name may be made of what the program gives. */
  private idOf(path: TestName[]): string {
    return path.map(({ lines, turn }) => `${this.ownLine(lines) ?? 0}${turn > 0 ? `.${turn}` : ""}`).join("/");
  }

  private listed(path: TestName[], skipped: boolean): ListedTest {
    const { name, lines } = path.at(-1)!;
    const line = this.ownLine(lines) ?? 1;
    const spans = this.files[0].program.flatMap(({ testing }) => testing?.tests ?? []);
    const { from = line, to = line } = spans.findLast((span) => span.from <= line && line <= span.to) ?? {};
    return { id: this.idOf(path), name, groups: path.slice(0, -1).map((group) => group.name), from, to, skipped };
  }
}
