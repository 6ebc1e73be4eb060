import type { Pointer } from "./memory.ts";
import type { Instance, Objects } from "./objects.ts";
import { FLOAT_VALUE, LIST_ITEMS, MEMBER, OBJECT, TUPLE_ITEMS, TYPE, TYPE_FLAG } from "./pinned-build.ts";

export type Container = "list" | "tuple" | "dict" | "set" | "frozenset" | "instance";
/** A subclass of a built-in type has that type's shape. An instance is one of a class that is all Python. */
export type Shape = "none" | "bool" | "int" | "float" | "str" | Container | "other";

const SHAPES_BY_FLAG = ["str", "int", "list", "tuple", "dict"] as const;
/** More bases or slots than this mean that the memory is damaged. */
const LONGEST_CHAIN = 10_000;

/** Tells what an object is and what it holds, whatever its class says of itself: no method of its own is called. */
export class Shapes {
  constructor(
    private readonly python: Instance,
    private readonly objects: Objects,
  ) {}

  of(object: Pointer): Shape {
    const { addresses } = this.python;
    if (object === addresses._Py_NoneStruct) return "none";
    if (object === addresses._Py_TrueStruct || object === addresses._Py_FalseStruct) return "bool";
    const flags = this.objects.flagsOf(object);
    for (const shape of SHAPES_BY_FLAG) if (flags & TYPE_FLAG[shape]) return shape;
    const type = this.objects.typeOf(object);
    const base = this.classesOf(type).at(-1)!;
    if (base === addresses.PyFloat_Type) return "float";
    if (base === addresses.PySet_Type) return "set";
    if (base === addresses.PyFrozenSet_Type) return "frozenset";
    return base === addresses.PyBaseObject_Type && base !== type ? "instance" : "other";
  }

  /** Whether its type is written in C. */
  isBuiltIn(object: Pointer): boolean {
    return (this.objects.flagsOf(object) & TYPE_FLAG.immutable) !== 0;
  }

  /** Whether its type is the one that its shape is named after. */
  isExactly(object: Pointer, shape: Shape): boolean {
    return shape === "none" || (this.isBuiltIn(object) && this.objects.typeName(object) === shape);
  }

  /** A type and its bases, as far as the first that is written in C. */
  classesOf(type: Pointer): Pointer[] {
    const { memory } = this.python;
    const classes = [type];
    while (!(memory.field(type, TYPE.flags) & TYPE_FLAG.immutable) && classes.length < LONGEST_CHAIN) {
      classes.push((type = memory.field(type, TYPE.base)));
    }
    return classes;
  }

  float(object: Pointer): number {
    return this.python.memory.view.getFloat64(object + 4 * FLOAT_VALUE, true);
  }

  /** For a dict, or an instance's `__dict__`: key, value, key, value... They are valid until Python runs again. */
  contents(object: Pointer, shape: Container): Uint32Array | Pointer[] {
    if (shape === "list" || shape === "tuple") return this.objects.items(object);
    const { c, memory } = this.python;
    if (shape === "instance") object = this.dictOf(object);
    const isSet = shape === "set" || shape === "frozenset";
    const next = isSet ? c._PySet_NextEntry : c.PyDict_Next;
    const found: Pointer[] = [];
    // C is given three words: how far it has got, and where to put a key and its value or hash.
    this.objects.withBytes(new Uint8Array(12), (words) => {
      while (object && next(object, words, words + 4, words + 8)) {
        found.push(memory.field(words, 1));
        if (!isSet) found.push(memory.field(words, 2));
      }
    });
    return found;
  }

  /** Whether these are still its contents. A second run asks this of every row of a board, at every call. */
  holds(object: Pointer, shape: Container, contents: ArrayLike<Pointer>): boolean {
    const { memory } = this.python;
    const isList = shape === "list";
    const now = isList ? memory.words : this.contents(object, shape);
    const start = isList ? memory.field(object, LIST_ITEMS) >>> 2 : 0;
    if ((isList ? memory.field(object, OBJECT.size) : now.length) !== contents.length) return false;
    for (let i = 0; i < contents.length; i++) if (now[start + i] !== contents[i]) return false;
    return true;
  }

  /** An instance's `__slots__` that have a value. */
  slots(instance: Pointer): [name: string, value: Pointer][] {
    const { memory } = this.python;
    const slots: [string, Pointer][] = [];
    for (const type of this.classesOf(this.objects.typeOf(instance)).slice(0, -1).reverse()) {
      let member = memory.field(type, TYPE.members);
      for (; member && memory.field(member, MEMBER.name) && slots.length < LONGEST_CHAIN; member += 4 * MEMBER.words) {
        const value = memory.field(instance + memory.field(member, MEMBER.offset), 0);
        if (value) slots.push([this.objects.cText(memory.field(member, MEMBER.name)), value]);
      }
    }
    return slots;
  }

  /** A new container, which must be given its `count` items with `fill` before Python sees it. */
  newEmpty(shape: Exclude<Container, "instance">, count: number): Pointer {
    const { c } = this.python;
    if (shape === "list" || shape === "tuple") return shape === "list" ? c.PyList_New(count) : c.PyTuple_New(count);
    return shape === "dict" ? c.PyDict_New() : shape === "set" ? c.PySet_New(0) : c.PyFrozenSet_New(0);
  }

  /** It takes over the references to the contents. False means that a key could not be hashed, and was left out. */
  fill(object: Pointer, shape: Container, contents: Pointer[]): boolean {
    const { c, memory } = this.python;
    if (shape === "list" || shape === "tuple") {
      const start = shape === "list" ? memory.field(object, LIST_ITEMS) : object + 4 * TUPLE_ITEMS;
      memory.setWords(start, contents);
      return true;
    }
    if (shape === "instance") object = this.dictOf(object);
    const isSet = shape === "set" || shape === "frozenset";
    let filled = true;
    for (let i = 0; i < contents.length; i += isSet ? 1 : 2) {
      if (!(isSet ? c.PySet_Add(object, contents[i]) : c.PyDict_SetItem(object, contents[i], contents[i + 1])))
        continue;
      c.PyErr_Clear();
      filled = false;
    }
    for (const item of contents) c.Py_DecRef(item);
    return filled;
  }

  /** Like `fill`, for a container that is in use and can be changed. */
  refill(object: Pointer, shape: Container, contents: Pointer[]): boolean {
    const { c } = this.python;
    if (shape === "list") {
      c.PyList_Clear(object);
      for (const item of contents) c.PyList_Append(object, item);
      for (const item of contents) c.Py_DecRef(item);
      return true;
    }
    if (shape === "set") c.PySet_Clear(object);
    else c.PyDict_Clear(shape === "instance" ? this.dictOf(object) : object);
    return this.fill(object, shape, contents);
  }

  /** 0 if it has none. The instance keeps it alive. */
  dictOf(instance: Pointer): Pointer {
    const { c } = this.python;
    if (!(this.objects.flagsOf(instance) & TYPE_FLAG.managedDict)) return 0;
    const dict = c.PyObject_GenericGetDict(instance, 0);
    c.Py_DecRef(dict);
    return dict;
  }
}
