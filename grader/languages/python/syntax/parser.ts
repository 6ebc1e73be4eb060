import type { Interpreter } from "../runtime/interpreter.ts";
import type { Tree } from "./nodes.ts";
import { treesOf, type Row } from "./tree.ts";

/** In CPython's words. The message is empty if the code is too deeply nested for it. */
export interface ParseError {
  line: number;
  message: string;
}

export type Parsed = { tree: Tree; error?: undefined } | { tree?: undefined; error: ParseError };

/** Many times what the densest code needs. */
const STEPS = { toStart: 20_000_000, forACharacter: 20_000 };

/** Room for a large starter, most of which every submission has unchanged. */
const MOST_CACHED_CHARACTERS = 200_000;

/** Has CPython compile texts, and remembers the latest. */
export class Parser {
  private readonly cache = new Map<string, Parsed>();
  private cachedCharacters = 0;
  private fields?: Record<string, string[]>;

  constructor(private readonly interpreter: Interpreter) {}

  parse(texts: string[]): Parsed[] {
    const { cache } = this;
    const fresh = [...new Set(texts)].filter((text) => !cache.has(text));
    for (const [index, parsed] of this.ask(fresh).entries()) {
      cache.set(fresh[index], parsed);
      this.cachedCharacters += fresh[index].length;
    }
    const results = texts.map((text) => {
      const parsed = cache.get(text)!;
      cache.delete(text);
      cache.set(text, parsed);
      return parsed;
    });
    for (const oldest of cache.keys()) {
      if (this.cachedCharacters <= MOST_CACHED_CHARACTERS) break;
      cache.delete(oldest);
      this.cachedCharacters -= oldest.length;
    }
    return results;
  }

  private ask(texts: string[]): Parsed[] {
    if (texts.length === 0) return [];
    const answer = this.run("parse", JSON.stringify(texts));
    if (answer === undefined) {
      // One of them overflowed the host's own stack, or met a limit.
      if (texts.length === 1) return [{ error: { line: 1, message: "" } }];
      const half = texts.length >> 1;
      return [...this.ask(texts.slice(0, half)), ...this.ask(texts.slice(half))];
    }
    this.fields ??= JSON.parse(this.run("fields", "")!) as Record<string, string[]>;
    const [errors, ...levels] = JSON.parse(answer) as [(ParseError | null)[], ...Row[][]];
    const trees = treesOf(
      texts.filter((_, index) => !errors[index]),
      levels.flat(),
      this.fields,
    ).reverse();
    return errors.map((error) => (error ? { error } : { tree: trees.pop()! }));
  }

  private run(name: string, request: string): string | undefined {
    const outcome = this.interpreter.run(
      `syntax.parser.${name}`,
      request,
      STEPS.toStart + STEPS.forACharacter * request.length,
    );
    if ("text" in outcome) return outcome.text;
    if (outcome.failure.kind === "threw") throw new Error(`Python's parser failed: ${outcome.failure.error}`);
    return undefined;
  }
}
