// Makes one source of a program's pieces, with a function for each file. realm/modules.ts runs those.
import { groupBy } from "../../../core/model/group-by.ts";
import { namesOf } from "../../../core/model/names-of.ts";
import type { Piece, Program } from "../../../core/model/program.ts";
import { nodeModule, resolveFile, specifiersOf } from "./resolve.ts";

/** The source of a `Factory`: it takes what was loaded before, runs a program's pieces, and returns names to add to that. */
export interface Linked {
  source: string;
  /** `lines[n]` is the line of the original file for line n of the source. */
  lines: (number | undefined)[];
  /** Likewise the file, unless it is the main one. */
  files: (string | undefined)[];
}

/** The files that an import can name. */
export interface Layout {
  /** That of the pieces with no `file`. */
  main: string;
  /** One that has no piece is an empty module. */
  files: string[];
  /** Those of them that were loaded before, and are shared. */
  loaded?: string[];
  /** Specifiers that lead elsewhere than they would: each to a file, or to one of the loader's `builtIns`. */
  aliases?: Map<string, string>;
  /** The file that each required name belongs to, where there are several. */
  homes?: Map<string, string>;
  /** The text of each file of data that can be imported too. */
  json?: Map<string, string>;
}

export const ALONE: Layout = { main: "main.ts", files: [] };

/** The function that `linkToRun` gives. */
export const RUN = "$dozenRun";

export interface SealOptions {
  /** The names to return. One that no file declares is undefined. */
  exports: string[];
  /**
   * For each of these, what was loaded before has a function that takes the program's version, and gives the one to
   * use in its place.
   */
  swaps?: string[];
  layout?: Layout;
  /** The files to run, if not all. */
  roots?: string[];
  /** What is loaded on top can import any top-level name, exported or not. */
  open?: boolean;
}

/** Links code that is trusted to load, as one module. It sees `imports`, which were loaded before, as plain names. */
export function link(program: Program, exports: string[], imports: string[] = [], layout: Layout = ALONE): Linked {
  // It stands in the main file's folder, so that the starter's own imports lead where they did.
  const main = `${layout.main}+`;
  const files = [main, ...layout.files];
  const merged = program.map((piece) => ({ ...piece, file: undefined }));
  const inner = linkSealed(merged, { exports, layout: { main, files, loaded: layout.files } });
  return {
    ...inner,
    source: `((scope, reached, loader) => (({ ${imports} }) => ${inner.source})(scope)(scope, reached, loader))`,
  };
}

/**
 * Links code that is not trusted. Each file becomes the body of a generator that has no parameter and stands in no
 * other function, so no name is in its scope but its own and the built-ins, whatever it evaluates. `yield` is its only
 * way out, and no piece can hold one. The factory's second argument is told of each piece as it is reached.
 */
export function linkSealed(program: Program, options: SealOptions): Linked {
  const homes = homesOf(program, options);
  const values = [...homes].map(([name, file]) => `${name}: modules[${quote(file)}].own.${name}()`);
  const finish = `run(); return { [key]: modules, ${values} };`;
  return linkFiles(program, options, homes, finish);
}

/** Links a program whose files may await. Loading it runs nothing: it gives `RUN`, which runs `entry` from its top. */
export function linkToRun(program: Program, options: Layout & { entry: string; swaps?: string[] }): Linked {
  // A required name that lacks its `export` is charged once, by a style rule.
  const sealing = {
    exports: [...(options.homes?.keys() ?? [])],
    swaps: options.swaps,
    layout: options,
    roots: [options.entry],
  };
  return linkFiles(program, sealing, homesOf(program, sealing), `return { ${RUN}: run };`, options.entry);
}

/** The file that answers for each name to return or to swap. */
function homesOf(program: Program, { exports, swaps = [], layout = ALONE }: SealOptions): Map<string, string> {
  const homes = new Map<string, string>();
  for (const name of [...exports, ...swaps]) {
    const files = program.filter(({ names }) => names.includes(name)).map(({ file = layout.main }) => file);
    const home = layout.homes?.get(name) ?? files[0] ?? layout.main;
    if (files.includes(home) || swaps.includes(name)) homes.set(name, home);
  }
  return homes;
}

/** A line or more of the source, with the piece that it is the code of. */
type Chunk = { text: string; piece?: Piece };

function linkFiles(
  program: Program,
  { swaps = [], layout = ALONE, roots, open = false }: SealOptions,
  homes: Map<string, string>,
  finish: string,
  entry?: string,
): Linked {
  const byFile = groupBy([...program, ...jsonPieces(program, layout)], ({ file = layout.main }) => file);
  const files = [...new Set([layout.main, ...layout.files, ...byFile.keys()])];
  const own = files.filter((file) => !layout.loaded?.includes(file));
  const numbers = new Map(program.map((piece, index) => [piece, index]));
  const units = own.flatMap((file) => {
    const names = [...homes.keys()].filter((name) => homes.get(name) === file);
    const pieces = byFile.get(file) ?? [];
    const unit = { file, pieces, numbers, names, open, swaps: swaps.filter((name) => names.includes(name)) };
    const awaits = entry !== undefined && pieces.some(({ links }) => links?.awaits);
    const targets = specifiersOf(pieces).flatMap((from) => {
      const target = resolveFile(from, file, files) ?? layout.aliases?.get(from) ?? nodeModule(from);
      return target ? [[from, quote(target)] as const] : [];
    });
    return unitSource(unit, record(targets), awaits);
  });
  const head = `((units) => (scope, reached, loader) => { "use strict";
    const { link, key } = loader, roots = ${quote(roots ?? own)}, entry = ${entry && quote(entry)}, earlier = scope[key];
    const { modules, run } = link({ units, roots, entry, earlier, swaps: scope, reached }); ${finish} })([`;
  const chunks: Chunk[] = [{ text: head.replaceAll("\n", "") }, ...units, { text: "])" }];
  const places = chunks.flatMap(({ text, piece }) => text.split("\n").map((_, index) => ({ piece, index })));
  return {
    source: chunks.map(({ text }) => text).join("\n"),
    lines: [undefined, ...places.map(({ piece, index }) => piece?.lines[index])],
    files: [undefined, ...places.map(({ piece }) => piece?.file)],
  };
}

/** A module for each file of data that the program imports. */
function jsonPieces(program: Program, { main, json = new Map() }: Layout): Program {
  const targetsOf = (piece: Piece): (string | undefined)[] =>
    specifiersOf([piece]).map((from) => resolveFile(from, piece.file ?? main, [...json.keys()]));
  const imported = new Set(json.size > 0 ? program.flatMap(targetsOf) : []);
  return [...json]
    .filter(([file]) => imported.has(file))
    .map(([file, text]) => {
      const code = `module.exports = JSON.parse(${quote(text.trim())});`;
      return { file, names: [], code, lines: [], from: 1, to: 1, links: { given: ["module"] } };
    });
}

interface UnitParts {
  file: string;
  pieces: Program;
  numbers: Map<Piece, number>;
  /** The names that it answers for. Other files can import those even if it forgot to export them. */
  names: string[];
  swaps: string[];
  open: boolean;
}

/** A `Unit` of realm/modules.ts. */
function unitSource(
  { file, pieces, numbers, names, swaps, open }: UnitParts,
  targets: string,
  awaits: boolean,
): Chunk[] {
  const declared = namesOf(pieces);
  const imports = new Map(pieces.flatMap(({ links }) => Object.entries(links?.imports ?? {})));
  const given = [...new Set(pieces.flatMap(({ links }) => links?.given ?? []))].filter((it) => !declared.includes(it));
  const needs = pieces.flatMap((piece) => {
    const { runs, exportsAll = false } = piece.links ?? {};
    return runs === undefined ? [] : { from: runs, piece: numbers.get(piece), exportsAll };
  });
  const own = names.map((name) => [name, name] as const);
  const exports = new Map([...pieces.flatMap(({ links }) => Object.entries(links?.exports ?? {})), ...own]);
  const readers = (values: Iterable<readonly [string, string]>): string =>
    record([...values].map(([name, value]) => [name, `() => ${value}`]));
  const unexported = open ? declared.filter((name) => !exports.has(name)).map((name) => [name, name] as const) : [];
  const offer = `{ exports: ${readers(exports)}, own: ${readers(own)}, unexported: ${readers(unexported)} }`;
  const hasExports = pieces.some(({ links }) => links?.exports ?? links?.exportsAll);

  const hoisted = namesOf(pieces.filter(({ code }) => /^(async )?function\b/.test(code)));
  const ask = (what: string): string => (awaits ? `$dozenAsk(${what})` : `(yield ${what})`);
  const swap = (name: string): string => `${name} = ${ask(quote(name))}(${name});`;
  const absent = swaps.filter((name) => !declared.includes(name));
  // A function that exists from the start is swapped before any constant can take a copy of it.
  const early = swaps.filter((name) => hoisted.includes(name) || absent.includes(name));
  const head = [
    `{ __proto__: null, file: ${quote(file)}, targets: ${targets}, needs: ${quote(needs)}, given: ${quote(given)},`,
    `hasExports: ${hasExports}, imports: ${record([...imports].map(([reader, source]) => [reader, quote(source)]))},`,
    awaits ? "awaiting: async function ($dozenAsk) {" : "steps: function* () {",
    '"use strict";',
    ...absent.map((name) => `var ${name};`),
    ...early.map(swap),
    `const { ${[...imports.keys(), ...given]} } = ${ask(offer)};`,
  ];
  const body = pieces.flatMap((piece) => {
    const late = swaps.filter((name) => piece.names.includes(name) && !early.includes(name));
    const code = late.length > 0 ? piece.code.replace(/^const /, "let ") : piece.code;
    const text = `${awaits || !numbers.has(piece) ? "" : `yield ${numbers.get(piece)}; `}${code}`;
    return code ? [{ text, piece }, ...late.map((name) => ({ text: swap(name) }))] : [];
  });
  return [{ text: head.join(" ") }, ...body, { text: "} }," }];
}

/** Where a piece's own code starts on a line of a sealed source. */
export const ownColumn = (line: string): number => /^(yield \d+; )?/.exec(line)![0].length;

/** JSON, with none of the characters that an engine would count as the end of a line. */
const quote = (value: unknown): string =>
  JSON.stringify(value).replace(/[\u2028\u2029]/g, (found) => `\\u${found.charCodeAt(0).toString(16)}`);

function record(entries: (readonly [key: string, code: string])[]): string {
  return `{ __proto__: null, ${entries.map(([key, code]) => `[${quote(key)}]: ${code}`)} }`;
}
