import type { FileTraits } from "../../core/ports.ts";
import { pathFrom } from "../../core/text/paths.ts";

const IMPORT =
  /^[ \t]*(import|export)\b([\w$\s{},*]{0,2000}?)(?:\bfrom\s*)?["'](\.[^"'\n]*)["']|\b(?:require|import)\(\s*["'](\.[^"'\n]*)["']/gm;
const COMMENT = /^[ \t]*\/\*[^]*?(\*\/|$(?![^]))|(?<![^\s;,])\/\/.*/gm;

/** An import whose names are not used loads nothing. */
function importedPaths(source: string, importer: string): string[][] {
  const text = source.replace(COMMENT, "");
  const words = new Set(text.replace(IMPORT, "").match(/[\w$]+/g));
  return [...text.matchAll(IMPORT)].flatMap(([, keyword, clause, from, requested]) => {
    const names =
      keyword === "import" ? clause.match(/[\w$]+/g)?.filter((word) => !/^(as|type)$/.test(word)) : undefined;
    if (names && !names.some((name) => words.has(name))) return [];
    const stem = (from ?? requested).replace(/\.[jt]s$/, "");
    return [[`${stem}.ts`, `${stem}/index.ts`].map((steps) => pathFrom(importer, steps))];
  });
}

export const traits: FileTraits = {
  code: /\.[cm]?[jt]sx?$/i,
  neverWork: /\.d\.ts$/i,
  built: /\.[cm]?js$/i,
  settings: /\.config\.[cm]?[jt]s$/i,
  tests: /\.test\.ts$/i,
  testCode: /^[ \t]*(?:describe|it|test)(?:\.\w+)?\(/m,
  importedPaths,
  declaredIn: (text) => [...text.matchAll(/\b(?:function|class|const|let|var)\s+([\w$]+)/g)].map(([, name]) => name),
};
