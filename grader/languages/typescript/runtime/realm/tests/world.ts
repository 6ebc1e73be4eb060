/** The sandbox's real global object. In this script `globalThis` is another: see build/sandbox.js. */
declare const realGlobal: Record<string, unknown>;
export const world = realGlobal;

export const FAKED = [
  "setTimeout",
  "clearTimeout",
  "setInterval",
  "clearInterval",
  "setImmediate",
  "clearImmediate",
  "Date",
];

/** All that the fake timers get to see. They would look for much that the sandbox lacks. */
export const timeGlobals = { Promise };
for (const name of FAKED) {
  Object.defineProperty(timeGlobals, name, { get: () => world[name], set: (value) => (world[name] = value) });
}
