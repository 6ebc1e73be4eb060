import { isWithin } from "../../core/model/is-within.ts";
import type { Place } from "../../core/model/place.ts";
import type { Program } from "../../core/model/program.ts";
import { UNREADABLE } from "../../core/text/read-source.ts";
import type { Broken } from "../../core/model/result.ts";

/** Where the code has a character that could not be read. Comments do not count, and the program has none. */
export function unreadablePlaces(source: string, program: Program, broken: Broken[]): Place[] {
  if (!source.includes(UNREADABLE)) return [];
  const inProgram = program.flatMap(({ code, lines }) => placesIn(code).map(({ line }) => ({ line: lines[line - 1] })));
  const setAside = placesIn(withoutComments(source)).filter((place) => broken.some((span) => isWithin(place, span)));
  return [...inProgram, ...setAside].sort((a, b) => a.line - b.line);
}

function placesIn(text: string): Place[] {
  return text.split("\n").flatMap((line, index) => (line.includes(UNREADABLE) ? [{ line: index + 1 }] : []));
}

/** Near enough, for code that cannot be parsed. Every line keeps its number. */
function withoutComments(source: string): string {
  const stringOrComment = /"[^"\n]*"|'[^'\n]*'|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
  return source.replace(stringOrComment, (found) => (found[0] === "/" ? found.replace(/.+/g, "") : found));
}
