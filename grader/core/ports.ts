// What the core needs of a language and of a host. Each language is a folder of languages/, and each host of hosts/.
import type { Analysis, Callable, Mutant } from "./model/analysis.ts";
import type { Execution, ExecutionOptions } from "./model/execution.ts";
import type { LeftOut } from "./model/left-out.ts";
import type { Sources } from "./model/place.ts";
import type { Playable, PlayableOptions } from "./model/playable.ts";
import type { Program } from "./model/program.ts";
import type { Broken } from "./model/result.ts";
import type { Setting } from "./model/script-scope.ts";
import type { Tokenized } from "./model/similarity.ts";
import type { Brief, Call, Limits } from "./model/suite.ts";
import type { TestChoice, TestFile, TestListing } from "./model/test-file.ts";
import type { Value } from "./values/value.ts";

/** All that knows a language's syntax. */
export interface Language {
  /** What students run their code in outside Dozen, as a message names it. */
  native: string;
  /** With `types: false`, whatever could hang on a strange file is passed over. */
  analyse(files: Sources, brief: Brief, options?: { types?: boolean }): Analysis;
  /** For fixtures. What does not compile is left out of the program. */
  compile(text: string): { program: Program; broken: Broken[] };
  /** A test file, by its path. `given` has the starters and provided files. With anything `broken` it cannot be run. */
  compileTests(name: string, text: string, given?: Sources): { file: TestFile; broken: Broken[] };
  /** `heartbeat` tells a watchdog that code is being run and counted, and so will end. */
  start(host: Host, limits: Limits, heartbeat?: () => void): Promise<Runtime>;
  /** For similarity. What the starters declare is in use, even if nothing in a file uses it. */
  tokenizer(starters: string[]): (text: string) => Tokenized;
  /** The top-level names of the starter's that a game may import. */
  exported(brief: Brief): string[];
  /** For a trace, if the runtime needs that: the program with code that reports each step. */
  instrument?(program: Program): Program;
  /** For a game, if `onLoop` needs it: the program with loops that report their lines. */
  traceLoops?(program: Program): Program;
  /** One of a game's own files as a JavaScript module, if games can be written in this language. */
  transpile?(path: string, source: string, options?: { asJsFiles?: boolean; registered?: boolean }): string;

  // Only authoring uses the rest.
  /** What `mustNotUse` can name, besides the assignment's own code. Of libraries, only the best known is here. */
  bannable(): string[];
  /** The starter's text of each function and member to write, with the comment above it. */
  stubs(brief: Brief): Record<string, string>;
  /** What a file offers for cases to call, in its order. */
  callables(text: string): Callable[];
  /** `base`, with the declarations of `patch` in the place of its own. */
  overlay(base: string, patch: string): string;
  /** The comment that opens a file, less its marks. */
  openingComment(text: string): string;
  /** A patch for `overlay`, in which the function or member `name` only returns this constant, or nothing. */
  constantPatch(name: string, constant: Value | undefined): string;
  /** The names that a test file takes from the module in `file`. Nothing, if it takes them all. */
  namesUsed(tests: string, file: string): string[] | undefined;
  /**
   * A solution cut down to stubs of these names, or of its public ones, and the types that they need. Given the `words`
   * of its tests, a class keeps only the members that those can use.
   */
  starterFrom(solution: string, names?: string[], words?: string[]): string;
  /** The places in `probes` of the values that the starter's parameter does not take. */
  mistyped(starter: string, probes: { name: string; index: number; value: Value }[]): number[];
  /** Each holds the whole text, so for a long file ask only for the declarations that matter. */
  mutants(text: string, isWanted?: (name: string) => boolean): Mutant[];
}

/** A language, with a runtime of its own that has started. */
export interface Engine {
  language: Language;
  runtime: Runtime;
}

/** How a language writes things, for reports. It loads no compiler. Its values are decoded ones. */
export interface Notation {
  /** As a Markdown code block names the language. */
  name: string;
  /** What opens a comment that runs to the end of its line. */
  lineComment: string;
  isComment(line: string): boolean;
  /** A case of the function `name`, ready to paste. */
  caseCode(name: string, call: Call): string;
  /** The command that runs a file. */
  runner: string;
  /** A value as a student would type it, on one line of at most `most` characters: by default, a few hundred. */
  show(value: unknown, most?: number): string;
  /** "a number", "an array". Values of different kinds are never equal. */
  kindOf(value: unknown): string;
  /** The kind, with the value if that is a plain one: 'the string "3"'. */
  withKind(value: unknown, most: number): string;
  /** The code that looks up `key` in what `path` stands for. */
  member(path: string, key: string, most: number): string;
  /** What a function gives that returns nothing. */
  nothing: unknown;
  /** Sentences for one whose function gave `nothing` in place of `expected`. */
  explainNothing(expected: unknown): string[];
  /** What a thrown error usually means, if it is a common one. */
  explainError(error: string): string | undefined;
  /** Whether a failed assertion's message is only a test framework's way to say that two values differ. */
  isStockMessage(message: string): boolean;
  /** Its crashes have `classes`, so a case can ask for an error by its class. */
  errorsGoByClass?: boolean;
  /** The language's own words for these. */
  words: Record<"array" | "property" | "throw" | "threw", string>;
}

/** How a language's files are told from others, without its compiler. */
export interface FileTraits {
  /** The names that an editor opens as this language, or as one so like it that students mix them up. */
  code: RegExp;
  /** Those of them that cannot hold work. */
  neverWork: RegExp;
  /** Those of them that tools usually make. */
  built: RegExp;
  /** Those of them that set up a tool or a package. */
  settings: RegExp;
  /** Those of them that a test runner takes for tests. */
  tests: RegExp;
  /** Matches a text that seems to hold tests, whatever its name. */
  testCode: RegExp;
  /** The names that a text seems to declare, even if it does not compile. */
  declaredIn(text: string): string[];
  /** For each module that the file `importer` seems to use, the paths that it may have, the likeliest first. */
  importedPaths(text: string, importer: string): string[][];
  /** The encoding that a file's first lines name, by its label on the web. */
  encodingOf?(opening: string): string | undefined;
}

/** Runs programs that its language compiled. */
export interface Runtime {
  /** Loads a student's program, or one that stands in for it, with the drivers beside it. */
  load(program: Program, setting: Setting, swap?: Swap): Loaded;
  /** Loads generators or judges, apart from any student's code. Every top-level name can then be called. */
  loadFixture(program: Program): LoadedFixture;
}

/** A program in a runtime. Every call starts from the state that loading left. */
export interface Loaded {
  /** The pieces that failed as they loaded, and were left out. */
  broken: Broken[];
  /** The same pieces, each with its cause as data. */
  leftOut: LeftOut[];
  /** What it looked for as it loaded that the runtime lacks. */
  lacks: string[];
  /** With `call.program` there is no `name`: the main file runs from its top, with nothing loaded or left out first. */
  call(name: string, call: Call, options: ExecutionOptions): Execution;
  /** `file` may import the program's files, the provided ones, and those of `beside`. */
  tests(file: TestFile, beside: TestFile[]): LoadedTests;
}

export type LoadedFixture = Omit<Loaded, "tests">;

/** A test file on top of a program. Every test starts from the state that loading the file left. */
export interface LoadedTests extends TestListing {
  /** It passed if there is no `crash` and no `assertion`. If the file did not load, every test crashes. */
  run(test: TestChoice, options: ExecutionOptions): Execution;
}

/** For a second run: the reference, and which of its functions take the place of the student's. */
export interface Swap {
  reference: Program;
  /** For a function of the same name, whether the handout allows a call with these arguments. */
  preconditions?: Program;
  names: string[];
  /** Those of the names whose version in the student's file is the starter's stub, and so can take no call. */
  stubs: string[];
  /** What the run is to test. The reference's version of these refuses to run, even for the reference itself. */
  tested: string[];
}

/** What each language's game/start.ts exports as `startForGame`. The time that it takes is not the student's. */
export type StartForGame = (host: Pick<Host, "asset">) => Promise<LoadForGame>;
export type LoadForGame = (program: Program, options: PlayableOptions) => Playable;

/** Where Dozen runs. Assets and entries are named as the build names them. */
export interface Host {
  asset(name: string): Promise<Uint8Array>;
  spawn<Sent, Received>(entry: string, listener: WorkerListener<Received>): WorkerPort<Sent>;
}

export interface WorkerListener<Received> {
  onMessage(message: Received): void;
  /** It ended though nobody stopped it. */
  onDeath(death: { kind: "out-of-memory" | "error" | "exit"; message: string }): void;
}

export interface WorkerPort<Sent> {
  send(message: Sent): void;
  stop(): Promise<void>;
}
