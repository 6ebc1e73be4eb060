import type { Broken } from "../../../core/model/result.ts";
import type { Span } from "../../../core/model/place.ts";
import type { Token } from "./lexer.ts";
import { is, type Kind, type Node, type Tree } from "./nodes.ts";

/** A tree, with the place in a file at which its text starts. */
export interface Placed {
  tree: Tree;
  start: number;
  line: number;
}

/** All of a file that compiles, and what does not. */
export class SourceFile {
  readonly statements: Node[];
  readonly trees: Tree[];
  private readonly places: Map<Tree, Placed>;

  constructor(
    readonly text: string,
    readonly tokens: Token[],
    placed: Placed[],
    readonly broken: Broken[],
  ) {
    this.trees = placed.map(({ tree }) => tree);
    this.statements = this.trees.flatMap(({ body }) => body);
    this.places = new Map(placed.map((place) => [place.tree, place]));
  }

  findAll<K extends Kind>(...kinds: K[]): Node<K>[] {
    return this.trees.flatMap(({ byKind }) => kinds.flatMap((kind) => byKind.get(kind) ?? [])) as Node<K>[];
  }

  lineOf({ tree, lineno }: Node): number {
    return this.places.get(tree)!.line + lineno - 1;
  }

  /** From the `def` itself, below any decorators. */
  linesOf(node: Node): Span {
    const from = this.lineOf(node);
    return { from, to: from + node.end_lineno - node.lineno };
  }

  /** With its decorators. */
  startOf(node: Node): number {
    const [decorator] = is(node, "FunctionDef", "ClassDef") ? node.decorator_list : [];
    return (
      this.places.get(node.tree)!.start + (decorator ? node.tree.text.lastIndexOf("@", decorator.start) : node.start)
    );
  }

  endOf({ tree, end }: Node): number {
    return this.places.get(tree)!.start + end;
  }

  /** The index of the first token that starts at or after a position. */
  tokenAt(position: number): number {
    let [low, high] = [0, this.tokens.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.tokens[middle].start < position) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  tokensBetween(start: number, end: number): Token[] {
    return this.tokens.slice(this.tokenAt(start), this.tokenAt(end));
  }
}
