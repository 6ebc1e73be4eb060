// A result as plain data and sentences. The terminal, the reports and the game's panel all word it from here.
import { groupBy } from "../../grader/core/model/group-by.ts";
import { byFile } from "../../grader/core/model/is-within.ts";
import type { Broken, Result } from "../../grader/core/model/result.ts";
import type { RuleId } from "../../grader/core/model/rules.ts";
import { notationOf } from "./notation.ts";
import { isWholeFile, type PartView, partView } from "./part.ts";
import { fileNameOf, type QuotedMessage, quoteLine, quoteMessage } from "./place.ts";
import { count, list, printable, sentence } from "../wording.ts";
import { manualReminder, manualView, marksSoFar } from "./manual.ts";

/** Each names the fault and not the rule, which as a heading would read like praise. */
export const RULE_TITLES: Record<RuleId, string> = {
  "no-globals": "A global variable",
  "no-nested-functions": "A function inside a function",
  "code-in-functions": "Code outside any function",
  "function-comments": "A function without a comment of your own",
  "provided-code": "A change to the provided code",
  "no-break-continue": "A break or continue in a loop",
  "header-comment": "A missing or unfinished header comment",
  signature: "A function not declared as in the starter",
  "type-errors": "A type error",
  "must-call": "A required call is missing",
  "comment-details": "A comment that leaves out a parameter or the result",
  "magic-numbers": "A number that needs a name",
  names: "A name that could be clearer",
};

const STATUSES: Record<Exclude<Result["status"], "graded">, string> = {
  missing: "Nothing was handed in.",
  unreadable: "The file could not be read.",
  late: "The work was late, so it has no mark.",
  "grader-error": "The checks could not be run. That is not a zero.",
};

/** A rule that was broken, with every place that breaks it. */
export interface RuleView {
  rule: RuleId;
  title: string;
  /** Charged once for all its findings. */
  cost: number;
  /** It costs nothing unless a TA charges it. A rule that is free here for another reason is not advice. */
  advice: boolean;
  findings: QuotedMessage[];
}

/** Code that was left out because it does not compile or load. */
export interface BrokenView extends QuotedMessage {
  /** What the error means, if it is a common one, and what was left out. */
  notes: string[];
}

export interface ResultView {
  title: string;
  /** One line on the whole: the mark for staff, the number of parts that pass in a kit, or why there is neither. */
  headline: string;
  /** The cause, when the file was not graded. */
  problem: string | undefined;
  /** It has marks, if not yet a total. A kit's result never has. */
  marked: boolean;
  /** Anything but advice, or a bonus that was not asked for, is wrong. */
  toFix: boolean;
  broken: BrokenView[];
  /** In the handout's order, with those that are marked by hand last. */
  parts: PartView[];
  /** The id of the part to work on first. */
  next?: string;
  /** Those that cost most come first, and advice last. */
  rules: RuleView[];
  /** A sentence on the bonus, if the assignment has one. */
  bonus: string | undefined;
  /** In a kit: a sentence on the cases that were not run. */
  hidden?: string;
  /** In a kit: a sentence on the parts that are marked by hand. */
  manual: string | undefined;
}

export function view(result: Result): ResultView {
  const checked = result.parts.map((part) => partView(part, result));
  const manual = result.status === "graded" ? (result.manual ?? []) : [];
  const parts = [...checked, ...manual.map((part) => manualView(part, result))];
  const rules = ruleViews(result);
  const headline = headlineOf(result, checked);
  const open = parts.filter((part) => part.toFix);
  return {
    title: result.title,
    headline,
    problem: result.problem === headline ? undefined : result.problem && printable(sentence(result.problem)),
    marked: result.base !== null,
    toFix: result.status !== "graded" || open.length + result.broken.length > 0 || rules.some((rule) => !rule.advice),
    broken: result.broken.map((piece) => brokenView(piece, result)),
    parts,
    next: (open.find((part) => part.state !== "blocked") ?? open[0])?.id,
    rules,
    bonus: bonusSentence(result),
    manual: manualReminder(result),
    hidden: result.hiddenCases
      ? `Marking also runs ${count(result.hiddenCases, "hidden case")}, so test your own code too.`
      : undefined,
  };
}

export function ruleHeading({ advice, title }: RuleView): string {
  return `${advice ? "Advice, which costs nothing" : "Style problem"}: ${title}`;
}

function headlineOf(result: Result, parts: PartView[]): string {
  if (result.total !== null) return `${result.total} out of ${result.marking.outOf} (${result.letter})`;
  if (result.status !== "graded") return STATUSES[result.status];
  if (result.base !== null) return marksSoFar(result);
  if (parts.length + result.broken.length === 0) return "All of this assignment is marked by hand.";
  const due = parts.filter((part) => part.state !== "optional");
  const passed = due.filter((part) => part.state === "passed").length;
  const tally = `${passed} of ${count(due.length, "part")} ${passed === 1 ? "passes" : "pass"} the visible checks`;
  if (result.broken.length > 0) {
    const { opening } = quoteLine(result.broken[0], result);
    return `${opening} cannot run.${isAllProgram(result) ? "" : ` Without it, ${tally}.`}`;
  }
  const unchecked = due.flatMap((part) => (part.state === "unchecked" ? part.id : []));
  if (unchecked.length > 0)
    return `${tally}. This browser cannot check all of ${list(unchecked)}. Look for recursion with no end.`;
  return passed === due.length ? "All the visible checks pass." : `${tally}.`;
}

/** Nothing of a program is run if some of it does not compile. */
const isAllProgram = ({ parts }: Result): boolean => parts.every(isWholeFile);

function brokenView(piece: Broken, result: Result): BrokenView {
  const { from, to, names, message } = piece;
  const file = fileNameOf(piece, result);
  const lines = `${from === to ? `Line ${from}` : `Lines ${from} to ${to}`}${file ? ` of ${file}` : ""}`;
  const leftOut = isAllProgram(result)
    ? "None of your program runs until that is fixed."
    : `${lines} ${from === to ? "was" : "were"} left out${names.length > 0 ? ` (${list(names)})` : ""}, and the rest was checked.`;
  const notes = [notationOf(result).explainError(message), printable(leftOut)].filter((note) => note !== undefined);
  return { ...quoteMessage(piece, message, result), notes };
}

function ruleViews(result: Result): RuleView[] {
  const rules = [...groupBy(result.findings, ({ rule }) => rule)].map(([rule, own]) => {
    const cost = own.reduce((most, finding) => Math.max(most, finding.cost), 0);
    const findings = own
      .sort((a, b) => byFile(a, b) || a.line - b.line)
      .map((each) => quoteMessage(each, each.message, result));
    return { rule, title: RULE_TITLES[rule], cost, advice: cost === 0 && !result.marking.costs[rule], findings };
  });
  return rules.sort((a, b) => Number(a.advice) - Number(b.advice) || b.cost - a.cost);
}

function bonusSentence({ bonus, base, marking: { bonusLetter } }: Result): string | undefined {
  if (!bonus) return undefined;
  if (bonus.passed) return base === null ? "The bonus passes its visible checks." : "The bonus passes.";
  if (bonus.claimed) return `The top of your file asks for the ${bonusLetter} bonus, which does not pass.`;
  return `The ${bonusLetter} bonus is optional, and does not pass. That costs nothing.`;
}
