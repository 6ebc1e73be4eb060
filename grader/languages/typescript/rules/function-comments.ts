import { commentAbove, commentWithin } from "../syntax/comments.ts";
import { shortName, type Declaration } from "../syntax/declarations.ts";
import { lineOf } from "../syntax/parse.ts";
import { isPlaceholder, leftIn } from "../syntax/placeholders.ts";
import type { Submission } from "../analysed-file.ts";
import { breach, type Breach } from "./rule.ts";

export function functionComments(submission: Submission): Breach[] {
  const placeholders = submission.starters.flatMap((starter) => starter.placeholders);
  return needingComments(submission).flatMap((declaration) => {
    const name = shortName(declaration.name).replace(/^constructor$/, "the constructor");
    if (leftIn(above(submission, declaration), placeholders)) {
      return [
        breach(
          declaration.holder,
          `The starter's placeholder is still above ${name}. Replace it with a comment of your own.`,
        ),
      ];
    }
    if (/\p{L}/u.test(commentOf(submission, declaration)) || followsProse(submission, declaration)) return [];
    return [
      breach(
        declaration.holder,
        `Write a comment above ${name} that says what it does, what it is given and what it returns.`,
      ),
    ];
  });
}

/** The top-level functions and the required methods. Other methods are the student's own business. */
export function needingComments({ declarations, starter }: Submission): Declaration[] {
  return declarations.filter(
    ({ name, fn, owner }) => fn && (owner ? starter.stubs.has(name) : !starter.provided.has(name)),
  );
}

/** What the student wrote about a function. */
export function commentOf(submission: Submission, declaration: Declaration): string {
  const alias = submission.brief.required.find((name) => submission.implementation(name) === declaration);
  const places = new Set([declaration, (alias && submission.find(alias)) || declaration]);
  const lines = [...places].flatMap((place) => commentAbove(place));
  const own = submission.ownComments([...lines, ...commentWithin(declaration)]);
  return own.filter((line) => !isPlaceholder(line)).join("\n");
}

/** A comment that lacks its // has been reported as code that does not compile. */
function followsProse({ broken }: Submission, { holder }: Declaration): boolean {
  return broken.some(({ to, names }) => names.length === 0 && to === lineOf(holder) - 1);
}

/** The comments above a broken function stay in the file, but are not the next function's. */
function above({ file, broken }: Submission, declaration: Declaration): string[] {
  const line = lineOf(declaration.holder);
  const before = broken.findLast(({ to }) => to < line);
  return commentAbove(declaration, before ? file.getPositionOfLineAndCharacter(before.to, 0) : 0);
}
