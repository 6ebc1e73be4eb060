// The languages that Dozen has. A new one is a folder beside this file, and an entry here.
import type { LanguageId } from "./language-id.ts";
import type { FileTraits, Host, Language, Notation } from "../core/ports.ts";
import type { Terms } from "../core/values/terms.ts";
import { traits as pythonTraits } from "./python/file-traits.ts";
import { notation as pythonNotation } from "./python/render/notation.ts";
import { terms as pythonTerms } from "./python/terms.ts";
import { traits } from "./typescript/file-traits.ts";
import { notation } from "./typescript/render/notation.ts";
import { terms } from "./typescript/terms.ts";

/** What can be known of a language without loading its compiler. */
export interface LanguageEntry {
  id: LanguageId;
  /** As a sentence names it. */
  title: string;
  /** Of its files' names. */
  ending: string;
  traits: FileTraits;
  notation: Notation;
  terms: Terms;
  load(host: Host): Promise<Language>;
  /** Its runtime alone, for code that is compiled already. */
  start: Language["start"];
}

export const LANGUAGES: LanguageEntry[] = [
  {
    id: "typescript",
    title: "TypeScript",
    ending: ".ts",
    traits,
    notation,
    terms,
    load: async () => (await import("./typescript/language.ts")).typescript,
    start: async (...args) => (await import("./typescript/runtime/sandbox.ts")).startRuntime(...args),
  },
  {
    id: "python",
    title: "Python",
    ending: ".py",
    traits: pythonTraits,
    notation: pythonNotation,
    terms: pythonTerms,
    load: async (host) => (await import("./python/language.ts")).loadPython(host),
    start: async (...args) => (await import("./python/runtime/runtime.ts")).startRuntime(...args),
  },
];

export function languageNamed(id: string = LANGUAGES[0].id): LanguageEntry {
  return LANGUAGES.find((entry) => entry.id === id)!;
}

/** The language that a file's name shows, if any. A second ending of .txt hides nothing. */
export function languageShownBy(file: string): LanguageEntry | undefined {
  return LANGUAGES.find(({ traits }) => traits.code.test(file.replace(/\.txt$/i, "")));
}

/** The language of the file that students edit. The first is the default. */
export function languageOf(file: string = ""): LanguageEntry {
  return languageShownBy(file) ?? LANGUAGES[0];
}

export function isSourceFile(name: string): boolean {
  return LANGUAGES.some(({ ending }) => name.endsWith(ending));
}
