// What the text in an import stands for. It loads no compiler.
import type { Program } from "../../../core/model/program.ts";
import { pathFrom } from "../../../core/text/paths.ts";

/** The modules of Node's that can be imported without `node:`. */
export const NODE_MODULES =
  `assert assert/strict async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns
  dns/promises domain events fs fs/promises http http2 https inspector inspector/promises module net os path path/posix
  path/win32 perf_hooks process punycode querystring readline readline/promises repl stream stream/consumers
  stream/promises stream/web string_decoder sys timers timers/promises tls trace_events tty url util util/types v8 vm
  wasi worker_threads zlib`.split(/\s+/);

export const isPath = (specifier: string): boolean => /^\.{0,2}(\/|$)/.test(specifier);

/** "node:fs", for either way to write it. */
export function nodeModule(specifier: string): string | undefined {
  if (NODE_MODULES.includes(specifier)) return `node:${specifier}`;
  return /^node:[\w/]{1,30}$/.test(specifier) ? specifier : undefined;
}

/** What opens the path in an import that Dozen has written, for a name that a test uses as a global. */
export const IMPLIED = "././";

/** No file takes the place of these. */
const FRAMEWORK = /^(vitest|chai|@jest\/globals)$|:/;

/**
 * Which of `files` the file `importer` means. Letter case may differ, as it may on the students' own computers. A
 * package is looked for in the importer's folder, and then in each above it.
 */
export function resolveFile(specifier: string, importer: string, files: string[]): string | undefined {
  if (specifier === "" || specifier.startsWith("/") || nodeModule(specifier) || FRAMEWORK.test(specifier))
    return undefined;
  if (!isPath(specifier)) {
    const others = files.filter((file) => file !== importer);
    const above = (steps: number): string | undefined =>
      resolveFile(`./${"../".repeat(steps)}${specifier}`, importer, others);
    return Array.from(importer.split("/"), (_, steps) => above(steps)).find(Boolean);
  }
  const path = pathFrom(importer, specifier);
  const index = pathFrom(importer, `${specifier}/index`);
  const endings = [".ts", ".mts", ".js", ".mjs"];
  const candidates = [
    path,
    path.replace(/js$/, "ts"),
    ...[path, index].flatMap((stem) => endings.map((ending) => stem + ending)),
  ];
  const same = (spell: (name: string) => string): string[] =>
    candidates.flatMap((candidate) => files.filter((file) => spell(file) === spell(candidate)));
  return same((name) => name)[0] ?? same((name) => name.toLowerCase())[0];
}

/** Tests often stand in another folder than the code, so a path that leads nowhere goes by its last steps. */
export function findImported(specifier: string, files: string[]): string | undefined {
  const steps = isPath(specifier) ? specifier.split("/").filter((step) => !/^\.*$/.test(step)) : [];
  const tails = steps.map((_, from) => `./${steps.slice(from).join("/")}`);
  return ["", ...files].flatMap((beside) => tails.map((tail) => resolveFile(tail, beside, files))).find(Boolean);
}

/** All that these pieces import or require, as it is written. */
export function specifiersOf(program: Program): string[] {
  const all = program.flatMap(({ links: { runs = [], imports = {}, requests = [] } = {} }) => [
    runs,
    ...Object.values(imports).map(({ from }) => from),
    ...requests,
  ]);
  return [...new Set(all.flat())];
}

/** The modules that a program asks for by name and not by path: "node:fs", "vitest". */
export function builtInsOf(program: Program): string[] {
  return specifiersOf(program).flatMap((specifier) => (isPath(specifier) ? [] : (nodeModule(specifier) ?? specifier)));
}
