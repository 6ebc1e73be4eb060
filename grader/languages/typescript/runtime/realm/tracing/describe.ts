// Writes a value for a trace without running any of a student's code: no getter, proxy, `toString` or replaced built-in.
import { KEPT } from "../../../../../core/model/trace.ts";
import { CLASS_NAME } from "../../../../../core/values/class-name.ts";
import { encodeText } from "../../../../../core/values/encode.ts";
import { bareList, isArray, keys, mapEach, quote, setEach, unbind } from "../../../../../core/values/originals.ts";

const { getOwnPropertyDescriptor, getPrototypeOf, hasOwn } = Object;
const getter = (owner: object, name: string): ((self: unknown) => unknown) =>
  unbind(getOwnPropertyDescriptor(owner, name)!.get!);
const slice = unbind(String.prototype.slice);
const [dateText, regExpSource] = [unbind(Date.prototype.toISOString), getter(RegExp.prototype, "source")];
const [mapSize, setSize] = [getter(Map.prototype, "size"), getter(Set.prototype, "size")];
const typedLength = getter(getPrototypeOf(Uint8Array.prototype), "length");
const [OBJECT, ERROR, PROMISE] = [Object.prototype, Error.prototype, Promise.prototype];
const [MAP, SET, DATE, REG_EXP] = [Map.prototype, Set.prototype, Date.prototype, RegExp.prototype];

const other = (text: string): string => '{"$":"other","text":' + quote(text) + "}";
const clipped = (text: string): string =>
  text.length > KEPT.characters ? slice(text, 0, KEPT.characters) + "..." : text;

/** What a built-in gives for an object of its own kind. */
function attempt<T>(read: (self: unknown) => T, value: object): T | undefined {
  try {
    return read(value);
  } catch {
    return undefined;
  }
}

export class Describer {
  private room = 0;
  private readonly around = bareList<object>();

  constructor(private readonly isProxy: (value: object) => boolean) {}

  /** The JSON of its `Value`. */
  text(value: unknown): string {
    this.room = KEPT.items;
    this.around.length = 0;
    return this.write(value);
  }

  /** "TypeError: ...", if it is an error. */
  errorText(value: unknown): string | undefined {
    if (typeof value !== "object" || value === null || !this.inherits(value, ERROR)) return undefined;
    const name = this.inheritedText(value, "name");
    const message = this.inheritedText(value, "message");
    return clipped(message ? name + ": " + message : name);
  }

  private inherits(value: object | null, prototype: object): boolean {
    while (value && value !== prototype) value = this.isProxy(value) ? null : getPrototypeOf(value);
    return value !== null;
  }

  private stored(owner: object, key: PropertyKey): unknown {
    const property = this.isProxy(owner) ? undefined : getOwnPropertyDescriptor(owner, key);
    return property && hasOwn(property, "value") ? property.value : undefined;
  }

  private inheritedText(value: object | null, key: string): string {
    if (!value || this.isProxy(value)) return "";
    const found = this.stored(value, key);
    return typeof found === "string" ? found : this.inheritedText(getPrototypeOf(value), key);
  }

  private write(value: unknown): string {
    this.room--;
    if (typeof value === "string") return quote(clipped(value));
    if (typeof value === "bigint" && ("" + value).length > KEPT.characters) return other("a very large bigint");
    if (typeof value === "function") return other("function " + (this.inheritedText(value, "name") || "with no name"));
    if (typeof value !== "object" || value === null) return encodeText(value);
    const { around } = this;
    for (let i = 0; i < around.length; i++) if (around[i] === value) return other("itself");
    if (this.isProxy(value)) return other("a proxy");
    if (around.length >= KEPT.depth) return other("more");
    around[around.length] = value;
    const text = this.container(value);
    around.length--;
    return text;
  }

  private container(value: object): string {
    if (isArray(value)) return this.array(value);
    const prototype = getPrototypeOf(value);
    if (prototype === OBJECT || prototype === null) return this.object(value, "");
    const maker = this.stored(prototype, "constructor");
    const name = typeof maker === "function" ? this.inheritedText(maker, "name") : "";
    // It has many fields, and none that a student wrote.
    if (name === "Interface" || name === "PromisesInterface") return other("a readline interface");
    return this.builtIn(value, prototype) ?? this.object(value, name && quote(CLASS_NAME) + ":" + quote(name));
  }

  private builtIn(value: object, prototype: object): string | undefined {
    if (prototype === PROMISE) return other("a promise");
    const error = this.errorText(value);
    if (error !== undefined) return other(error);
    // Finding out by failing is slow, and an instance of a class that extends nothing is none of these.
    const isKnown = prototype === MAP || prototype === SET || prototype === DATE || prototype === REG_EXP;
    if (!isKnown && (this.isProxy(prototype) || getPrototypeOf(prototype) === OBJECT)) return undefined;
    const length = attempt(typedLength, value) as number | undefined;
    if (length !== undefined) return "[" + this.items(length, (i) => this.write((value as number[])[i])) + "]";
    if (attempt(mapSize, value) !== undefined) return this.collection(value, true);
    if (attempt(setSize, value) !== undefined) return this.collection(value, false);
    const source = attempt(regExpSource, value);
    const text = source === undefined ? attempt(dateText, value) : "/" + source + "/";
    return text && other(text);
  }

  private collection(value: object, isMap: boolean): string {
    const found = bareList<unknown[]>();
    (isMap ? mapEach : setEach)(value, (item: unknown, key: unknown) => {
      if (found.length < KEPT.itemsOfOne) found[found.length] = [key, item];
    });
    const size = (isMap ? mapSize : setSize)(value) as number;
    const write = (i: number): string => this.write(found[i][0]) + (isMap ? "," + this.write(found[i][1]) : "");
    const items = this.items(size, write, (more) => (isMap ? more + "," + other("more") : more));
    return '{"$":"' + (isMap ? "map" : "set") + '","items":[' + items + "]}";
  }

  private array(array: unknown[]): string {
    const items = "[" + this.items(array.length, (i) => this.property(array, i)) + "]";
    if (array.length > KEPT.itemsOfOne) return items;
    // Such as -1. The indexes come first.
    const names = keys(array);
    let first = names.length;
    while (first > 0 && "" + (+names[first - 1] >>> 0) !== names[first - 1]) first--;
    return first === names.length
      ? items
      : '{"$":"array","items":' + items + ',"extra":{' + this.entries(array, names, first) + "}}";
  }

  private object(object: object, heading: string): string {
    const entries = this.entries(object, keys(object), 0);
    return '{"$":"object","entries":{' + heading + (heading && entries && ",") + entries + "}}";
  }

  private entries(object: object, names: string[], first: number): string {
    const write = (i: number): string =>
      quote(clipped(names[first + i])) + ":" + this.property(object, names[first + i]);
    return this.items(names.length - first, write, (more) => '"...":' + more);
  }

  private property(owner: object, key: PropertyKey): string {
    const property = getOwnPropertyDescriptor(owner, key);
    if (!property) return '{"$":"hole"}';
    return hasOwn(property, "value") ? this.write(property.value) : other("a getter");
  }

  private items(count: number, write: (index: number) => string, asLast = (more: string) => more): string {
    let text = "";
    let index = 0;
    for (; index < count && index < KEPT.itemsOfOne && this.room > 0; index++) text += (text && ",") + write(index);
    return index < count ? text + (text && ",") + asLast(other(count - index + " more")) : text;
  }
}
