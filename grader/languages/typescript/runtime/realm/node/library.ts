// Node's own modules, as far as beginners use them. This is a script of its own, which loads when it is first needed.
import { assert, strictAssert } from "./assert.ts";
import { Buffer } from "./buffer.ts";
import { EventEmitter } from "./events.ts";
import { fs, fsPromises } from "./fs.ts";
import { path } from "./path.ts";
import { lifeCycle } from "./process.ts";
import { readline, readlinePromises } from "./readline.ts";
import { moduleOf, realm } from "./system.ts";
import { url, URL } from "./url.ts";
import { timersPromises, util } from "./util.ts";

const modules: Record<string, object | undefined> = {
  "node:assert": assert,
  "node:assert/strict": strictAssert,
  "node:buffer": moduleOf("buffer", { Buffer, atob, btoa }),
  "node:console": console,
  "node:events": EventEmitter,
  "node:fs": fs,
  "node:fs/promises": fsPromises,
  "node:os": moduleOf("os", { EOL: "\n", tmpdir: () => "/tmp" }),
  "node:path": path,
  "node:path/posix": path,
  "node:perf_hooks": moduleOf("perf_hooks", { performance }),
  "node:process": realm.wholeProcess,
  "node:readline": readline,
  "node:readline/promises": readlinePromises,
  "node:timers": moduleOf("timers", { ...realm.timers, promises: timersPromises }),
  "node:timers/promises": timersPromises,
  "node:url": url,
  "node:util": util,
};

export const library = { modules, globals: { Buffer, URL }, ...lifeCycle };
export type Library = typeof library;
