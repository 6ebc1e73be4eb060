import type { Finding } from "../../../core/model/analysis.ts";
import type { RuleId } from "../../../core/model/rules.ts";
import { listed } from "../../../core/style/listed.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { enclosingFunction } from "../syntax/nodes.ts";
import { codeInFunctions } from "./code-in-functions.ts";
import { commentDetails } from "./comment-details.ts";
import { exemptions } from "./exemptions.ts";
import { functionComments } from "./function-comments.ts";
import { headerComment } from "./header-comment.ts";
import { magicNumbers } from "./magic-numbers.ts";
import { mustCall } from "./must-call.ts";
import { names } from "./names.ts";
import { noBreakContinue } from "./no-break-continue.ts";
import { noGlobals } from "./no-globals.ts";
import { noNestedFunctions } from "./no-nested-functions.ts";
import { providedCode } from "./provided-code.ts";
import type { Rule } from "./rule.ts";
import { signature } from "./signature.ts";
import { typeErrors } from "./type-errors.ts";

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
  const isExempt = exemptions(analysed);
  const rules = (Object.keys(RULES) as RuleId[]).filter((id) => analysed.brief.rules.includes(id));
  const findings = rules.flatMap((rule) => {
    const found = RULES[rule](analysed)
      .filter(({ node }) => !node || !isExempt(rule, node))
      .map(({ node, message }) => ({ rule, line: node ? analysed.file.lineOf(node) : 1, message, node }))
      .sort((a, b) => a.line - b.line);
    return listed(found, ({ node }) => node && enclosingFunction(node));
  });
  return findings.sort((a, b) => a.line - b.line);
}
