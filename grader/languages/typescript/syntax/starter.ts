import type { SourceFile } from "ts-morph";
import { cached } from "../../../core/model/cached.ts";
import { ownerOf } from "../../../core/model/analysis.ts";
import type { Brief } from "../../../core/model/suite.ts";
import { commentAbove, commentWithin, openingComments } from "./comments.ts";
import { declarationsOf, type Declaration } from "./declarations.ts";
import { parse } from "./parse.ts";
import { ownLines, phrasesOf, placeholdersIn } from "../../../core/style/placeholders.ts";

/** A starter file, taken apart. */
export interface Starter {
  file: SourceFile;
  declarations: Declaration[];
  /** What the student writes: the required functions, and the constructor of any class that has one of them. */
  stubs: Map<string, Declaration>;
  /** What the student must leave alone. */
  provided: Map<string, Declaration>;
  /** The lines of the first comment, which the student fills in. */
  header: string[];
  /** The lines above the stubs that must go. */
  placeholders: string[];
  /** The phrases of those, of the opening comments and of those inside the stubs. None is the student's own. */
  phrases: Set<string>;
}

/** The starter, and then those of earlier kits. */
export const startersOf = cached(({ starter, earlierStarters, required }: Brief): Starter[] =>
  [starter, ...earlierStarters].map((text, index) => takeApart(parse(text, `/starter-${index}.ts`), required)),
);

/** The starter's text of each function and member to write, with the comment above it. */
export function stubsOf(brief: Brief): Record<string, string> {
  const stubs = startersOf(brief)[0].declarations.filter(({ name }) => brief.required.includes(name));
  return Object.fromEntries(
    stubs.map(({ name, holder }) => {
      // What stands before an empty line, such as the file's header, is not about this function.
      const above = holder.getFullText().slice(0, holder.getLeadingTriviaWidth());
      return [
        name,
        above
          .split(/\n\s*\n/)
          .at(-1)!
          .replace(/^\n/, "") + holder.getText(),
      ];
    }),
  );
}

function takeApart(file: SourceFile, required: string[]): Starter {
  const declarations = declarationsOf(file);
  const classes = required.filter((name) => name.includes(".")).map(ownerOf);
  const written = new Set([...required, ...classes.map((name) => `${name}.constructor`)]);
  const stubs = declarations.filter(({ name }) => written.has(name));
  // The fields of a class that the student writes are the student's to change.
  const isTheirs = ({ name, owner, fn }: Declaration): boolean =>
    written.has(name) || classes.includes(name) || (!fn && classes.includes(owner?.name ?? ""));
  const paragraphs = openingComments(file);
  const header = paragraphs[0] ?? [];
  const placeholders = stubs.flatMap((stub) => placeholdersIn(ownLines(commentAbove(stub), phrasesOf(header))));
  return {
    file,
    declarations,
    stubs: byName(stubs),
    provided: byName(declarations.filter((declaration) => !isTheirs(declaration))),
    header,
    placeholders,
    phrases: phrasesOf([...paragraphs.flat(), ...placeholders, ...stubs.flatMap(commentWithin)]),
  };
}

function byName(declarations: Declaration[]): Map<string, Declaration> {
  return new Map(declarations.map((declaration) => [declaration.name, declaration]));
}
