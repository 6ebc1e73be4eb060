import { ownerOf } from "../../../core/model/analysis.ts";
import { markedIn, ownLines, phrasesOf, placeholdersIn } from "../../../core/style/placeholders.ts";
import { commentAbove, commentsBefore, commentsWithin, linesIn, openingComments } from "./comments.ts";
import { declaredBy, type Declaration } from "./declarations.ts";
import { is } from "./nodes.ts";
import type { SourceFile } from "./source-file.ts";

/** In lines, of a placeholder that has no TODO or the like. */
const LONGEST_UNMARKED = 2;

/** A starter file, taken apart. */
export interface Starter {
  file: SourceFile;
  declarations: Map<string, Declaration>;
  /** What the student writes: the required functions, and the constructor of any class that has one of them. */
  stubs: Map<string, Declaration>;
  /** The functions, classes and constants that the student must leave alone. */
  provided: Map<string, Declaration>;
  /** The lines of the first comment, which the student fills in. */
  header: string[];
  /** The lines above the stubs, or in their docstrings, that must go. */
  placeholders: string[];
  /** The phrases of those, of the opening comments and of the comments inside the stubs. None is the student's own. */
  phrases: Set<string>;
}

export function takeApart(file: SourceFile, required: string[]): Starter {
  const declarations = byName(file.statements.flatMap(declaredBy));
  const classes = required.filter((name) => name.includes(".")).map(ownerOf);
  const written = new Set([...required, ...classes.map((name) => `${name}.constructor`)]);
  const stubs = [...declarations.values()].filter(({ name }) => written.has(name));
  // The fields of a class that the student writes are the student's to change.
  const isTheirs = ({ name, owner, fn }: Declaration): boolean =>
    written.has(name) || classes.includes(name) || (!fn && [...classes, ...written].includes(owner?.name ?? ""));
  const isProvided = (declaration: Declaration): boolean =>
    !isTheirs(declaration) && is(declaration.holder, "FunctionDef", "ClassDef", "Assign", "AnnAssign", "TypeAlias");
  const paragraphs = openingComments(file);
  const header = paragraphs[0] ?? [];
  const within = (kind: string): string[] =>
    linesIn(stubs.flatMap((stub) => commentsWithin(file, stub)).filter((token) => token.kind === kind));
  const placeholders = [
    // Unless it is marked, a docstring or a long comment describes the function, and may stay as its comment.
    ...stubs.flatMap((stub) => {
      const lines = ownLines(commentAbove(file, stub), phrasesOf(header));
      return lines.length > LONGEST_UNMARKED ? markedIn(lines) : placeholdersIn(lines);
    }),
    ...markedIn(within("string")),
  ];
  return {
    ...{ file, declarations, header, placeholders },
    stubs: byName(stubs),
    provided: byName([...declarations.values()].filter(isProvided)),
    phrases: phrasesOf([...paragraphs.flat(), ...placeholders, ...within("comment")]),
  };
}

/** The starter's text of each function and member to write, with the comment above it. */
export function stubsOf(file: SourceFile, required: string[]): Record<string, string> {
  const stubs = [...takeApart(file, required).stubs.values()].filter(({ name }) => required.includes(name));
  return Object.fromEntries(
    stubs.map(({ name, holder }) => {
      const [start, { text }] = [file.startOf(holder), file];
      const above = text.slice(text.lastIndexOf("\n", commentsBefore(file, holder)[0]?.start ?? start) + 1, start);
      // What stands before an empty line, such as the file's header, is not about this function.
      return [name, above.split(/\n\s*\n/).at(-1)! + text.slice(start, file.endOf(holder))];
    }),
  );
}

/** Of two with one name, the last counts. But a property is its getter, whatever setter follows. */
export function byName(declarations: Declaration[]): Map<string, Declaration> {
  const isSetter = ({ fn }: Declaration): boolean =>
    is(fn, "FunctionDef") &&
    fn.decorator_list.some((node) => is(node, "Attribute") && /^(setter|deleter)$/.test(node.attr));
  return new Map(
    declarations.flatMap((declaration) => (isSetter(declaration) ? [] : [[declaration.name, declaration]])),
  );
}
