import type { Call } from "../../core/model/suite.ts";
import type { Value } from "../../core/values/value.ts";

const TRIES_FOR_EACH = 8;
const MOST_EDITS = 3;

/** Picks one item. It is seeded, so that `verify` says the same each time. */
type Choose = <T>(items: T[]) => T;

function chooser(): Choose {
  let state = 1;
  return (items) => {
    state = (state * 48_271) % 2_147_483_647;
    return items[state % items.length];
  };
}

/** Up to `count` calls that `accept` takes, each a few small edits away from one of `calls`. */
export function variations(calls: Call[], count: number, accept: (call: Call) => boolean): Call[] {
  const choose = chooser();
  const found: Call[] = [];
  const sources = calls.filter(({ given }) => Object.keys(given).length > 0);
  for (let tries = 0; sources.length > 0 && found.length < count && tries < count * TRIES_FOR_EACH; tries++) {
    const given = { ...choose(sources).given };
    for (let edits = 1 + (tries % MOST_EDITS); edits > 0; edits--) {
      const name = choose(Object.keys(given));
      given[name] = vary(given[name], choose(sources).given[name] ?? given[name], choose);
    }
    if (accept({ given })) found.push({ given });
  }
  return found;
}

/** A value of the same type. `donor` is what the same argument holds in another case. */
function vary(value: Value, donor: Value, choose: Choose): Value {
  if (typeof value === "number") return choose([value + 1, value - 1, 0, value * 2, -value || 1, donor]);
  if (typeof value === "boolean") return !value;
  if (typeof value === "string") return choose([donor, value.slice(1), value.slice(0, -1), value + String(donor)]);
  if (value === null || "$" in value) return donor;
  if (Array.isArray(value)) return varyList(value, Array.isArray(donor) && donor.length > 0 ? donor : value, choose);
  const key = choose(Object.keys(value));
  return key ? { ...value, [key]: vary(value[key], Object(donor)[key] ?? value[key], choose) } : donor;
}

function varyList(list: Value[], donor: Value[], choose: Choose): Value {
  if (list.length === 0) return donor;
  const indexIn = (items: Value[]): number => choose([...items.keys()]);
  const at = indexIn(list);
  const without = (items: Value[], index: number): Value[] => items.toSpliced(index, 1);
  const doubled = (items: Value[], index: number): Value[] => items.toSpliced(index, 0, items[index]);
  const edits: (() => Value)[] = [() => without(list, at), () => doubled(list, at), () => list.toReversed()];

  if (!isGrid(list)) {
    edits.push(
      () => list.with(at, choose(donor)),
      () => list.with(at, vary(list[at], choose(donor), choose)),
    );
    return choose(edits)();
  }
  const column = indexIn(list[0]);
  const otherSquare = (): Value => list.with(at, list[at].with(column, choose([...donor.flat(), ...list.flat()])));
  edits.push(
    () => list.map((row) => without(row, column)),
    () => list.map((row) => doubled(row, column)),
    () => list.map((row) => row.toReversed()),
    () => list[0].map((_, index) => list.map((row) => row[index])),
  );
  return choose([choose(edits), otherSquare])();
}

export function isGrid(value: unknown): value is Value[][] {
  const width = Array.isArray(value) && Array.isArray(value[0]) ? value[0].length : 0;
  return width > 0 && (value as unknown[]).every((row) => Array.isArray(row) && row.length === width);
}
