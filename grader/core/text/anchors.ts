// Finds a commented line again in a later version of its file, or says that it cannot be sure.
import type { Anchor } from "../model/comment.ts";
import { digest } from "./digest.ts";

/** Of a line that is quoted. */
const MOST_CHARACTERS = 300;

export function anchorAt(text: string, line: number): Anchor {
  const contexts = contextsIn(text);
  const context = contexts[line - 1];
  const code = text.split("\n")[line - 1].trim().slice(0, MOST_CHARACTERS);
  const isAlone = context !== undefined && contexts.indexOf(context) === contexts.lastIndexOf(context);
  return { code, file: digest(text), context: isAlone ? context : undefined };
}

/** Where the line is now. In a changed file, both versions must have just one such line in just such surroundings. */
export function followAnchor({ file, context }: Anchor, line: number, text: string): number | undefined {
  if (file === digest(text)) return line;
  if (context === undefined) return undefined;
  const contexts = contextsIn(text);
  const at = contexts.indexOf(context);
  return at >= 0 && at === contexts.lastIndexOf(context) ? at + 1 : undefined;
}

/** For each line that is not blank: a hash of it, of its two neighbours, and of the lines that it is indented under. */
function contextsIn(text: string): (string | undefined)[] {
  const lines = text.split("\n");
  const filled = lines.flatMap((line, at) => (line.trim() ? { at, code: line.trim(), indent: line.search(/\S/) } : []));
  const contexts: (string | undefined)[] = lines.map(() => undefined);
  const openers: { indent: number; path: string }[] = [];
  filled.forEach(({ at, code, indent }, index) => {
    // A line such as `) {` or a lone `{` goes on with the heading above it, which has the function's name.
    const closed = /^[)\]{]/.test(code) ? indent + 1 : indent;
    while (openers.length > 0 && openers.at(-1)!.indent >= closed) openers.pop();
    const path = digest([openers.at(-1)?.path, code]);
    contexts[at] = digest([path, filled[index - 1]?.code, filled[index + 1]?.code]);
    openers.push({ indent, path });
  });
  return contexts;
}
