// Values cross the wall as Python's own objects, made and read from outside. No Python code takes part, so none can be
// patched to forge an answer.
import type { ExactTagged, Tagged, Value } from "../../../core/values/value.ts";
import { type CPython, Stop } from "./cpython.ts";
import type { Pointer } from "./memory.ts";
import type { Container } from "./shapes.ts";

/** A small object can stand for a huge value, by holding one long text or one tuple many times. */
const MOST_ITEMS = 4_000_000;
const CHARACTERS_FOR_AN_ITEM = 16;
/** Writing a long number in base 10 is slow. */
const ITEMS_FOR_A_DIGIT = 10;
const DEEPEST = 2000;

/** Python's own `==` may find one of these equal to a plain value, which cannot be seen from outside. */
const MAY_EQUAL = /^(Decimal|Fraction|complex|User(Dict|List|String)|ChainMap|mappingproxy|o?dict_(keys|items))$/;

/** `doubt` is told the type of each object that may be right, though it will not be found equal. */
export function readValue(python: CPython, root: Pointer, doubt: (type: string) => void = () => {}): Value {
  const { objects, shapes, addresses } = python;
  const indexes = new Map<Pointer, number>();
  const texts = new Map<Pointer, string>();
  let [containers, items] = [0, 0];

  function read(object: Pointer, depth: number): Value {
    if (++items > MOST_ITEMS) throw new Stop("out-of-memory");
    const shape = shapes.of(object);
    if (shape === "str") return text(object);
    if (shape === "none") return null;
    if (shape === "bool") return object === addresses._Py_TrueStruct;
    if (shape === "float") return floatValue(shapes.float(object));
    if ((shape === "other" || shape === "instance") && MAY_EQUAL.test(objects.typeName(object))) {
      doubt(objects.typeName(object));
    }
    if (shape === "other") return { $: "other", text: withArticle(objects.typeName(object)) };
    if (shape !== "int") return container(object, shape, depth + 1);
    const digits = objects.digitCount(object);
    if (digits > 2 && (items += digits * ITEMS_FOR_A_DIGIT) > MOST_ITEMS) throw new Stop("out-of-memory");
    const value = objects.integer(object);
    return typeof value === "number" ? value : { $: "bigint", text: String(value) };
  }

  function text(object: Pointer): string {
    let found = texts.get(object);
    if (found === undefined) texts.set(object, (found = objects.text(object)));
    items += found.length / CHARACTERS_FOR_AN_ITEM;
    return found;
  }

  function container(object: Pointer, shape: Container, depth: number): Value {
    if (depth > DEEPEST) throw new Stop("too-deep");
    const index = indexes.get(object);
    if (index !== undefined) return { $: "same", index };
    // Python shares equal tuples as it pleases, so that says nothing about the code.
    if (shape !== "tuple") indexes.set(object, containers);
    containers++;
    const contents = shapes.contents(object, shape);
    const named =
      shape === "instance"
        ? attributesOf(byName(contents, shapes.slots(object)))
        : shape === "dict" && byName(contents, []);
    if (named) {
      const entries = Object.fromEntries(Object.entries(named).map(([name, value]) => [name, read(value, depth)]));
      return Object.hasOwn(entries, "$") ? { $: "object", entries } : entries;
    }
    const values: Value[] = [];
    for (let i = 0; i < contents.length; i++) values.push(read(contents[i], depth));
    if (shape === "list") return values;
    return { $: shape === "tuple" ? "tuple" : shape === "set" || shape === "frozenset" ? "set" : "map", items: values };
  }

  /** Nothing unless the keys are all different texts. An object has its own order of keys, which `same` counts by. */
  function byName(contents: ArrayLike<Pointer>, slots: [string, Pointer][]): Record<string, Pointer> | undefined {
    const entries = [...slots];
    for (let i = 0; i < contents.length; i += 2) {
      if (shapes.of(contents[i]) !== "str") return undefined;
      entries.push([text(contents[i]), contents[i + 1]]);
    }
    const named = Object.fromEntries(entries);
    return Object.keys(named).length === entries.length ? named : undefined;
  }

  return read(root, 0);
}

/** A member of an enum has more, which only `enum` itself needs. */
function attributesOf(all: Record<string, Pointer> | undefined): typeof all {
  return all?._name_ && all._value_ && all.__objclass__ ? { name: all._name_, value: all._value_ } : all;
}

function floatValue(value: number): Value {
  if (Object.is(value, -0)) return { $: "number", text: "-0" };
  if (!Number.isFinite(value)) return { $: "number", text: String(value) };
  return Number.isInteger(value)
    ? { $: "float", text: Math.abs(value) < 1e21 ? value.toFixed(1) : String(value) }
    : value;
}

export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;

/** A new reference. */
export function newValue(python: CPython, root: Value): Pointer {
  const { c, objects, shapes, addresses } = python;
  // These hold a reference of their own to each object, until all is made.
  const containers: Pointer[] = [];
  const texts = new Map<string, Pointer>();

  /** A key, or an item of a set, must be `frozen`. */
  function make(value: Value, frozen: boolean): Pointer {
    if (typeof value === "string") return text(value);
    if (typeof value === "number")
      return Number.isSafeInteger(value) ? objects.newInteger(value) : c.PyFloat_FromDouble(value);
    if (typeof value === "boolean") return value ? addresses._Py_TrueStruct : addresses._Py_FalseStruct;
    if (value === null) return objects.none;
    if (Array.isArray(value)) return container(frozen ? "tuple" : "list", value, frozen);
    if (!Object.hasOwn(value, "$")) return container("dict", Object.entries(value).flat(), false);
    const tagged = value as Tagged | ExactTagged;
    switch (tagged.$) {
      case "number":
      case "float":
        return c.PyFloat_FromDouble(Number(tagged.text));
      case "bigint":
        return objects.newInteger(BigInt(tagged.text));
      case "list":
      case "array":
        return make(tagged.items, frozen);
      case "tuple":
        return container("tuple", tagged.items, frozen);
      case "set":
        return container(frozen ? "frozenset" : "set", tagged.items, true);
      case "map":
        return container("dict", tagged.items, false);
      case "object":
        return container("dict", Object.entries(tagged.entries).flat(), false);
      case "same":
        return objects.keep(containers[tagged.index]);
      case "other":
        return c.PyType_GenericAlloc(addresses.PyBaseObject_Type, 0);
      default:
        return objects.none;
    }
  }

  function text(value: string): Pointer {
    let made = texts.get(value);
    if (made === undefined) texts.set(value, (made = objects.newText(value)));
    return objects.keep(made);
  }

  function container(shape: Exclude<Container, "instance">, items: Value[], frozen: boolean): Pointer {
    const object = shapes.newEmpty(shape, items.length);
    containers.push(object);
    const contents = items.map((item, i) => make(item, frozen || (shape === "dict" && i % 2 === 0)));
    shapes.fill(object, shape, contents);
    return objects.keep(object);
  }

  const made = make(root, false);
  for (const object of [...texts.values(), ...containers]) c.Py_DecRef(object);
  return made;
}
