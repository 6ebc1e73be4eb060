import { namesOf } from "../../../core/model/names-of.ts";
import type { Program } from "../../../core/model/program.ts";

/** The source of a function that takes what was loaded before, runs a program's pieces, and returns its exports. */
export interface Linked {
  source: string;
  /** `lines[n]` is the line of the original file for line n of the source. */
  lines: (number | undefined)[];
}

/**
 * Links code that is trusted to load. It takes `imports` from what was loaded before. Of `exports`, one that the
 * program does not declare is undefined.
 */
export function link(program: Program, exports: string[], imports: string[] = []): Linked {
  const declared = new Set(namesOf(program));
  const head = `(({ ${imports} }) => (function () { "use strict";`;
  const tail = `return { ${exports.filter((name) => declared.has(name))} }; })())`;
  return { source: [head, ...program.map(({ code }) => code), tail].join("\n"), lines: linesOf(program) };
}

/**
 * Runs a generator, which yields the number of each piece that it reaches, and the name of each function to swap.
 * It takes `next` first, since the generator's code may replace any built-in.
 */
const RUN_GENERATOR = `(generator) => (swaps, reached) => {
  "use strict";
  const running = generator(), next = running.next.bind(running);
  let step = next();
  while (!step.done) step = next(typeof step.value === "number" ? reached(step.value) : swaps[step.value]);
  return step.value;
}`.replaceAll("\n", "");

/**
 * Links code that is not trusted. It becomes the body of a generator that has no parameter and stands in no other
 * function, so no name is in its scope but its own and the built-ins, whatever it evaluates. `yield` is its only way
 * out, and no piece can hold one.
 *
 * The linked function also takes a callback, which is told of each piece as it is reached. For each name in `swaps`,
 * what was loaded before has a function that takes the program's version, and gives the one to use in its place.
 */
export function linkSealed(program: Program, exports: string[], swaps: string[] = []): Linked {
  const declared = new Set([...namesOf(program), ...swaps]);
  const hoisted = namesOf(program.filter(({ code }) => code.startsWith("function")));
  const absent = swaps.filter((name) => !namesOf(program).includes(name));
  const swap = (names: string[]): string => names.map((name) => `${name} = (yield "${name}")(${name});`).join(" ");
  // A function that exists from the start is swapped before any constant can take a copy of it.
  const head = `(${RUN_GENERATOR})(function* () { "use strict"; ${swap(swaps.filter((name) => hoisted.includes(name)))}`;
  const body = program.map(({ code, names }, index) => {
    const swapped = names.some((name) => swaps.includes(name));
    return `yield ${index}; ${swapped ? code.replace(/^const /, "let ") : code}`;
  });
  const tail = [
    ...absent.map((name) => `var ${name};`),
    swap(swaps.filter((name) => !hoisted.includes(name))),
    `return { ${exports.filter((name) => declared.has(name))} }; })`,
  ];
  return { source: [head, ...body, ...tail].join("\n"), lines: linesOf(program) };
}

/** Where a piece's own code starts on a line of a sealed source. */
export const ownColumn = (line: string): number => /^(yield \d+; )?/.exec(line)![0].length;

/** The first line of a linked source is the linker's. */
function linesOf(program: Program): Linked["lines"] {
  const lines = program.flatMap(({ code, lines }) => code.split("\n").map((_, index) => lines[index]));
  return [undefined, undefined, ...lines];
}
