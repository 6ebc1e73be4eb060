// Runs the modules that link.ts describes, as ES modules run. It keeps to the rule in originals.ts.
import { apply, bareList, defineProperty, NativeError, put, unbind } from "../../../../core/values/originals.ts";

type Values = Record<string, unknown>;
type Readers = Record<string, () => unknown>;
/** What a module hands out: a reader for each export, each name that cases can use, and each that only tests can. */
type Offer = { exports: Readers; own: Readers; unexported: Readers };

/** One file, as link.ts writes it. None of its records has a prototype. */
export interface Unit {
  file: string;
  /** For each specifier that leads somewhere, a file or a key of `builtIns`. */
  targets: Record<string, string>;
  /** The modules to run first, each with the number of the piece that says so. */
  needs: { from: string; piece: number; exportsAll?: boolean }[];
  imports: Record<string, { from: string; name: string }>;
  given: string[];
  /** It has an `export` of its own. */
  hasExports: boolean;
  /** Yields the name of each function to swap, then its offer, then the number of each piece that it reaches. */
  steps?(): Generator<string | Offer | number, void, unknown>;
  /** In the place of `steps`, for a file that awaits. */
  awaiting?(ask: (asked: string | Offer) => unknown): Promise<void>;
}

interface Module {
  unit: Unit;
  namespace: Values;
  own?: Readers;
  unexported?: Readers;
  /** Node's `module`, if the file uses that. */
  common?: { exports: unknown };
  run(): Promise<void> | void;
  started?: boolean;
  pending?: Promise<void> | void;
  failure?: { error: unknown };
}

/** By file. */
export type Modules = Record<string, Module>;

export interface Linking {
  units: Unit[];
  /** The files to run, in order. */
  roots: string[];
  /** The one that is run as a program, if any is. */
  entry?: string;
  /** What was loaded before. */
  earlier?: Modules;
  /** For a name, a function that takes the file's version, and gives the one to use in its place. */
  swaps: Record<string, (own: unknown) => unknown>;
  reached(piece: number): void;
}

export interface Loader {
  builtIns: typeof builtInModules;
  /** Under this, what was loaded keeps its modules. No script can name a symbol. */
  key: symbol;
  link(linking: Linking): { modules: Modules; run(): Promise<void> | void };
}

const { create, isExtensible } = Object;
const [NativeReferenceError, NativeSyntaxError] = [ReferenceError, SyntaxError];
const next = unbind((function* (): Generator<unknown, void, unknown> {})().next);
const KEY = Symbol("modules");

/** How to make each module that is no file, by its name: "node:fs", "vitest". */
export const builtInModules: Record<string, () => object> = create(null);

/** `builtIn` gives a module that is no file, if there is one. */
export function makeLoader(
  lacks: (what: string) => void,
  builtIn: (name: string) => object | undefined = (name) => builtInModules[name]?.(),
): Loader {
  return { builtIns: builtInModules, key: KEY, link };

  function link({ units, roots, entry, earlier, swaps, reached }: Linking): ReturnType<Loader["link"]> {
    const modules: Modules = create(earlier ?? null);
    const made: Record<string, Values> = create(null);
    const fileAt = (unit: Unit, from: string): Module | undefined =>
      from in unit.targets ? modules[unit.targets[from]] : undefined;

    function builtInAt({ targets }: Unit, from: string): Values {
      const found = from in targets ? (made[targets[from]] ??= builtIn(targets[from]) as Values) : undefined;
      if (found) return found;
      lacks(`the module ${from}`);
      throw new NativeError(`Cannot find module '${from}'`);
    }

    function read(unit: Unit, from: string, name: string): unknown {
      const module = fileAt(unit, from);
      if (!module) {
        const whole = builtInAt(unit, from);
        return name === "*" || name === "default" ? whole : whole[name];
      }
      if (name in module.namespace) return module.namespace[name];
      if (name === "*" || (name === "default" && module.common)) return wholeOf(module);
      const unexported = earlier?.[module.unit.file] === module ? module.unexported?.[name] : undefined;
      if (unexported) return unexported();
      if (module.common) return (module.common.exports as Values)[name];
      throw new NativeSyntaxError(`The requested module '${from}' does not provide an export named '${name}'`);
    }

    /** Runs a module if that is still to do. There is a promise only if something awaits. */
    function evaluate(module: Module): Promise<void> | void {
      if (module.failure) throw module.failure.error;
      if (module.started) return module.pending;
      module.started = true;
      try {
        const waits = bareList<Promise<void>>();
        const { unit } = module;
        for (let i = 0; i < unit.needs.length; i++) {
          const { from, piece, exportsAll } = unit.needs[i];
          reached(piece);
          const needed = fileAt(unit, from);
          const pending = needed ? evaluate(needed) : void builtInAt(unit, from);
          if (pending) waits[waits.length] = pending;
          if (needed && exportsAll) passOn(needed.namespace, module.namespace);
        }
        return (module.pending = waits.length > 0 ? runAfter(waits, module) : module.run());
      } catch (error) {
        module.failure = { error };
        throw error;
      }
    }

    function bindingsOf(module: Module): Values {
      const { unit } = module;
      const start = (from: string): Promise<void> | void => fileAt(unit, from) && evaluate(fileAt(unit, from)!);
      const require = (from: string): unknown => (start(from), read(unit, from, "*"));
      const common = (): Module["common"] & {} => (module.common ??= { exports: {} });
      const makers: Readers = {
        require: () => (put(require, "main", unit.file === entry ? common() : undefined), require),
        module: common,
        exports: () => common().exports,
        __dirname: () => metaOf(unit.file).dirname,
        __filename: () => metaOf(unit.file).filename,
        $dozenMeta: () => ({ ...metaOf(unit.file), main: unit.file === entry }),
        $dozenImport: () => async (from: string) => (await undefined, await start(from), read(unit, from, "*")),
      };
      const bindings: Values = create(null);
      for (let i = 0; i < unit.given.length; i++) bindings[unit.given[i]] = makers[unit.given[i]]();
      for (const reader in unit.imports) {
        const { from, name } = unit.imports[reader];
        bindings[reader] = () => read(unit, from, name);
      }
      return bindings;
    }

    /** Its functions exist from here on, so that a circle of imports can use them before it has run. */
    function instantiate(unit: Unit): Module {
      // With no prototype, so that no setter can listen for what is added to it.
      const module: Module = create(null);
      module.unit = unit;
      module.namespace = create(null);
      module.run = () => apply(unit.awaiting!, undefined, [answer]);
      const open = ({ exports, own, unexported }: Offer): Values => {
        for (const name in exports) offer(module.namespace, name, exports[name]);
        module.own = own;
        module.unexported = unexported;
        return bindingsOf(module);
      };
      const answer = (asked: unknown): unknown =>
        typeof asked === "number" ? reached(asked) : typeof asked === "string" ? swaps[asked] : open(asked as Offer);
      if (!unit.steps) return module;
      const running = apply(unit.steps, undefined, []);
      let step = next(running);
      while (typeof step.value === "string") step = next(running, answer(step.value));
      const bindings = open(step.value as Offer);
      module.run = () => {
        for (step = next(running, bindings); !step.done;) step = next(running, answer(step.value));
      };
      return module;
    }

    function run(): Promise<void> | void {
      for (let i = 0; i < units.length; i++) modules[units[i].file] = instantiate(units[i]);
      let pending: Promise<void> | void = undefined;
      for (let i = 0; i < roots.length; i++) pending = evaluate(modules[roots[i]]);
      return pending;
    }
    return { modules, run };
  }
}

async function runAfter(waits: Promise<void>[], module: Module): Promise<void> {
  for (let i = 0; i < waits.length; i++) await waits[i];
  await module.run();
}

function wholeOf({ unit, common, namespace }: Module): unknown {
  if (!common || unit.hasExports) return namespace;
  const { exports } = common;
  // A required name that it does not list is there all the same.
  if (typeof exports === "object" && exports !== null && isExtensible(exports)) passOn(namespace, exports as Values);
  return exports;
}

function offer(namespace: Values, name: string, reader: () => unknown): void {
  const get = (): unknown => {
    try {
      return reader();
    } catch (error) {
      // Thrown again from here, so that its line is that of the use: the reader has none.
      const isEarly = error instanceof NativeReferenceError;
      throw isEarly ? new NativeReferenceError(`Cannot access '${name}' before initialization`) : error;
    }
  };
  const property = { __proto__: null, get, enumerable: true, configurable: true };
  defineProperty(namespace, name, property);
}

function passOn(from: Values, to: Values): void {
  for (const name in from) if (name !== "default" && !(name in to)) offer(to, name, () => from[name]);
}

/** Only strings pass through the built-ins here. */
function metaOf(file: string): { url: string; filename: string; dirname: string } {
  const filename = `${(globalThis as { process?: { cwd?(): string } }).process?.cwd?.() ?? ""}/${file}`;
  const url = `file://${encodeURI(filename.replaceAll("\\", "/").replace(/^\/?/, "/"))}`;
  return { url, filename, dirname: filename.slice(0, filename.lastIndexOf("/")) };
}
