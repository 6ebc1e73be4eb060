// Runs a game's scripts, which have no addresses that a browser could load them from. It also runs in the sandbox.
import { pathFrom } from "../../../core/text/paths.ts";
import { compiledName } from "../../play/script-names.ts";
import { FOLDER } from "./protocol.ts";

type Exports = Record<string, unknown>;
type Export = (nameOrAll: string | Exports, value?: unknown) => unknown;
type Declare = (give: Export, context: object) => { setters: ((exports: Exports) => void)[]; execute(): unknown };

interface Module {
  exports: Exports;
  /** Each is told whenever an export changes. */
  importers: ((exports: Exports) => void)[];
  imports: Module[];
  execute(): unknown;
  executing?: Promise<unknown>;
}

export interface Scripts {
  modules: Record<string, string>;
  /** The modules that are not the game's own, by name or path. Each is made when it is first imported. */
  given: Record<string, () => object | Promise<object>>;
  /** What the scripts find in the place of the globals of these names, and as `$globals`. */
  globals?: object;
}

/** Gives a function that imports the module at an address. */
export function moduleLoader({ modules, given, globals = {} }: Scripts): (address: string) => Promise<Exports> {
  const known = new Map<string, Module>();

  function find(name: string, from: string): Module {
    const path = Object.hasOwn(given, name) ? name : compiledName(pathOf(name, from));
    if (known.has(path)) return known.get(path)!;
    if (!given[path] && !modules[path]) throw new Error(`The game has no module ${name}`);
    const module: Module = { exports: Object.create(null), importers: [], imports: [], execute() {} };
    known.set(path, module);
    const give: Export = (name, value) => {
      Object.assign(module.exports, typeof name === "string" ? { [name]: value } : name);
      for (const importer of module.importers) importer(module.exports);
      return value;
    };
    if (given[path]) return Object.assign(module, { execute: async () => give({ ...(await given[path]()) }) });

    const register = (names: string[], declare: Declare): void => {
      const context = { meta: { url: FOLDER + encodeURI(path) }, import: (name: string) => load(name, path) };
      const { setters, execute } = declare(give, context);
      module.execute = execute;
      module.imports = names.map((name) => find(name, path));
      for (const [index, { importers, exports }] of module.imports.entries()) {
        importers.push(setters[index]);
        setters[index](exports);
      }
    };
    // `with` slows every name that is looked up through it.
    const scope = Object.keys(globals).length > 0 ? "with ($globals) " : "";
    new Function("System", "$globals", `${scope}{ ${modules[path]}\n}`)({ register }, globals);
    return module;
  }

  async function run(module: Module, begun: Set<Module>): Promise<void> {
    if (begun.has(module)) return;
    begun.add(module);
    for (const imported of module.imports) await run(imported, begun);
    await (module.executing ??= (async () => module.execute())());
  }

  async function load(name: string, from: string): Promise<Exports> {
    const module = find(name, from);
    await run(module, new Set());
    return module.exports;
  }

  return (address) => load(address, "");
}

/** The path within the starter's folder that an address leads to from the file at the path `from`. */
export function pathOf(address: string, from: string): string {
  const written = decodeURI(address.replace(/[?#].*/s, "").replace(FOLDER, "/"));
  if (written === "") return from;
  // As in a browser, nothing lies above the top folder.
  return pathFrom(written.startsWith("/") ? "" : from, written).replace(/^(\.\.(\/|$))+/, "");
}
