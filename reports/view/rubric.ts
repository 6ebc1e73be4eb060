// What the rubric report shows of a result. Fields are picked one by one, so that nothing meant for staff gets in.
import type { Place } from "../../grader/core/model/place.ts";
import type { Result } from "../../grader/core/model/result.ts";
import { answersIn } from "../../grader/core/model/shown-files.ts";
import {
  annotatedListings,
  type CommentApart,
  commentedLines,
  commentsApart,
  hasCommentsBeside,
  type Listing,
} from "./listing.ts";
import { notationOf } from "./notation.ts";
import type { CheckView, PartView } from "./part.ts";
import { type ResultView, type RuleView, view } from "./view.ts";
import { count, list, printable } from "../wording.ts";

interface RubricCheck extends CheckView {
  /** "0.5 / 1", or "bonus". */
  score: string;
  /** The id of its failing case on the page, if that is shown. */
  anchor: string | undefined;
}

interface RubricPart extends PartView {
  score: string;
  checks: RubricCheck[];
  /** The checks that have a failing case to show. */
  cases: RubricCheck[];
}

export interface Rubric extends ResultView {
  student: { id: string; name: string } | undefined;
  /** The student's group and its members. */
  group: string | undefined;
  /** As a Markdown code block names it. */
  language: string;
  suite: string;
  /** The figures that make up the total. */
  figures: { label: string; value: string }[];
  adjustments: string[];
  comments: string[];
  /** The comments that cannot be shown beside their lines. */
  apart: CommentApart[];
  /** The lines that have the others. */
  beside: (Place & { at: string })[];
  hasComments: boolean;
  parts: RubricPart[];
  /** The parts that there is more to say about than the rubric's table does. */
  explained: RubricPart[];
  /** `charge` is "-1", "advice" or "not charged". */
  rules: (RuleView & { charge: string })[];
  /** Opens the section on style, if style was looked at. */
  styleNote: string | undefined;
  files: Listing[];
  /** The written answers that can be shown, but for those with comments, which are among `files`. */
  answers: { name: string; text: string }[];
}

export function rubric(result: Result): Rubric {
  const shown = view(result);
  const { student, suite, marking } = result;
  const parts = shown.parts.map(rubricPart);
  const costs = `A rule is charged once, however often it is broken, and style costs at most ${marking.maxStyleCost}.`;
  const styleNote = shown.rules.length > 0 ? costs : "No style rule is broken.";
  const chargeOf = ({ cost, advice }: RuleView): string => (cost ? `-${cost}` : advice ? "advice" : "not charged");
  return {
    ...shown,
    student: student && { id: printable(student.id), name: printable(student.name) },
    group: result.group && printable(`Group work by ${list(result.group.members)} (${result.group.name})`),
    language: notationOf(result).name,
    suite,
    figures: figures(result),
    adjustments: (result.adjustments ?? []).map(printable),
    comments: (result.comments ?? []).map(printable),
    apart: commentsApart(result),
    beside: commentedLines(result),
    hasComments: !!(result.comments ?? result.lineComments),
    parts,
    explained: parts.filter((part) => part.diagnosis || part.notes.length + part.hints.length + part.cases.length > 0),
    rules: shown.rules.map((rule) => ({ ...rule, charge: chargeOf(rule) })),
    styleNote: shown.rules.length > 0 || parts.some((part) => part.checks.length > 0) ? styleNote : undefined,
    answers: answersIn(result)
      .filter(({ file }) => !hasCommentsBeside(result, file))
      .map(({ name, text }) => ({ name: printable(name), text: printable(text) })),
    files: annotatedListings(result, shown, notationOf(result)),
  };
}

function rubricPart(part: PartView): RubricPart {
  // A stub fails everything, and its cases would teach nothing.
  const showsCase = (check: CheckView): boolean => !!check.failure && !check.optional && part.state !== "not-started";
  const checks = part.checks.map((check) => ({
    ...check,
    score: check.bonus ? "bonus" : `${check.earned} / ${check.points}`,
    anchor: showsCase(check) ? `case-${part.id}-${check.id}` : undefined,
  }));
  const label = checks.length > 0 || part.state === "manual" ? part.label : "marked by a TA";
  const score = part.points ? `${part.earned ?? "–"} / ${part.points}` : "bonus";
  return { ...part, label, score, checks, cases: checks.filter(showsCase) };
}

function figures({ base, style, late, total, marking, manual }: Result): Rubric["figures"] {
  if (total === null) return [];
  const penalty = late?.penalty ? [{ label: `${count(late.days, "day")} late`, value: `-${late.penalty}` }] : [];
  return [
    { label: manual ? "Parts" : "Correctness", value: `${base} / ${marking.outOf}` },
    { label: "Style", value: String(style) },
    ...penalty,
    { label: "Total, rounded", value: `${total} / ${marking.outOf}` },
  ];
}
