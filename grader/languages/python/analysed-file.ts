import { cached } from "../../core/model/cached.ts";
import { ownerOf, shortName } from "../../core/model/analysis.ts";
import type { Broken } from "../../core/model/result.ts";
import type { Brief } from "../../core/model/suite.ts";
import type { Uses } from "../../core/model/uses.ts";
import { ownLines } from "../../core/style/placeholders.ts";
import { declaredBy, isEmpty, sameBody, type Declaration } from "./syntax/declarations.ts";
import { is, type Node } from "./syntax/nodes.ts";
import { namesReader, usesOf } from "./syntax/references.ts";
import { shapeOf } from "./syntax/shape.ts";
import type { SourceFile } from "./syntax/source-file.ts";
import type { Starter } from "./syntax/starter.ts";

const shapesIn = cached(({ statements }: SourceFile) => new Set(statements.map(shapeOf)));

/** A student's file beside what was asked for: all that the rules look at. */
export class AnalysedFile {
  readonly starter: Starter;
  /** One for each name. */
  readonly declarations: Declaration[];
  /** The definitions that a later one of the same name has replaced. */
  readonly replaced: Declaration[] = [];
  /** The names that only broken code declares. */
  readonly lost = new Map<string, Broken>();
  readonly uses: Uses;
  /** The words of the broken code, which may define any of them. */
  readonly brokenWords: Set<string>;
  private readonly byName = new Map<string, Declaration>();

  /** `starters` has the starter, and then those of earlier kits. */
  constructor(
    readonly file: SourceFile,
    /** The top-level statements that are in the program. */
    readonly loaded: Node[],
    readonly brief: Brief,
    readonly starters: Starter[],
  ) {
    this.starter = starters[0];
    const all = loaded.flatMap(declaredBy);
    for (const declaration of all) this.declare(declaration);
    for (const piece of file.broken) {
      for (const name of piece.names) {
        // A stub that was left in the file must not stand in for work that does not compile.
        if (brief.required.includes(name) && this.isStub(name)) this.byName.delete(name);
        if (!this.byName.has(name) && !this.lost.has(name)) this.lost.set(name, piece);
      }
    }
    const isCurrent = ({ owner }: Declaration): boolean => !owner || this.byName.get(owner.name) === owner;
    for (const member of [...this.byName.values()]) if (!isCurrent(member)) this.byName.delete(member.name);
    this.declarations = [...this.byName.values()];
    const known = new Set([...this.byName.keys(), ...this.lost.keys(), ...brief.required]);
    const modules = new Set(all.filter(({ holder }) => is(holder, "Import")).map(({ name }) => name));
    const replaced = new Set(this.replaced);
    this.uses = usesOf(
      all.filter((each) => !replaced.has(each) && isCurrent(each)),
      namesReader(known, modules),
    );
    const lines = file.broken.length > 0 ? file.text.split("\n") : [];
    const broken = file.broken.flatMap(({ from, to }) => lines.slice(from - 1, to)).join("\n");
    this.brokenWords = new Set(broken.match(/\p{XID_Continue}+/gu));
  }

  /** The declaration that answers to a name: its own, or a member that a class inherits. */
  find(name: string): Declaration | undefined {
    if (!name.includes(".")) return this.byName.get(name);
    return this.lineage(ownerOf(name))
      .map((owner) => this.byName.get(`${owner.name}.${shortName(name)}`))
      .find(Boolean);
  }

  /** The declaration that holds the code of a name, at the end of any `name = other`. */
  implementation(name: string): Declaration | undefined {
    return this.follow(name, ({ value }) => [value]).at(-1);
  }

  /** A class, and those of this file that it inherits from. */
  lineage(name: string): Declaration[] {
    return this.follow(name, ({ value }) => (is(value, "ClassDef") ? value.bases : [value]));
  }

  /** Whether it is one of the names to write, and is still as a starter has it. A function with no body is too. */
  isStub(name: string): boolean {
    const own = this.find(name);
    return this.starters.some(({ stubs }) => {
      const stub = stubs.get(name);
      if (!own || !stub) return false;
      return own.fn ? isEmpty(own.fn) || sameBody(own, stub) : shapeOf(own.holder) === shapeOf(stub.holder);
    });
  }

  /** The comment lines that came with no starter. */
  ownComments(lines: string[]): string[] {
    return this.starters.reduce((left, { phrases }) => ownLines(left, phrases), lines);
  }

  /** The last one counts, as in CPython. But what wraps a function, as `f = cache(f)` does, leaves it its code. */
  private declare(declaration: Declaration): void {
    const earlier = this.byName.get(declaration.name);
    if (earlier && is(earlier.node, "FunctionDef", "ClassDef")) {
      const { value, holder } = declaration;
      const isPlain = is(value, "FunctionDef")
        ? !value.decorator_list.some((node) => is(node, "Attribute"))
        : is(value, "ClassDef", "Lambda", "Name");
      // One under an `if` or a `try` may never be reached.
      if (!isPlain || !is(holder.parent, "Module", "ClassDef")) return;
      this.replaced.push(earlier);
    }
    this.byName.set(declaration.name, declaration);
  }

  /** The declaration of a name, and each that `next` leads to for as long as that is a name too. */
  private follow(name: string, next: (declaration: Declaration) => (Node | undefined)[]): Declaration[] {
    const chain = new Set([this.find(name) ?? []].flat());
    for (const found of chain) {
      for (const node of next(found))
        if (is(node, "Name") && this.byName.has(node.id)) chain.add(this.byName.get(node.id)!);
    }
    return [...chain];
  }
}

/** Whether a top-level statement stands as a starter has it. */
export function isGiven(starters: Starter[], statement: Node): boolean {
  return starters.some(({ file }) => shapesIn(file).has(shapeOf(statement)));
}
