// What a stretch of code can run, and what it uses.
import { cached } from "../model/cached.ts";
import type { BuiltIns, Code, Handling } from "./code.ts";
import type { Meaning, Meanings } from "./meanings.ts";

/** A `guess` may be the wrong one of its name. A `hunch` is weaker still, and is never held against a student. */
export interface Link {
  to: Code;
  line: number;
  strength: "sure" | "guess" | "hunch";
}

export type Use = { line: number } & ({ words: string[] } | { meaning: Meaning; how: Handling });

export class Reach {
  constructor(
    private readonly meanings: Meanings,
    readonly builtIns: BuiltIns,
  ) {}

  readonly usesOf = cached((code: Code): Use[] =>
    code.steps().flatMap((step): Use[] => {
      if ("words" in step) return [step];
      const { line, how, term } = step;
      // Only a class that is known has a say in what syntax does with its objects.
      const isHunch =
        how === "implied" && term.is === "member" && !this.meanings.of(term.of).every(({ is }) => is === "instance");
      const meanings = this.meanings.of(term).filter(({ is }) => how !== "implied" || is === "code");
      return meanings.map((meaning) => ({ line, meaning, how: how === "implied" && !isHunch ? "called" : how }));
    }),
  );

  readonly linksOf = cached((code: Code): Link[] =>
    this.usesOf(code).flatMap((use) => {
      if ("words" in use) return [];
      const { meaning, how, line } = use;
      const strength = how === "implied" ? "hunch" : meaning.is === "code" && meaning.isGuess ? "guess" : "sure";
      return this.runBy(meaning, how).map((to): Link => ({ to, line, strength }));
    }),
  );

  /** The code that runs when a meaning is handled so. */
  runBy(meaning: Meaning, how: Handling): Code[] {
    if (meaning.is === "setter" || (meaning.is === "wrapped" && how === "called")) return [meaning.code];
    if (meaning.is !== "code" || (how === "read" && meaning.code.kind !== "accessor")) return [];
    if (!meaning.code.members) return [meaning.code];
    const constructors = this.meanings.declared(meaning.code, "constructor");
    return [
      ...this.meanings.lineage(meaning.code),
      ...constructors.flatMap((each) => (each.is === "code" ? each.code : [])),
    ];
  }

  /** These, and all that they lead to by the links that are `taken`. */
  from(roots: Code[], taken: (link: Link) => boolean): Set<Code> {
    const reached = new Set(roots);
    for (const code of reached) for (const link of this.linksOf(code)) if (taken(link)) reached.add(link.to);
    return reached;
  }

  /** A function of the student's among these that leads back to itself. */
  recursing(among: Set<Code>, taken: (link: Link) => boolean): Code | undefined {
    const nextOf = (code: Code): Code[] => this.linksOf(code).flatMap((link) => (taken(link) ? link.to : []));
    return [...among].find(
      (code) => !code.isGiven && !code.members && code.kind !== "statement" && this.from(nextOf(code), taken).has(code),
    );
  }
}
