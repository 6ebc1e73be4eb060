// Loads the engine's bundles with V8's code cache, since compiling them takes longer than checking a file does.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { cachedDataVersionTag } from "node:v8";
import { Script } from "node:vm";
import { buildId, builtFolder, readScript } from "./assets.ts";
import { readCached, writeCached } from "./cache-folder.ts";

/** What the bundle `compiler` holds. build/kit.js lists them too. */
const WITH_COMPILER = ["ts-morph", "acorn", "#dist/es2023.json"];
/** How an engine asks for the runtime of another language. */
const OTHER_BUNDLE = "bundle:";
/** A cache holds only the functions that have run, and stubs need few. So it is made again when the work has grown. */
const GROWTH_UNTIL_RENEWAL = 1.5;

interface Bundle {
  script: Script;
  module: { exports: unknown };
  cacheName: string;
  /** The size of the work that its cache has seen, if it has a cache. */
  workSize?: number;
}

const loaded = new Map<string, Bundle>();

/** What a bundle exports. One that runs other code for another `use` has a cache for each. */
export function load<Exports>(name: string, use: string = name): Exports {
  if (loaded.has(name)) return loaded.get(name)!.module.exports as Exports;
  const filename = join(builtFolder(), `${name}.bundle.js`);
  // The tag stands for V8's version and flags.
  const cacheName = `${use}-${cachedDataVersionTag()}.bin`;
  const cache = readCached(cacheName, unstamped);
  const script = new Script(readScript(`${name}.bundle.js`), { filename, cachedData: cache?.code });
  const module = { exports: {} };
  loaded.set(name, { script, module, cacheName, workSize: script.cachedDataRejected ? undefined : cache?.workSize });
  const url = pathToFileURL(filename).href;
  script.runInThisContext()(module, module.exports, requireInBundle, filename, dirname(filename), url);
  return module.exports as Exports;
}

export function requireInBundle(id: string): unknown {
  if (WITH_COMPILER.includes(id)) return load<Record<string, unknown>>("compiler")[id];
  return id.startsWith(OTHER_BUNDLE) ? load(id.slice(OTHER_BUNDLE.length)) : createRequire(import.meta.url)(id);
}

/** For when the bundles have been used, on this many characters of a student's. */
export function saveCaches(workSize: number = 0): void {
  for (const bundle of loaded.values()) {
    if (bundle.workSize !== undefined && workSize <= GROWTH_UNTIL_RENEWAL * bundle.workSize) continue;
    bundle.workSize = workSize;
    const stamp = Buffer.from(`${buildId()} ${workSize}\n`);
    writeCached(bundle.cacheName, Buffer.concat([stamp, bundle.script.createCachedData()]));
  }
}

/** Of the source, V8 checks only the length. So a cache opens with a line that names the build. */
function unstamped(bytes: Buffer): { code: Buffer; workSize: number } | undefined {
  const end = bytes.indexOf("\n");
  const [build, workSize] = bytes.toString("latin1", 0, end).split(" ");
  return build === buildId() ? { code: bytes.subarray(end + 1), workSize: Number(workSize) } : undefined;
}
