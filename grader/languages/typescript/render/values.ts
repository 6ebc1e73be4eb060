// Decoded values as a student would type them.
import { CLASS_NAME } from "../../../core/values/class-name.ts";
import { isContainer, strayKeys } from "../../../core/values/value.ts";
import { clip, escapeCharacter } from "../../../core/text/words.ts";
import { firstOf, INVISIBLE, LONGEST_SHOWN } from "../../../core/text/showing.ts";

export function show(value: unknown, most: number = LONGEST_SHOWN): string {
  return clip(firstOf(tokens(value, []), most), most);
}

/** The whole value as source code. A list of lists gets a line for each. */
export function literal(value: unknown): string {
  const isTable = Array.isArray(value) && value.length > 1 && value.every(Array.isArray);
  return isTable ? `[\n${value.map((row) => `  ${show(row, Infinity)},\n`).join("")}]` : show(value, Infinity);
}

export function kindOf(value: unknown): string {
  if (value === undefined || value === null) return String(value);
  if (typeof value === "symbol") return value.description!;
  if (Array.isArray(value)) return "an array";
  if (value instanceof Set) return "a Set";
  if (value instanceof Map) return "a Map";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

export function withKind(value: unknown, most: number): string {
  const isPlain = ["string", "number", "boolean", "bigint"].includes(typeof value);
  return isPlain ? `the ${typeof value} ${show(value, most)}` : kindOf(value);
}

export function member(path: string, key: string, most: number): string {
  if (isName(key) && key !== "undefined" && key !== "NaN") return `${path}.${key}`;
  return `${path}[${String(Number(key)) === key || key === "undefined" ? key : show(key, most)}]`;
}

function isName(key: string): boolean {
  return /^[A-Za-z_$][\w$]*$/.test(key);
}

function* tokens(value: unknown, around: unknown[]): Generator<string> {
  if (!isContainer(value)) return yield showPrimitive(value);
  if (around.includes(value)) return yield "<itself>";
  const inside = [...around, value];
  if (value instanceof Set || value instanceof Map) {
    yield value instanceof Set ? "new Set(" : "new Map(";
    yield* tokens([...value], inside);
    return yield ")";
  }
  const isArray = Array.isArray(value);
  const length = isArray ? value.length : 0;
  const keys = isArray ? strayKeys(value) : Object.keys(value).filter((key) => key !== CLASS_NAME);
  if (typeof value[CLASS_NAME] === "string") yield `${value[CLASS_NAME]} `;
  if (!isArray && keys.length === 0) return yield "{}";
  yield isArray ? "[" : "{ ";
  for (let i = 0; i < length + keys.length; i++) {
    const key = i < length ? String(i) : keys[i - length];
    if (i > 0) yield ", ";
    if (i >= length) yield `${isName(key) || /^-?\d+$/.test(key) ? key : showPrimitive(key)}: `;
    yield* key in value ? tokens(value[key], inside) : ["<empty>"];
  }
  yield isArray ? "]" : " }";
}

function showPrimitive(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value).replace(INVISIBLE, escapeCharacter);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "symbol") return `<${value.description}>`;
  return Object.is(value, -0) ? "-0" : String(value);
}
