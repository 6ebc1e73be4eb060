import type { FileTraits } from "../../core/ports.ts";
import { importedPaths } from "./imported-paths.ts";

/** On the first line, or on the second below a comment, as CPython reads it. */
const CODING_LINE = /^(?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)/;

/** Python's names for the encodings that have one byte to a character, without - or _, and their labels on the web. */
const LABELS: [RegExp, string][] = [
  [/^(latin1?|l1)$/, "latin1"],
  [/^latin9$/, "iso-8859-15"],
  [/^latin([2-4])$/, "latin$1"],
  [/^iso8859([1-9]|1[013-6])$/, "iso-8859-$1"],
  [/^(?:cp|windows)(125[0-8]|874)$/, "windows-$1"],
  [/^macroman$/, "macintosh"],
  [/^koi8([ru])$/, "koi8-$1"],
];

function encodingOf(opening: string): string | undefined {
  const name = CODING_LINE.exec(opening)?.[1].toLowerCase().replace(/[-_]/g, "") ?? "";
  const found = LABELS.find(([pattern]) => pattern.test(name));
  return found && name.replace(...found);
}

export const traits: FileTraits = {
  code: /\.pyw?$/i,
  neverWork: /\.py[cio]$/i,
  built: /\.py[co]$/i,
  settings: /^(__init__|conftest|setup)\.py$/i,
  tests: /(^|[\\/])(test_.*|.*_test|conftest)\.py$/i,
  testCode: /^[ \t]*(?:async )?def test|^(?:import|from) (?:unittest|pytest)\b/m,
  declaredIn: (text) => [...text.matchAll(/^[ \t]*(?:def|class)[ \t]+(\w+)/gm)].map(([, name]) => name),
  importedPaths,
  encodingOf,
};
