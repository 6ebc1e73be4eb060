import type { Overview, Row } from "../grader/model/overview.ts";
import { RULE_IDS } from "../grader/model/rules.ts";
import type { SimilarPair } from "../grader/model/similarity.ts";
import { sharedFaults } from "./faults.ts";
import { type NamedFile, sideBySide } from "./pair.ts";
import { checkRates, distribution, mean, median } from "./statistics.ts";
import { fill } from "./templates.ts";
import { RULE_TITLES } from "./view.ts";
import { printable } from "./wording.ts";

/** These keep the page small for a class of thousands. `dozen review` has every group and every pair's code. */
const MOST_FAULTS = 12;
const MOST_EXAMPLES = 5;
const MOST_PAIRS_IN_FULL = 25;

type Student = Row & { report: string };

/** index.html. `texts` holds the file of each student who is in a pair. */
export function renderClassPage(overview: Overview, pairs: SimilarPair[], texts: Map<string, string>): string {
  const { title, warnings, marking } = overview;
  const students = overview.rows.map(student);
  const totals = students.flatMap(({ total }) => total ?? []);
  const checks = checkRates(overview);
  const faults = sharedFaults(overview).slice(0, MOST_FAULTS);
  return fill("class", {
    title,
    warnings,
    outOf: marking.outOf,
    students,
    hasSections: students.some(({ section }) => section),
    marked: totals.length,
    mean: mean(totals).toFixed(1),
    median: median(totals),
    distribution: distribution(totals, marking),
    checks,
    suspects: checks.filter(({ suspect }) => suspect),
    faults: faults.map((fault) => ({ ...fault, examples: fault.rows.slice(0, MOST_EXAMPLES).map(student) })),
    rules: brokenRules(students),
    toReview: students.filter(({ review }) => review.length > 0),
    leftOut: students.filter(({ leftOut }) => leftOut),
    pairs: pairViews(pairs, students, texts),
  });
}

function student(row: Row): Student {
  return { ...row, name: printable(row.name), report: `reports/${encodeURIComponent(row.fileName)}.html` };
}

function brokenRules(rows: Row[]): { title: string; students: number }[] {
  const rules = RULE_IDS.map((rule) => ({
    title: RULE_TITLES[rule],
    students: rows.filter(({ charged }) => charged.includes(rule)).length,
  }));
  return rules.filter(({ students }) => students > 0).sort((one, other) => other.students - one.students);
}

function pairViews(pairs: SimilarPair[], students: Student[], texts: Map<string, string>): object[] {
  const byId = new Map(students.map((each) => [each.id, each]));
  const fileOf = ({ id, name }: Student): NamedFile => ({ name, text: texts.get(id) ?? "" });
  return pairs.flatMap((pair, rank) => {
    const [a, b] = [byId.get(pair.a), byId.get(pair.b)];
    if (!a || !b) return [];
    const sides = rank < MOST_PAIRS_IN_FULL ? sideBySide(pair, fileOf(a), fileOf(b)) : undefined;
    return { a, b, score: pair.score, sides };
  });
}
