import { Author } from "../class/author.ts";

/** Made-up submissions, no two equal. `write` indents by two spaces, and each author has their own way. */
export function pythonClass(count: number, seed: number, write: (me: Author) => string): string[] {
  const seeds = new Author(seed);
  const files = new Set<string>();
  while (files.size < count) {
    const me = new Author(seeds.random() * 2 ** 32);
    const step = me.pick("    ", "    ", "  ", "\t");
    files.add(write(me).replace(/^( {2})+/gm, (indent) => step.repeat(indent.length / 2)));
  }
  const header = (index: number): string =>
    `# Name: Kiran Silva\n# Student number: ${30_000_000 + index}\n# Description: My answers for this assignment.`;
  return [...files].map((code, index) => `${header(index)}\n\n${code}\n`);
}

/** A name for a variable, out of so many that few authors' functions have the same text. */
export function nameFor(me: Author, ...nouns: string[]): string {
  const words = [
    me.pick("", "", "my", "the", "current", "new", "this", "running", "temp", "next", "a", "each"),
    me.pick(...nouns),
  ].filter(Boolean);
  return me.pick(
    words.join("_"),
    words.join("_").replace(/_(.)/, (_, letter: string) => letter.toUpperCase()),
  );
}
