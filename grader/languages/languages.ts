// The languages that Dozen has. A new one is a folder beside this file, and an entry here.
import type { FileTraits, Host, Language, Notation } from "../core/ports.ts";
import { traits } from "./typescript/file-traits.ts";
import { notation } from "./typescript/render/notation.ts";

/** What can be known of a language without loading its compiler. */
export interface LanguageEntry {
  /** Of its files' names. */
  ending: string;
  traits: FileTraits;
  notation: Notation;
  load(host: Host): Promise<Language>;
}

export const LANGUAGES: LanguageEntry[] = [
  { ending: ".ts", traits, notation, load: async () => (await import("./typescript/language.ts")).typescript },
];

/** The language of the file that students edit. The first is the default. */
export function languageOf(file: string = ""): LanguageEntry {
  return LANGUAGES.find(({ ending }) => file.toLowerCase().endsWith(ending)) ?? LANGUAGES[0];
}

export function isSourceFile(name: string): boolean {
  return LANGUAGES.some(({ ending }) => name.endsWith(ending));
}
