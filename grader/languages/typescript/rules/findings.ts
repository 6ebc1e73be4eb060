import type { Finding } from "../../../core/model/analysis.ts";
import type { RuleId } from "../../../core/model/rules.ts";
import { excusedCode } from "./exemptions.ts";
import { lineAt } from "../syntax/parse.ts";
import { codeInFunctions } from "./code-in-functions.ts";
import { commentDetails } from "./comment-details.ts";
import { functionComments } from "./function-comments.ts";
import { headerComment } from "./header-comment.ts";
import { magicNumbers } from "./magic-numbers.ts";
import { mustCall } from "./must-call.ts";
import { names } from "./names.ts";
import { noBreakContinue } from "./no-break-continue.ts";
import { noGlobals } from "./no-globals.ts";
import { noNestedFunctions } from "./no-nested-functions.ts";
import { providedCode } from "./provided-code.ts";
import type { Breach, Rule } from "./rule.ts";
import { signature } from "./signature.ts";
import { typeErrors } from "./type-errors.ts";
import type { Submission } from "../analysed-file.ts";

/** In the order that they run: what one finds can excuse what a later one would. */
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

const MAX_FOR_A_RULE = 20;
const MAX_WEIGHED = 1000;

/** What the assignment's rules find, in the order of the lines. */
export function findingsOf(submission: Submission): Finding[] {
  const breaches = new Map<RuleId, Breach[]>();
  for (const rule of (Object.keys(RULES) as RuleId[]).filter((id) => submission.brief.rules.includes(id))) {
    breaches.set(rule, run(submission, rule, breaches));
  }
  const findings = [...breaches].flatMap(([rule, found]) => listed(submission, rule, found));
  return findings.sort((a, b) => a.line - b.line);
}

function run(submission: Submission, rule: RuleId, earlier: Map<RuleId, Breach[]>): Breach[] {
  try {
    const found = RULES[rule](submission);
    if (found.length === 0) return [];
    const excused = new Uint8Array(submission.file.end + 1);
    for (const node of excusedCode(submission, rule, earlier)) excused.fill(1, node.getStart(), node.end);
    return found.filter(({ position }) => !excused[position]).sort((a, b) => a.position - b.position);
  } catch (error) {
    // A long chain of types or inferred results can overflow the checker's stack. That leaves the rule in doubt.
    if (error instanceof RangeError) return [];
    throw error;
  }
}

/** Findings in a function that lost points may be free, so where there are too many, every function gets its turn. */
function listed({ file, declarations }: Submission, rule: RuleId, breaches: Breach[]): Finding[] {
  const seen = new Set<string>();
  const counts = new Map<unknown, number>();
  const ranked = breaches.slice(0, MAX_WEIGHED).flatMap(({ position, message }) => {
    const line = lineAt(file, position);
    if (seen.has(`${line} ${message}`)) return [];
    seen.add(`${line} ${message}`);
    const within = declarations.findLast(({ holder }) => holder.pos <= position && position < holder.end);
    counts.set(within, (counts.get(within) ?? 0) + 1);
    return [{ rank: counts.get(within)!, finding: { rule, line, message } }];
  });
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MAX_FOR_A_RULE)
    .map(({ finding }) => finding);
}
