import type { Program } from "../model/program.ts";

export interface Links {
  /** The names to hand back. One that the program does not declare is undefined. */
  exports: string[];
  /** Names that it takes from what was loaded before. */
  imports?: string[];
  /** Functions to replace with the library's. */
  swaps?: string[];
}

/**
 * The source of a function that runs the pieces, reporting each as it is reached, and returns the exports.
 * `lines[n]` is the line of the original file for line n of that source.
 */
export function link(program: Program, links: Links): { source: string; lines: (number | undefined)[] } {
  const { exports, imports = [], swaps = [] } = links;
  const declared = new Set(program.flatMap((piece) => piece.names));
  const absent = swaps.filter((name) => !declared.has(name));
  const present = exports.filter((name) => declared.has(name) || absent.includes(name));
  const head = `(function ({ ${imports} }, $reached, $swap) { return (function () { "use strict";`;
  const body = program.map(({ code, names }, index) => {
    const swapped = names.some((name) => swaps.includes(name));
    return `$reached(${index}); ${swapped ? code.replace(/^const /, "let ") : code}`;
  });
  const tail = [
    ...absent.map((name) => `var ${name};`),
    ...swaps.map((name) => `${name} = $swap("${name}", ${name});`),
    `return { ${present} }; })(); })`,
  ];
  const lines = program.flatMap(({ code, lines }) => code.split("\n").map((_, index) => lines[index]));
  return { source: [head, ...body, ...tail].join("\n"), lines: [undefined, undefined, ...lines] };
}
