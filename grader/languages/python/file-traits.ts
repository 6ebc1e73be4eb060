import type { FileTraits } from "../../core/ports.ts";

export const traits: FileTraits = {
  code: /\.pyw?$/i,
  neverWork: /\.py[cio]$/i,
  built: /\.py[co]$/i,
  tests: /(^|[\\/])(test_.*|.*_test|conftest)\.py$/i,
  lineComment: "#",
  declaredIn: (text) => [...text.matchAll(/^[ \t]*(?:def|class)[ \t]+(\w+)/gm)].map(([, name]) => name),
};
