// Most scenarios build and grade the same few files, and the compiler is most of what that costs.
// A language's own tests call its functions directly, so nothing is remembered for them.
import { LANGUAGES } from "../../languages/languages.ts";

/** What each of these gives follows from its arguments alone. */
const PURE = ["analyse", "compile", "callables", "overlay", "openingComment", "mistyped"];

function remembering(work) {
  const known = new Map();
  return (...args) => {
    const key = JSON.stringify(args);
    if (!known.has(key)) known.set(key, work(...args));
    return structuredClone(known.get(key));
  };
}

for (const entry of LANGUAGES) {
  const { load } = entry;
  let remembered;
  entry.load = async (...args) => {
    const language = await load(...args);
    remembered ??= Object.fromEntries(PURE.map((name) => [name, remembering(language[name].bind(language))]));
    return { ...language, ...remembered };
  };
}
