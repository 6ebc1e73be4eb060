import { ownerOf } from "../../../../core/model/analysis.ts";
import { indentOf, type Syntax } from "./syntax.ts";

export interface Insertion {
  from: number;
  insert: string;
}

/** Where a stub goes in the student's text: a member at the end of its class, and anything else at the very end. */
export function stubInsertion(name: string, stub: string, text: string, starter: string, syntax: Syntax): Insertion {
  const indented = (code: string): string => {
    const [theirs, ours] = [indentOf(starter, syntax), indentOf(text, syntax)];
    return code.replace(new RegExp(`^(${theirs})+`, "gm"), (margin) => ours.repeat(margin.length / theirs.length));
  };
  const after = (end: number, gap: string, code: string): Insertion => {
    return { from: text.slice(0, end).trimEnd().length, insert: gap + indented(code) };
  };
  if (!name.includes(".")) return after(text.length, syntax.gap, stub);
  const own = classIn(text, ownerOf(name), syntax);
  if (own) return after(own.to - syntax.classEnd.length, "\n\n", stub);
  const given = classIn(starter, ownerOf(name), syntax);
  return after(text.length, syntax.gap, given ? starter.slice(given.from, given.to).trimEnd() : stub);
}

/** From the start of its first line. */
function classIn(text: string, name: string, syntax: Syntax): { from: number; to: number } | undefined {
  for (const cursor = syntax.language.parser.parse(text).cursor(); cursor.next();) {
    const { from, to } = cursor;
    if (cursor.name !== syntax.classNode || /\bclass\s+([\p{L}\d_$]+)/u.exec(text.slice(from, to))?.[1] !== name)
      continue;
    return { from: text.lastIndexOf("\n", from) + 1, to };
  }
}
