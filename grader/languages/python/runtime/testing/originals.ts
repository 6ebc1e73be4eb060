import type { CPython } from "../cpython.ts";
import type { Pointer } from "../memory.ts";
import { TYPE_FLAG } from "../pinned-build.ts";

const CODE_TYPES = /^(module|function|builtin_function_or_method|staticmethod|classmethod|property)$/;
/** A new name of these kinds, in a test's class or module, would hide the framework's or the built-in. */
const HIDES = /^(assert|fail|_baseAssert|_getAssert|_call|run$|subTest$|__getattr)/;

/** What some modules and classes held at one time, to tell later whether any of their functions has been replaced. */
export class Originals {
  private readonly held: { dict: Pointer; contents: Pointer[] }[];
  private readonly builtIns: Set<string>;

  /** Each of `holders` is a dict, or has one. The first is `builtins`. */
  constructor(
    private readonly python: CPython,
    holders: Pointer[],
  ) {
    const { c, objects, shapes } = python;
    this.held = holders.map((holder) => {
      const dict = shapes.of(holder) === "dict" ? holder : c.PyObject_GenericGetDict(holder, 0);
      // While they are kept, nothing new can have their addresses.
      return { dict, contents: Array.from(shapes.contents(dict, "dict"), (each) => objects.keep(each)) };
    });
    this.builtIns = new Set(this.byName(this.held[0].contents).keys());
  }

  /** The names that now stand for other code than they did. */
  changed(): string[] {
    const { objects, shapes } = this.python;
    const isCode = (object: Pointer): boolean =>
      (objects.flagsOf(object) & TYPE_FLAG.type) !== 0 || CODE_TYPES.test(objects.typeName(object));
    return this.held.flatMap(({ dict, contents }) => {
      if (shapes.holds(dict, "dict", contents)) return [];
      const [before, now] = [this.byName(contents), this.byName(shapes.contents(dict, "dict"))];
      const replaced = [...before].filter(([name, value]) => now.get(name) !== value && isCode(value));
      const added = [...now].filter(([name, value]) => !before.has(name) && objects.typeName(value) !== "module");
      const hiding = added.filter(([name, value]) => (HIDES.test(name) || this.builtIns.has(name)) && isCode(value));
      return [...replaced, ...hiding].map(([name]) => name);
    });
  }

  private byName(contents: ArrayLike<Pointer>): Map<string, Pointer> {
    const entry = (_: unknown, at: number): [string, Pointer] => [
      this.python.objects.name(contents[2 * at]),
      contents[2 * at + 1],
    ];
    return new Map(Array.from({ length: contents.length / 2 }, entry));
  }
}
