// What became of a variable, as the end of a sentence that begins "Line 7".
import { isGrid } from "../../../reports/view/board.ts";
import type { Notation } from "../../core/ports.ts";
import { count } from "../../core/text/words.ts";
import { CLASS_NAME } from "../../core/values/class-name.ts";
import { isContainer, strayKeys } from "../../core/values/value.ts";
import type { Variable } from "./timeline.ts";

/** A value up to this long stands in a sentence. */
export const LONGEST_INLINE = 40;
const MOST_TOLD = 2;

export function inline(value: unknown, { show }: Notation): string | undefined {
  const text = show(value, LONGEST_INLINE + 1);
  return text.length > LONGEST_INLINE ? undefined : text;
}

/** An argument goes by its name alone if it is long, or is a list of lists, which is better seen drawn. */
export function argument(value: unknown, notation: Notation): string | undefined {
  return isGrid(value) ? undefined : inline(value, notation);
}

/** What can be said of a value that is too long to quote. */
function kindWithSize(value: unknown, { kindOf }: Notation): string {
  if (isContainer(value) && CLASS_NAME in value) return `an instance of ${value[CLASS_NAME]}`;
  const isWhole = Array.isArray(value) && typeof value.at(-1) !== "symbol";
  return isWhole ? `${kindOf(value)} of ${count(value.length, "item")}` : kindOf(value);
}

export function describeChange({ name, value, before }: Variable, notation: Notation): string[] {
  const same = (one: unknown, other: unknown): boolean =>
    notation.show(one, Infinity) === notation.show(other, Infinity);
  const words = (item: unknown): string => inline(item, notation) ?? kindWithSize(item, notation);
  const set = (path: string, item: unknown): string => `set ${path} to ${words(item)}`;

  function changes(path: string, old: unknown, now: unknown): string[] {
    if (same(old, now)) return [];
    if (!isContainer(old) || !isContainer(now) || notation.kindOf(old) !== notation.kindOf(now))
      return [set(path, now)];
    const found =
      now instanceof Set ? inList(path, [...(old as unknown as Set<unknown>)], [...now]) : inside(path, old, now);
    if (found && found.length > 0 && found.length <= MOST_TOLD) return found;
    return [inline(now, notation) === undefined ? `changed ${path}` : set(path, now)];
  }

  function inside(path: string, old: Record<string, unknown>, now: Record<string, unknown>): string[] | undefined {
    if (Array.isArray(old) && Array.isArray(now) && old.length !== now.length) return inList(path, old, now);
    const [before, after] = [membersOf(path, old), membersOf(path, now)];
    if ([...before.keys()].some((member) => !after.has(member))) return undefined;
    return [...after].flatMap(([member, item]) =>
      before.has(member) ? changes(member, before.get(member), item) : set(member, item),
    );
  }

  /** Only if one item has come or gone. */
  function inList(path: string, old: unknown[], now: unknown[]): string[] | undefined {
    const [shorter, longer] = old.length < now.length ? [old, now] : [now, old];
    const differs = shorter.findIndex((item, index) => !same(item, longer[index]));
    const at = differs < 0 ? shorter.length : differs;
    if (longer.length !== shorter.length + 1 || !same([...shorter], [...longer].toSpliced(at, 1))) return undefined;
    return [longer === now ? `added ${words(now[at])} to ${path}` : `took ${words(old[at])} out of ${path}`];
  }

  /** By the code that reads each. */
  function membersOf(path: string, container: Record<string, unknown>): Map<string, unknown> {
    if (container instanceof Map) return new Map([...container].map(([key, item]) => [`${path}[${words(key)}]`, item]));
    const keys = Array.isArray(container) ? [...container.keys(), ...strayKeys(container)] : Object.keys(container);
    const member = (key: string | number): string => {
      if (key === "") return path;
      if (Array.isArray(container)) return `${path}[${key}]`;
      return CLASS_NAME in container ? `${path}.${key}` : notation.member(path, String(key), LONGEST_INLINE);
    };
    return new Map(
      keys.filter((key) => key !== CLASS_NAME).map((key) => [member(key), (container as Record<string, unknown>)[key]]),
    );
  }

  return before ? changes(name, before.value, value) : [set(name, value)];
}
