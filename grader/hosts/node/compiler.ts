// The built commands take ts-morph from the one script that kits have, with V8's code cache. From node_modules, loading
// it is most of what checking a file costs.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cachedDataVersionTag } from "node:v8";
import { Script } from "node:vm";
import { assetPath, buildId } from "./assets.ts";
import { readCached, writeCached } from "./cache-folder.ts";

let save: (() => void) | undefined;

export function loadCompiler(): unknown {
  const filename = assetPath("compiler.bundle.js");
  // The tag stands for V8's version and flags. Of the source, V8 checks only the length.
  const [name, stamp] = [`compiler-${cachedDataVersionTag()}.bin`, Buffer.from(buildId())];
  const stored = readCached(name, (bytes) => bytes);
  const cachedData = stored?.subarray(0, stamp.length).equals(stamp) ? stored.subarray(stamp.length) : undefined;
  const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    save = () => writeCached(name, Buffer.concat([stamp, script.createCachedData()]));
  }
  const module = { exports: { "ts-morph": undefined } };
  script.runInThisContext()(module, module.exports, createRequire(import.meta.url), filename, "");
  return module.exports["ts-morph"];
}

/** The cache holds only the functions that have run, so it is saved once the compiler has been used. */
export function saveCodeCache(): void {
  save?.();
  save = undefined;
}
