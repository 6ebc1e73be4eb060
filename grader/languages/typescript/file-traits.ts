import type { FileTraits } from "../../core/ports.ts";

export const traits: FileTraits = {
  code: /\.[cm]?[jt]sx?$/i,
  neverWork: /\.d\.ts$/i,
  built: /\.[cm]?js$/i,
  settings: /\.config\.[cm]?[jt]s$/i,
  tests: /\.test\.ts$/i,
  testCode: /^[ \t]*(?:describe|it|test)(?:\.\w+)?\(/m,
  lineComment: "//",
  declaredIn: (text) => [...text.matchAll(/\b(?:function|class|const|let|var)\s+([\w$]+)/g)].map(([, name]) => name),
};
