// What building a suite needs to read in Python, or to write in it.
import { normalise } from "../../../core/text/normalise.ts";
import { revive } from "../../../core/values/revive.ts";
import type { Value } from "../../../core/values/value.ts";
import { literal } from "../render/values.ts";
import { linesIn } from "../syntax/comments.ts";
import { ownName } from "../syntax/declarations.ts";
import { lex } from "../syntax/lexer.ts";

/** The first paragraph of comments, or else the module's docstring. */
export function openingComment(text: string): string {
  const tokens = lex(normalise(text));
  const end = tokens.findIndex(({ kind, line }, at) => kind !== "comment" || line !== tokens[0].line + at);
  return linesIn(tokens[0]?.kind === "string" ? [tokens[0]] : tokens.slice(0, end < 0 ? undefined : end)).join("\n");
}

export function constantPatch(name: string, constant: Value | undefined): string {
  const [owner, member] = name.split(".");
  const answer = constant === undefined || member === "constructor" ? "None" : literal(revive(constant));
  const fn = `def ${ownName(name)}(*_, **__): return ${answer}`;
  return member ? `class ${owner}:\n    ${fn}` : fn;
}
