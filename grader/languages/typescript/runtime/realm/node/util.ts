import { isDeepEqual } from "./deep-equal.ts";
import { checkFunction } from "./errors.ts";
import { parseArgs } from "./parse-args.ts";
import { lackingOptions, moduleOf, realm } from "./system.ts";

export const PROMISIFIED = Symbol.for("nodejs.util.promisify.custom");

type Work = (...args: unknown[]) => unknown;

export const timersPromises = moduleOf("timers/promises", {
  setTimeout: (delay?: number, value?: unknown, options?: object) =>
    new Promise((resolve) => {
      lackingOptions(options, "timers/promises", "signal");
      realm.timers.setTimeout(resolve, delay, value);
    }),
  setImmediate: (value?: unknown) => new Promise((resolve) => realm.timers.setImmediate(resolve, value)),
  async *setInterval(delay?: number, value?: unknown, options?: object) {
    for (;;) yield await timersPromises.setTimeout(delay, value, options);
  },
});

function promisify(original: Work & { [PROMISIFIED]?: unknown }): unknown {
  checkFunction("original", original);
  if (original === (realm.timers.setTimeout as Work)) return timersPromises.setTimeout;
  if (original === (realm.timers.setImmediate as Work)) return timersPromises.setImmediate;
  return (
    original[PROMISIFIED] ??
    function (this: unknown, ...args: unknown[]) {
      return new Promise((resolve, reject) => {
        original.call(this, ...args, (error: unknown, value: unknown) => (error ? reject(error) : resolve(value)));
      });
    }
  );
}

export const util = moduleOf("util", {
  get format() {
    return realm.printer().format;
  },
  get inspect() {
    return realm.printer().inspect;
  },
  promisify: Object.assign(promisify, { custom: PROMISIFIED }),
  isDeepStrictEqual: (a: unknown, b: unknown) => isDeepEqual(a, b, true),
  parseArgs,
  TextEncoder,
  TextDecoder,
});
