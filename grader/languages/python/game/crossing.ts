// Python's values as a game sees them. crossing.py is the other half.
//
// Lists, dicts and sets cross as the rows of a table, and refer to each other by their places in it. So what is shared
// stays shared, and a change to a row can be made to the game's own array. Any other object stays in Python, and the
// game gets a proxy that asks for it by its handle.
import { isContainer } from "../../../core/values/value.ts";

type Item =
  | null
  | boolean
  | number
  | string
  | [tag: "row" | "held", place: number]
  | [tag: "int" | "float", text: string]
  | [tag: "absent" | "callable"];

/** The items of an object or a map are key, value, key, value... */
const EMPTY = { list: () => [], set: () => new Set(), map: () => new Map(), object: () => ({}) };
type Row = [kind: keyof typeof EMPTY, items: Item[]];

const HANDLE = Symbol("handle");

export class Crossing {
  /** A game asks many questions about one board, which Python then reads only once. */
  private lastRows: Row[] = [];

  /** `send` gives what `answer` in crossing.py does, or throws. */
  constructor(private readonly send: (request: string) => string) {}

  /** An attribute of a Python object, or of an attribute of it. */
  attribute(handle: number, path: string[]): unknown {
    return this.ask(handle, path);
  }

  /** With no `args`, it looks up. A table of null stands for the last one. */
  private ask(handle: number, path: string[], args?: unknown[]): unknown {
    const containers: object[] = [];
    const places = new Map<object, number>();
    const write = (value: unknown): Item => {
      if (isPlain(value)) return value;
      if (value === undefined) return null;
      if (typeof value === "number" || typeof value === "bigint")
        return [typeof value === "number" ? "float" : "int", String(value)];
      if (!isContainer(value)) throw new TypeError(`A game cannot give a ${typeof value} to Python`);
      const held = (value as Record<symbol, number>)[HANDLE];
      if (held !== undefined) return ["held", held];
      if (!places.has(value)) places.set(value, containers.push(value) - 1);
      return ["row", places.get(value)!];
    };
    const written = args?.map(write);
    const rows: Row[] = [];
    for (const container of containers) {
      const [kind, items] = takeApart(container);
      rows.push([kind, items.map(write)]);
    }

    const known = this.lastRows;
    const isKnown = rows.length > 0 && areSame(rows, known);
    // A call that fails may make Python forget.
    this.lastRows = [];
    const answer = this.send(JSON.stringify([handle, path, written, isKnown ? null : rows]));
    this.lastRows = rows.length > 0 ? rows : known;
    const [result, changed]: [Item, [place: number, ...Row][]] = JSON.parse(answer);

    const read = (item: Item): unknown => {
      if (!Array.isArray(item)) return item;
      const [tag, content] = item;
      if (tag === "row") return containers[content];
      if (tag === "held") return this.proxy({}, content, []);
      if (tag === "callable") return this.callable(handle, path);
      return tag === "int" ? BigInt(content) : tag === "float" ? Number(content) : undefined;
    };
    for (const [place, kind] of changed) containers[place] ??= EMPTY[kind]();
    for (const [place, , items] of changed) refill(containers[place], items.map(read));
    return read(result);
  }

  private callable(handle: number, path: string[]): object {
    const call = (args: unknown[]): unknown => this.ask(handle, path, args);
    // Not an arrow, since it may be a class, which is called with `new`.
    return this.proxy(
      function (...args: unknown[]) {
        return call(args);
      },
      handle,
      path,
    );
  }

  private proxy(target: object, handle: number, path: string[]): object {
    return new Proxy(target, {
      get: (_, key) => {
        if (key === HANDLE) return handle;
        if (key === "toString") return this.callable(handle, [...path, "__repr__"]);
        return typeof key === "symbol" || key in target ? Reflect.get(target, key) : this.ask(handle, [...path, key]);
      },
    });
  }
}

function isPlain(value: unknown): value is null | boolean | number | string {
  return typeof value === "string" || Number.isFinite(value) || typeof value === "boolean" || value === null;
}

function areSame(one: unknown[], other: unknown[]): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) {
    if (one[at] === other[at]) continue;
    const [item, otherItem] = [one[at], other[at]];
    if (!Array.isArray(item) || !Array.isArray(otherItem) || !areSame(item, otherItem)) return false;
  }
  return true;
}

function takeApart(container: object): [Row[0], unknown[]] {
  if (Array.isArray(container)) return ["list", container];
  if (container instanceof Set) return ["set", [...container]];
  return ["map", (container instanceof Map ? [...container] : Object.entries(container)).flat()];
}

function refill(container: object, items: unknown[]): void {
  if (Array.isArray(container)) {
    container.length = 0;
    for (const item of items) container.push(item);
  } else if (container instanceof Set) {
    container.clear();
    for (const item of items) container.add(item);
  } else if (container instanceof Map) {
    container.clear();
    for (let at = 0; at < items.length; at += 2) container.set(items[at], items[at + 1]);
  } else {
    for (const key of Object.keys(container)) Reflect.deleteProperty(container, key);
    for (let at = 0; at < items.length; at += 2) Reflect.set(container, String(items[at]), items[at + 1]);
  }
}
