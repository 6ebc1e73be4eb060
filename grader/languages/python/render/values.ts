// Revived values as a student would type them in Python.
import { clip } from "../../../core/text/words.ts";
import { CLASS_NAME } from "../../../core/values/class-name.ts";
import { floatText, Tuple } from "../../../core/values/revive.ts";
import { isContainer } from "../../../core/values/value.ts";
import { firstOf, INVISIBLE, LONGEST_SHOWN } from "../../../core/text/showing.ts";

export function show(value: unknown, most: number = LONGEST_SHOWN): string {
  return clip(firstOf(tokens(value, [], false), most), most);
}

/** The whole value as source code. A list of lists gets a line for each. */
export function literal(value: unknown): string {
  const isTable = kindOf(value) === "a list" && (value as unknown[]).length > 1 && (value as []).every(Array.isArray);
  if (!isTable) return show(value, Infinity);
  return `[\n${Array.from(value as unknown[], (row) => `    ${show(row, Infinity)},\n`).join("")}]`;
}

/** 2 and 2.0 are equal, so they are of one kind. */
export function kindOf(value: unknown): string {
  if (value === undefined || value === null) return "None";
  if (typeof value === "symbol") return value.description!;
  if (Array.isArray(value)) return value instanceof Tuple ? "a tuple" : "a list";
  if (isContainer(value)) return value instanceof Set ? "a set" : "a dict";
  return typeof value === "string" ? "a string" : typeof value === "boolean" ? "a Boolean" : "a number";
}

export function withKind(value: unknown, most: number): string {
  const isPlain = value !== undefined && value !== null && typeof value !== "symbol" && !isContainer(value);
  return isPlain ? `the ${kindOf(value).slice("a ".length)} ${show(value, most)}` : kindOf(value);
}

/** `isKey`: it stands where only what cannot change may stand. */
function* tokens(value: unknown, around: unknown[], isKey: boolean): Generator<string> {
  if (!isContainer(value)) return yield showPlain(value);
  if (around.includes(value)) return yield "<itself>";
  const inside = [...around, value];
  if (typeof value[CLASS_NAME] === "string") return yield* instanceTokens(value, inside);
  const isSet = value instanceof Set;
  if (isSet && value.size === 0) return yield isKey ? "frozenset()" : "set()";

  if (isSet || Array.isArray(value)) {
    const items = [...(value as Iterable<unknown>)];
    const asSet = isKey ? ["frozenset({", "})"] : ["{", "}"];
    const asTuple = ["(", items.length === 1 ? ",)" : ")"];
    const [open, close] = isSet ? asSet : isKey || value instanceof Tuple ? asTuple : ["[", "]"];
    yield open;
    for (const [index, item] of items.entries()) {
      if (index > 0) yield ", ";
      yield* tokens(item, inside, isKey || isSet);
    }
    return yield close;
  }
  yield "{";
  for (const [index, [key, item]] of (value instanceof Map ? [...value] : Object.entries(value)).entries()) {
    if (index > 0) yield ", ";
    yield* tokens(key, inside, true);
    yield ": ";
    yield* tokens(item, inside, false);
  }
  yield "}";
}

/** As a dataclass is shown. An entry with no name stands alone. */
function* instanceTokens(
  { [CLASS_NAME]: name, ...entries }: Record<string, unknown>,
  around: unknown[],
): Generator<string> {
  yield `${name}(`;
  for (const [index, [key, item]] of Object.entries(entries).entries()) {
    yield `${index > 0 ? ", " : ""}${key && `${key}=`}`;
    yield* tokens(item, around, false);
  }
  yield ")";
}

function showPlain(value: unknown): string {
  if (value === undefined || value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "string") return JSON.stringify(value).replace(INVISIBLE, escape);
  if (typeof value === "symbol") return `<${value.description}>`;
  if (value instanceof Number || Object.is(value, -0)) return floatText(Number(value));
  if (typeof value === "bigint" || Number.isFinite(value)) return String(value);
  return `float("${String(value).toLowerCase().replace("infinity", "inf")}")`;
}

function escape(character: string): string {
  const hex = character.codePointAt(0)!.toString(16);
  return hex.length > 4 ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`;
}
