import type { Interpreter } from "../runtime/interpreter.ts";
import { mayHaveLateError } from "./late-errors.ts";
import type { Tree } from "./nodes.ts";
import { treesOf, type PackedNode } from "./tree.ts";

/** In CPython's words. The message is empty if the code is too deeply nested for it. */
export interface ParseError {
  line: number;
  message: string;
}

export type Parsed = { tree: Tree; error?: undefined } | { tree?: undefined; error: ParseError };

type Errors = (ParseError | null)[];

/** Many times what the densest code needs. */
const STEPS = { toStart: 20_000_000, forACharacter: 20_000 };

/** Room for a large starter, most of which every submission has unchanged. */
const MOST_CACHED_CHARACTERS = 200_000;

/** Has CPython parse texts, and remembers the latest. */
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
    const parsed = this.askTogether(texts);
    if (parsed) return parsed;
    // One of them overflowed the host's own stack, or met a limit.
    if (texts.length === 1) return [{ error: { line: 1, message: "" } }];
    const half = texts.length >> 1;
    return [...this.ask(texts.slice(0, half)), ...this.ask(texts.slice(half))];
  }

  private askTogether(texts: string[]): Parsed[] | undefined {
    const answer = this.run<[Errors, ...PackedNode[][]]>("parse", texts);
    if (!answer) return undefined;
    const [errors, ...levels] = answer;
    this.fields ??= this.run<Record<string, string[]>>("fields", [])!;
    const trees = treesOf(
      texts.filter((_, index) => !errors[index]),
      levels.flat(),
      this.fields,
    );
    const doubtful = trees.filter(mayHaveLateError).map(({ text }) => text);
    const late = doubtful.length > 0 ? this.run<Errors>("check", doubtful) : [];
    if (!late) return undefined;
    const lateErrors = new Map(doubtful.map((text, index) => [text, late[index]]));
    const byText = new Map(trees.map((tree) => [tree.text, tree]));
    return texts.map((text, index) => {
      const error = errors[index] ?? lateErrors.get(text);
      return error ? { error } : { tree: byText.get(text)! };
    });
  }

  private run<Answer>(name: string, texts: string[]): Answer | undefined {
    const request = JSON.stringify(texts);
    const outcome = this.interpreter.run(
      `syntax.parser.${name}`,
      request,
      STEPS.toStart + STEPS.forACharacter * request.length,
    );
    if ("text" in outcome) return JSON.parse(outcome.text) as Answer;
    if (outcome.failure.kind === "threw") throw new Error(`Python's parser failed: ${outcome.failure.error}`);
    return undefined;
  }
}
