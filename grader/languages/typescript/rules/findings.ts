import type { Finding } from "../../../core/model/analysis.ts";
import type { RuleId } from "../../../core/model/rules.ts";
import { listed } from "../../../core/style/listed.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { unlessTooDeep } from "../syntax/parse.ts";
import { codeInFunctions } from "./code-in-functions.ts";
import { commentDetails } from "./comment-details.ts";
import { exemptCode } from "./exemptions.ts";
import { functionComments } from "./function-comments.ts";
import { headerComment } from "./header-comment.ts";
import { magicNumbers } from "./magic-numbers.ts";
import { mustCall } from "./must-call.ts";
import { names } from "./names.ts";
import { noBreakContinue } from "./no-break-continue.ts";
import { noGlobals } from "./no-globals.ts";
import { noNestedFunctions } from "./no-nested-functions.ts";
import { providedCode } from "./provided-code.ts";
import type { FindingAt, Rule } from "./rule.ts";
import { signature } from "./signature.ts";
import { typeErrors } from "./type-errors.ts";

/** In the order that they run: what one finds can exempt what a later one would. */
const RULES: Record<RuleId, Rule> = {
  "header-comment": headerComment,
  "provided-code": providedCode,
  "no-globals": noGlobals,
  "code-in-functions": codeInFunctions,
  "no-nested-functions": noNestedFunctions,
  "function-comments": functionComments,
  "no-break-continue": noBreakContinue,
  "must-call": mustCall,
  signature,
  "type-errors": typeErrors,
  "comment-details": commentDetails,
  "magic-numbers": magicNumbers,
  names,
};

/** What the assignment's rules find, in the order of the lines. */
export function findingsOf(analysed: AnalysedFile): Finding[] {
  const rules = (Object.keys(RULES) as RuleId[]).filter((id) => analysed.brief.rules.includes(id));
  const byRule = new Map<RuleId, FindingAt[]>();
  // A long chain of types or inferred results can overflow the checker's stack. That leaves the rule in doubt.
  for (const rule of rules) byRule.set(rule, unlessTooDeep(() => run(analysed, rule, byRule)) ?? []);
  const functionOf = ({ position }: FindingAt): unknown =>
    analysed.declarations.findLast(({ holder }) => holder.containsRange(position, position + 1));
  return [...byRule]
    .flatMap(([rule, found]) =>
      listed(
        found.map((each) => ({ ...each, rule })),
        functionOf,
      ),
    )
    .sort((a, b) => a.line - b.line);
}

function run(analysed: AnalysedFile, rule: RuleId, earlier: Map<RuleId, FindingAt[]>): FindingAt[] {
  const found = RULES[rule](analysed);
  if (found.length === 0) return [];
  const exempt = new Uint8Array(analysed.file.getEnd() + 1);
  for (const node of exemptCode(analysed, rule, earlier)) exempt.fill(1, node.getStart(), node.getEnd());
  return found.filter(({ position }) => !exempt[position]).sort((a, b) => a.position - b.position);
}
