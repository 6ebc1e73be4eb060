import type { Suspect } from "../../../core/model/analysis.ts";
import { answersOf, canEnd, isLastStep } from "../syntax/flow.ts";
import { is, isName, ownNodes, type FunctionNode } from "../syntax/nodes.ts";
import type { SourceFile } from "../syntax/source-file.ts";

const PRINTS = "print only shows a value, and the function still returns None. To give the value back, write `return`.";
const AT_THE_END = "A function that reaches its end returns None, not False. Write `return False` as its last line.";
const BARE_RETURN = "A return with nothing after it gives None, not False. Write `return False`.";

/** The places where a function can give None in the place of its answer. */
export function noneAnswers(file: SourceFile, fn: FunctionNode): Suspect[] {
  if (!is(fn, "FunctionDef")) return [];
  const neverAnswers = answersOf(fn).length === 0;
  const prints = ownNodes(fn, "Expr").filter(
    ({ value }) => is(value, "Call") && isName(value.func, "print") && value.args.length > 0,
  );
  const last = prints.filter(isLastStep);
  // An earlier print in a function that does answer is only there to see what is going on.
  const meant = last.length > 0 || !neverAnswers ? last : prints.slice(-1);
  const printed = meant
    .slice(0, 1)
    .map((node): Suspect => ({ line: file.lineOf(node), message: PRINTS, only: "none" }));
  // One that never returns a value lacks more than a False.
  if (neverAnswers || printed.length > 0) return printed;
  const bare = ownNodes(fn, "Return").filter(({ value }) => !value);
  return [
    ...bare.map((node) => ({ line: file.lineOf(node), message: BARE_RETURN })),
    ...(canEnd(fn.body) ? [{ line: file.linesOf(fn).to, message: AT_THE_END }] : []),
  ].map((hint) => ({ ...hint, only: "none-for-false" }));
}
