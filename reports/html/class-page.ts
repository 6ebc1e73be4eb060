import type { Overview, Row } from "../../grader/core/model/overview.ts";
import { RULE_IDS } from "../../grader/core/model/rules.ts";
import type { ShownFiles } from "../../grader/core/model/shown-files.ts";
import type { SimilarPair } from "../../grader/core/model/similarity.ts";
import { sharedFaults } from "../view/faults.ts";
import { notationOf } from "../view/notation.ts";
import { type FilesOf, linked, sideBySide } from "./pair.ts";
import { checkRates, distribution, mean, median } from "./statistics.ts";
import { fill } from "../templates.ts";
import { RULE_TITLES } from "../view/view.ts";
import { listFirst, printable } from "../wording.ts";
import { statusOf } from "../../grader/core/model/status-of.ts";

/** These keep the page small for a class of thousands. `dozen review` has every group and every pair's code. */
const MOST_FAULTS = 12;
const MOST_EXAMPLES = 5;
const MOST_PAIRS_IN_FULL = 25;

type Student = Row & { report: string; standing: string };

/** index.html. Its tables and columns are in class-page.hbs. `texts` holds the files of each student in a pair. */
export function renderClassPage(overview: Overview, pairs: SimilarPair[], texts: Map<string, ShownFiles>): string {
  const { title, warnings, marking } = overview;
  const students = overview.rows.map(student);
  const totals = students.flatMap(({ total }) => total ?? []);
  const checks = checkRates(overview).sort((one, other) => one.rate - other.rate);
  const begun = sharedFaults(overview).filter(({ notStarted }) => !notStarted);
  const faults = begun.slice(0, MOST_FAULTS);
  return fill("class-page", {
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
    similar: similarViews(pairs, texts, overview),
  });
}

function student(row: Row): Student {
  return {
    ...row,
    standing: statusOf(row),
    name: printable(row.name),
    report: `reports/${encodeURIComponent(row.fileName)}.html`,
  };
}

function brokenRules(rows: Row[]): { title: string; students: number }[] {
  const rules = RULE_IDS.map((rule) => ({
    title: RULE_TITLES[rule],
    students: rows.filter(({ charged }) => charged.includes(rule)).length,
  }));
  return rules.filter(({ students }) => students > 0).sort((one, other) => other.students - one.students);
}

/** One entry for each pair or group. A group shows the code of its closest pair. */
function similarViews(pairs: SimilarPair[], texts: Map<string, ShownFiles>, overview: Overview): object[] {
  const byId = new Map(overview.rows.map((row) => [row.id, student(row)]));
  const known = pairs.filter(({ a, b }) => byId.has(a) && byId.has(b));
  const filesOf: FilesOf = (id) => ({ name: byId.get(id)!.name, files: texts.get(id) ?? {} });
  return linked(known).map((entry, rank) => {
    const [closest] = entry;
    const members = [...new Set(entry.flatMap(({ a, b }) => [a, b]))].map((id) => byId.get(id)!);
    const names = members.map(({ name, id }) => `${name} (${id})`);
    const { score: lowest } = entry.at(-1)!;
    return {
      members,
      names: listFirst(MOST_EXAMPLES, names),
      isGroup: members.length > 2,
      identical: entry.every(({ identical }) => identical),
      score: closest.score,
      lowest: lowest < closest.score ? lowest : undefined,
      sides: rank < MOST_PAIRS_IN_FULL ? sideBySide(closest, filesOf, notationOf(overview)) : undefined,
    };
  });
}
