import { declarationsOf } from "../../languages/typescript/syntax/declarations.ts";
import { normalise, parse } from "../../languages/typescript/syntax/parse.ts";
import type { Brief } from "../../core/model/suite.ts";

/** The starter's text of each function and member to write, with the comment above it. */
export function stubsOf({ starter, required }: Brief): Record<string, string> {
  const stubs = declarationsOf(parse(normalise(starter))).filter(({ name }) => required.includes(name));
  return Object.fromEntries(
    stubs.map(({ name, holder }) => {
      // What stands before an empty line, such as the file's header, is not about this function.
      const above = holder
        .getFullText()
        .slice(0, holder.getLeadingTriviaWidth())
        .split(/\n\s*\n/)
        .at(-1)!;
      return [name, above.replace(/^\n/, "") + holder.getText()];
    }),
  );
}
