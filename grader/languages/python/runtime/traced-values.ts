// Reads a value for a trace: from outside, so that no `__repr__`, `__eq__` or property runs, and only so much of it.
import { KEPT } from "../../../core/model/trace.ts";
import { clip } from "../../../core/text/words.ts";
import { CLASS_NAME } from "../../../core/values/class-name.ts";
import type { Value } from "../../../core/values/value.ts";
import type { CPython } from "./cpython.ts";
import type { Pointer } from "./memory.ts";
import { EXCEPTION_ARGS, TYPE, TYPE_FLAG } from "./pinned-build.ts";
import type { Container } from "./shapes.ts";
import { readValue, withArticle } from "./values.ts";

/** Built-in types whose text is made without looking at any object that could be a student's. */
const SELF_CONTAINED = /^(range|complex|Decimal|date|timedelta)$/;
const MOST_DIGITS = 50;

const other = (text: string): Value => ({ $: "other", text });

/** `onItems` is told of each container's size, which is what it costs to read. */
export function readTraced(python: CPython, root: Pointer, onItems: (count: number) => void): Value {
  const { c, objects, shapes, memory } = python;
  const around: Pointer[] = [];
  let room = KEPT.items;

  function read(object: Pointer): Value {
    room--;
    const shape = shapes.of(object);
    if (shape === "str") return clip(objects.text(object, KEPT.characters + 1), KEPT.characters);
    if (shape === "int" && objects.digitCount(object) > MOST_DIGITS) return other("a very large int");
    if (shape === "none" || shape === "bool" || shape === "int" || shape === "float") return readValue(python, object);
    if (around.includes(object)) return other("itself");
    if (around.length >= KEPT.depth) return other("more");
    around.push(object);
    const value =
      shape === "other" ? opaque(object) : shape === "instance" ? instance(object) : container(object, shape);
    around.pop();
    return value;
  }

  /** Those that there is room for, with how many more there are. */
  function first<Item, Read>(items: ArrayLike<Item>, readOne: (item: Item) => Read): [Read[], Value?] {
    const found: Read[] = [];
    while (found.length < Math.min(items.length, KEPT.itemsOfOne) && room > 0) found.push(readOne(items[found.length]));
    return found.length < items.length ? [found, other(`${items.length - found.length} more`)] : [found];
  }

  function container(object: Pointer, shape: Container): Value {
    const contents = shapes.contents(object, shape);
    if (Array.isArray(contents)) onItems(contents.length);
    if (shape === "dict") {
      const [pairs, more] = first(pairsIn(contents), (pair) => pair.map(read));
      return { $: "map", items: [...pairs.flat(), ...(more ? [more, other("more")] : [])] };
    }
    const [found, more] = first(contents, read);
    const items = more ? [...found, more] : found;
    return shape === "list" ? items : { $: shape === "tuple" ? "tuple" : "set", items };
  }

  function instance(object: Pointer): Value {
    const name = objects.typeName(object);
    const named = pairsIn(shapes.contents(object, "instance")).map(([key, item]) => [objects.name(key), item] as const);
    const all = [...shapes.slots(object), ...named];
    const member = all.some(([key]) => key === "__objclass__") && all.find(([key]) => key === "_name_");
    if (member) return other(`${name}.${objects.name(member[1])}`);
    const [entries, more] = first(all, ([key, item]) => [key, read(item)]);
    return {
      $: "object",
      entries: { [CLASS_NAME]: name, ...Object.fromEntries(entries), ...(more && { "...": more }) },
    };
  }

  function opaque(object: Pointer): Value {
    const name = objects.typeName(object);
    const flags = objects.flagsOf(object);
    if (flags & TYPE_FLAG.exception) return other(errorText(python, object));
    if (flags & TYPE_FLAG.type) return other(`class ${objects.cText(memory.field(object, TYPE.name))}`);
    if (!shapes.isBuiltIn(object)) return other(withArticle(name));
    if (name === "TextIOWrapper") return other("a file");
    if (name === "deque") {
      const empty = shapes.newEmpty("list", 0);
      const copy = objects.call(objects.typeOf(empty), objects.keep(object));
      onItems(objects.items(copy).length);
      const entries = { [CLASS_NAME]: name, "": container(copy, "list") };
      for (const each of [empty, copy]) c.Py_DecRef(each);
      return { $: "object", entries };
    }
    if (!SELF_CONTAINED.test(name) && name !== "function") return other(withArticle(name));
    const text = name === "function" ? objects.newAttribute(object, "__name__") : c.PyObject_Str(object);
    if (!text) return (c.PyErr_Clear(), other(withArticle(name)));
    const words = objects.name(text);
    c.Py_DecRef(text);
    return other(name === "range" ? words : `${name} ${words}`);
  }

  return read(root);
}

export function pairsIn(contents: ArrayLike<Pointer>): [Pointer, Pointer][] {
  return Array.from({ length: contents.length / 2 }, (_, index) => [contents[2 * index], contents[2 * index + 1]]);
}

/** As the last line of a traceback, but from its arguments, since its `__str__` may be a student's. */
export function errorText(python: CPython, error: Pointer): string {
  const { objects, shapes, memory } = python;
  const tuple = memory.field(error, EXCEPTION_ARGS);
  const args = tuple ? [...objects.items(tuple).subarray(0, KEPT.itemsOfOne)] : [];
  const isPlain = (arg: Pointer): boolean => shapes.isExactly(arg, "str") || shapes.isExactly(arg, "int");
  const words = args.filter(isPlain).map((arg) => objects.text(arg, KEPT.characters) || readValue(python, arg));
  const name = objects.typeName(error);
  const own = words.length > 0 ? `${name}: ${words.join(", ")}` : name;
  return clip(shapes.isBuiltIn(error) && args.every(isPlain) ? objects.describe(error) : own, KEPT.characters);
}
