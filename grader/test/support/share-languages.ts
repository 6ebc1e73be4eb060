// Most scenarios build and grade the same few files under the same limits. Compiling them, and starting a sandbox,
// is most of what that costs. A language's own tests call its functions directly, so nothing is shared for them.
import { LANGUAGES } from "../../languages/languages.ts";

/** What each of these gives follows from its arguments alone. */
const PURE = "analyse compile callables overlay openingComment mistyped transpile stubs exported".split(" ");

function remembering(work) {
  const known = new Map();
  return (...args) => {
    const key = JSON.stringify(args);
    if (!known.has(key)) known.set(key, work(...args));
    return structuredClone(known.get(key));
  };
}

function share(entry) {
  const { load, start } = entry;
  let remembered;
  entry.load = async (...args) => {
    const language = await load(...args);
    const pure = PURE.filter((name) => name in language);
    remembered ??= Object.fromEntries(pure.map((name) => [name, remembering(language[name].bind(language))]));
    return { ...language, ...remembered };
  };

  // A runtime keeps nothing of what it has run.
  const runtimes = {};
  entry.start = (host, limits, heartbeat) =>
    heartbeat ? start(host, limits, heartbeat) : (runtimes[JSON.stringify(limits)] ??= start(host, limits));
}

LANGUAGES.forEach(share);
