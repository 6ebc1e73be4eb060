// One entry of `mustNotUse`, and what falls under it.
import type { BuiltIns, Code } from "./code.ts";
import type { Use } from "./reach.ts";

export type Match = "yes" | "perhaps" | "no";

export const RECURSION = "recursion";

/** `node:fs/promises` is ["fs", "promises"], and `.sort()` is ["sort"]. */
export const wordsOfBan = (text: string): string[] =>
  text
    .trim()
    .replace(/^node:|\(\s*\)$/g, "")
    .split(/[./]/)
    .filter(Boolean);

export class Ban {
  /** `Array.prototype.sort()` is ["Array", "sort"]. */
  private readonly path: string[];
  /** It is written with a dot first, and so means only a member. */
  private readonly isMember: boolean;
  /** The member that it means, of whatever object. */
  private readonly member?: string;

  constructor(
    readonly text: string,
    private readonly builtIns: BuiltIns,
  ) {
    this.isMember = text.trim().startsWith(".");
    this.path = wordsOfBan(text).filter((word) => !builtIns.silent.has(word));
    const [first, last] = [this.path[0], this.path.at(-1)];
    if (this.path.length === 1 || (this.path.length === 2 && builtIns.types.has(first))) this.member = last;
  }

  /** `isInPlay` tells a class of which the code may have an object. */
  matches(use: Use, isInPlay: (code: Code) => boolean): Match {
    if ("words" in use) return use.words.includes(this.text.trim()) ? "yes" : "no";
    const { meaning, how } = use;
    if (meaning.is === "outside") return this.isIn(meaning.path) ? "yes" : "no";
    if (meaning.is !== "method" || meaning.name !== this.member) return "no";
    const { methods, properties } = this.builtIns;
    const isRun = how === "called" || properties.has(meaning.name) || (meaning.ofPlain && methods.has(meaning.name));
    // Else it may be data that has a method's name, such as `options.sort`.
    if (!isRun) return "no";
    return meaning.rivals.some(isInPlay) ? "perhaps" : "yes";
  }

  /** Whether it names a function that the assignment gives or asks for. A built-in's name means only the built-in. */
  names({ name, file }: Code): boolean {
    const { functions, methods } = this.builtIns;
    if (!name || (this.path.length === 1 && (functions.has(this.path[0]) || methods.has(this.path[0])))) return false;
    return this.isIn([file.replace(/^.*\/|\.\w+$/g, ""), ...name.split(".")]);
  }

  private isIn(path: string[]): boolean {
    const start = this.isMember ? 1 : 0;
    return (
      this.path.length > 0 && path.some((_, at) => at >= start && this.path.every((word, i) => path[at + i] === word))
    );
  }
}
