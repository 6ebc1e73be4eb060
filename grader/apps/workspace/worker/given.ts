// Lines that a student typed, as a case: the plain values that they begin with become its `given`, so that what the
// rest does to those can be shown.
import type { Piece, Program } from "../../../core/model/program.ts";
import type { Call } from "../../../core/model/suite.ts";
import type { Loaded } from "../../../core/ports.ts";
import { contentsOf } from "../../../core/values/revive.ts";

const ASSIGNMENT = /^(?:(?:const|let|var)\s+)?([\p{L}\d_$]+)\s*(?::[^=]*)?=(?!=)(.*)$/su;
const STRING_OR_KEY = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[\p{L}\d_$]+\s*:/gu;
const WORD = /(?<![\p{L}\d_$.])[\p{L}_$][\p{L}\d_$]*/gu;
/** All the words with which either language's `caseCode` writes a value. */
const WORDS_OF_VALUES = new Set(
  "true false null undefined NaN Infinity new Set Map True False None set float".split(" "),
);

export function asCall(lines: Program, loaded: Loaded, steps: number): Pick<Call, "given" | "script"> {
  const codeOf = (pieces: Program): string => pieces.map(({ code }) => code).join("\n");
  const names: string[] = [];
  for (const piece of lines.slice(0, -1)) {
    const name = nameOfPlainValue(piece);
    if (!name || names.includes(name)) break;
    names.push(name);
  }
  const script = `${codeOf(lines.slice(0, names.length))}\n[${names}]`;
  const { crash, returned } = loaded.call("", { given: {}, script }, { steps, seed: 0, wantReturned: true });
  if (crash || JSON.stringify(returned).includes('"$":"other"')) return { given: {}, script: codeOf(lines) };
  const values = Object.values(contentsOf(returned!));
  const given = Object.fromEntries(names.map((name, index) => [name, values[index]]));
  return { given, script: codeOf(lines.slice(names.length)) };
}

function nameOfPlainValue({ code, names }: Piece): string | undefined {
  const [, name, value] = ASSIGNMENT.exec(code.trim()) ?? [];
  if (!name || names.length !== 1) return undefined;
  const words = value.replace(STRING_OR_KEY, "").match(WORD) ?? [];
  return words.every((word) => WORDS_OF_VALUES.has(word)) ? name : undefined;
}
