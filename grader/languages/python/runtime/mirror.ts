import { type CPython, Stop } from "./cpython.ts";
import type { Pointer } from "./memory.ts";
import { TYPE_FLAG } from "./pinned-build.ts";
import type { Container, Shape } from "./shapes.ts";
import { withArticle } from "./values.ts";

/** 0 is the student's side, and 1 the reference's. */
export type Side = 0 | 1;

export interface End {
  python: CPython;
  /** The globals of the program's files, where a class is found by its name. */
  globals(): Pointer[];
}

/** An object and its copy. The pair holds a reference to each, so an address always means the same object. */
interface Pair {
  objects: [Pointer, Pointer];
  /** Absent for what holds nothing that can change. */
  shape?: Container;
  /** What each held when the two were last alike. */
  contents: [ArrayLike<Pointer>, ArrayLike<Pointer>];
  /** The pairs of the containers among those. */
  inner: Pair[];
  /** The last crossing in which it was made alike. */
  crossing: number;
}

/** Thrown for an object that has no copy, such as a function. */
export class CannotCross {
  constructor(readonly what: string) {}
}

const CONTAINERS = new Set<Shape>(["list", "tuple", "dict", "set", "frozenset", "instance"]);
const DEEPEST = 2000;
/** Once the pairs hold about this many words, they are let go of. */
const MOST_WORDS = 500_000;
const WORDS_FOR_A_PAIR = 16;

/**
 * Keeps copies of objects alike in two CPythons. Only data crosses, and no pointer. What one side changes in an argument
 * the other then sees in the same object, and a board that is passed a thousand times is copied once.
 */
export class Mirror {
  /** How many items have been looked at. */
  work = 0;
  private readonly pairs = [new Map<Pointer, Pair>(), new Map<Pointer, Pair>()];
  private met: Pair[] = [];
  private crossing = 0;
  private words = 0;

  /** `inexact` is told of what crosses as its built-in base, such as a named tuple. */
  constructor(
    private readonly ends: [End, End],
    private readonly inexact: (what: string) => void,
  ) {}

  /** The reference's copies of these objects of the student's. The mirror keeps them alive. */
  send(objects: ArrayLike<Pointer>): Pointer[] {
    if (this.words > MOST_WORDS) this.release();
    this.crossing++;
    this.met = [];
    return Array.from(objects, (object) => this.pairFor(0, object, 0).objects[1]);
  }

  /** The student's copy of the reference's answer. All that was sent is made as the reference left it. */
  receive(answer: Pointer): Pointer {
    const sent = this.met;
    this.crossing++;
    this.met = [];
    const copy = this.pairFor(1, answer, 0).objects[0];
    for (const pair of sent) this.update(1, pair, 0);
    return copy;
  }

  private pairFor(from: Side, object: Pointer, depth: number): Pair {
    const known = this.pairs[from].get(object);
    if (known) this.update(from, known, depth);
    return known ?? this.copy(from, object, depth);
  }

  private update(from: Side, pair: Pair, depth: number): void {
    const { shape, objects } = pair;
    if (!shape || pair.crossing === this.crossing) return;
    if (depth > DEEPEST) throw new Stop("too-deep");
    pair.crossing = this.crossing;
    this.met.push(pair);
    if (this.isUnchanged(0, pair) && this.isUnchanged(1, pair)) {
      for (const inner of pair.inner) this.update(from, inner, depth + 1);
    } else {
      const { shapes } = this.ends[1 - from].python;
      this.copyContents(from, pair, depth, (contents) => shapes.refill(objects[1 - from], shape, contents));
    }
  }

  private isUnchanged(side: Side, { objects, shape, contents }: Pair): boolean {
    if (shape === "tuple" || shape === "frozenset") return true;
    const { shapes } = this.ends[side].python;
    this.work += 1 + contents[side].length / 8;
    return shapes.holds(objects[side], shape!, contents[side]);
  }

  private copy(from: Side, object: Pointer, depth: number): Pair {
    if (depth > DEEPEST) throw new Stop("too-deep");
    const [source, target] = [this.ends[from].python, this.ends[1 - from].python];
    const found = source.shapes.of(object);
    const member = this.enumMember(from, object);
    const shape = !member && CONTAINERS.has(found) ? (found as Container) : undefined;
    const copy = member || this.newLike(from, object, found);
    const objects: Pair["objects"] = from === 0 ? [object, copy] : [copy, object];
    const pair: Pair = { objects, shape, contents: [[], []], inner: [], crossing: this.crossing };
    source.objects.keep(object);
    this.words += WORDS_FOR_A_PAIR;
    this.pairs[from].set(object, pair);
    if (shape) {
      this.met.push(pair);
      this.pairs[1 - from].set(copy, pair);
      this.copyContents(from, pair, depth, (contents) => target.shapes.fill(copy, shape, contents));
    } else if (!this.pairs[1 - from].has(copy)) this.pairs[1 - from].set(copy, pair);
    return pair;
  }

  private copyContents(from: Side, pair: Pair, depth: number, fill: (contents: Pointer[]) => boolean): void {
    const [source, target] = [this.ends[from].python, this.ends[1 - from].python];
    const contents = Array.from(source.shapes.contents(pair.objects[from], pair.shape!));
    const pairs = contents.map((item) => this.pairFor(from, item, depth + 1));
    if (!fill(pairs.map(({ objects }) => target.objects.keep(objects[1 - from])))) throw new CannotCross("a key");
    pair.inner = pairs.filter(({ shape }) => shape);
    pair.contents[from] = contents;
    pair.contents[1 - from] = Array.from(target.shapes.contents(pair.objects[1 - from], pair.shape!));
    this.words += contents.length;
    this.work += contents.length;
  }

  /** A new reference on the other side: to a copy of what holds nothing, or else to a container to be filled. */
  private newLike(from: Side, object: Pointer, shape: Shape): Pointer {
    const [source, target] = [this.ends[from].python, this.ends[1 - from].python];
    const what = (): string => withArticle(source.objects.typeName(object));
    if (shape === "other") throw new CannotCross(what());
    if (shape === "instance") {
      const type = this.classLike(from, object);
      const isPlain = type && target.shapes.classesOf(type).at(-1) === target.addresses.PyBaseObject_Type;
      const made = isPlain && source.shapes.slots(object).length === 0 && target.c.PyType_GenericAlloc(type, 0);
      if (!made || !target.shapes.dictOf(made) || !source.shapes.dictOf(object)) throw new CannotCross(what());
      return made;
    }
    if (!source.shapes.isExactly(object, shape)) this.inexact(what());
    if (shape === "none") return target.objects.none;
    if (shape === "bool")
      return target.addresses[object === source.addresses._Py_TrueStruct ? "_Py_TrueStruct" : "_Py_FalseStruct"];
    if (shape === "int") return target.objects.newInteger(source.objects.integer(object));
    if (shape === "float") return target.c.PyFloat_FromDouble(source.shapes.float(object));
    if (shape !== "str") return target.shapes.newEmpty(shape, source.shapes.contents(object, shape).length);
    const text = source.objects.text(object);
    this.words += text.length;
    return target.objects.newText(text);
  }

  /** The other program's class of the same name, or 0. */
  private classLike(from: Side, object: Pointer): Pointer {
    const { python, globals } = this.ends[1 - from];
    const name = this.ends[from].python.objects.typeName(object);
    const found = globals().map((names) => python.objects.lookUp(names, name));
    return found.find((type) => type && python.objects.flagsOf(type) & TYPE_FLAG.type) ?? 0;
  }

  /** For a member of an enum, a new reference to the other side's. Those are compared by identity. */
  private enumMember(from: Side, object: Pointer): Pointer {
    const [source, target] = [this.ends[from].python, this.ends[1 - from].python];
    const dict = source.shapes.isBuiltIn(object) ? 0 : source.shapes.dictOf(object);
    const name = dict && source.objects.lookUp(dict, "_name_");
    const type = name && this.classLike(from, object);
    const member = type && target.objects.newAttribute(type, source.objects.text(name));
    if (type && !member) target.c.PyErr_Clear();
    // The name came from outside, and must not fetch any other attribute of a class of the reference's.
    return member && target.objects.typeOf(member) === type ? member : 0;
  }

  private release(): void {
    for (const { objects } of new Set(this.pairs.flatMap((side) => [...side.values()]))) {
      this.ends.forEach(({ python }, side) => python.c.Py_DecRef(objects[side]));
    }
    for (const side of this.pairs) side.clear();
    this.words = 0;
  }
}
