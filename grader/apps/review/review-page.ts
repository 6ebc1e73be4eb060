// The parts of the review page that its server makes. Its script is in page/.
import { DateTime } from "luxon";
import type { HistoryEntry } from "../../core/model/decision.ts";
import type { Overview, Row, StudentRecord } from "../../core/model/overview.ts";
import { RULE_IDS, type RuleId } from "../../core/model/rules.ts";
import { filesIn } from "../../core/model/shown-files.ts";
import type { SimilarPair } from "../../core/model/similarity.ts";
import { describeEntry } from "../../../reports/view/decisions.ts";
import { sharedFaults } from "../../../reports/view/faults.ts";
import { listing, PROSE } from "../../../reports/view/listing.ts";
import { highlighted } from "../../../reports/html/highlight.ts";
import { type FilesOf, sideBySide } from "../../../reports/html/pair.ts";
import { ACTIONS } from "./page/actions.ts";
import { sectionsOf } from "./page/lists.ts";
import type { PastDecision, Queue } from "./protocol.ts";
import { notationOf } from "../../../reports/view/notation.ts";
import { rubric } from "../../../reports/view/rubric.ts";
import { asset, fill } from "../../../reports/templates.ts";
import { RULE_TITLES } from "../../../reports/view/view.ts";
import { list, printable, sentence } from "../../../reports/wording.ts";
import { answerViews } from "./by-hand.ts";

export type Similar = { pair: SimilarPair; other: StudentRecord };
type EntryView = HistoryEntry & { isRedo: boolean; who: string; what: string; why: string };

/** The page with nobody in it yet. Its script runs only with this `nonce`. */
export function renderReviewPage(overview: Overview, section: string | undefined, nonce: string): string {
  const { title, manual, marking, timezone, due, wanted } = overview;
  const parts = [...overview.parts, ...(manual ?? [])];
  const rules = RULE_IDS.filter((rule) => rule in marking.costs).map((rule) => ({ rule, title: RULE_TITLES[rule] }));
  const isAdvice = ({ rule }: { rule: RuleId }): number => Number(marking.costs[rule] === 0);
  return fill("review-page", {
    title,
    parts,
    manual,
    marking,
    wanted,
    timezone,
    due: due && inZone(due, timezone),
    adviceFirst: rules.toSorted((one, other) => isAdvice(other) - isAdvice(one)),
    sections: sectionNames(overview).map((name) => ({ name, chosen: name === section })),
    deductible: parts.filter(({ points }) => points > 0).map(({ id }) => id),
    actions: ACTIONS,
    script: asset("main.js"),
    nonce,
  });
}

export function sectionNames({ rows }: Overview): string[] {
  return sectionsOf(rows).filter(Boolean);
}

export function reviewQueue({ overview, pairs }: { overview: Overview; pairs: SimilarPair[] }): Queue {
  const idsOf = (rows: Row[]): string[] => rows.map(({ id }) => id);
  return {
    rows: overview.rows,
    manual: overview.manual,
    faults: sharedFaults(overview).map(({ part, description, rows }) => ({ part, description, ids: idsOf(rows) })),
    pairs: pairs.map(({ a, b, score, identical, group }) => ({ a, b, score, identical, group })),
  };
}

/** A student's code beside their rubric or, given the other student of a similar pair, beside that student's code. */
export function renderPane(record: StudentRecord, timezone: string, similar?: Similar): string {
  const { row, result, history, attempts, files } = record;
  const report = rubric(result);
  const code = report.files.filter(({ language }) => language !== PROSE.name);
  const listings = code.length > 0 ? code : filesIn(files).map((each) => listing(each, notationOf(result)));
  const timeOf = ({ decision: { when } }: HistoryEntry): string | undefined => when && inZone(when, timezone);
  const filesOf: FilesOf = (id) => {
    const owner = id === row.id ? record : similar!.other;
    return { name: printable(owner.row.name), files: owner.result };
  };
  return fill("student", {
    // A template refuses a field that is absent, so `leftOut` is always set.
    row: { ...row, name: printable(row.name), leftOut: row.leftOut, saidAbove: row.leftOut === row.review[0] },
    partners: record.partners.map((other) => ({
      id: other.id,
      name: printable(other.name),
      differs: difference(other, row),
    })),
    report,
    files: listings,
    answers: answerViews(record, report.files),
    hasSeveral: listings.length > 1,
    machine: result.machine,
    history: history.map((entry) => ({ ...entryView(entry, history), when: timeOf(entry) })).reverse(),
    attempts: attempts.map((attempt) => ({
      ...attempt,
      by: attempt.by && printable(attempt.by),
      time: attempt.time && inZone(attempt.time, timezone),
      countsFor: list(attempt.countsFor ?? []),
    })),
    sides: similar && sideBySide(similar.pair, filesOf, notationOf(result), highlighted),
  });
}

/** What a TA would not expect of a partner, from this student's pane. */
function difference({ total, status, leftOut, review }: Row, row: Row): string {
  const reasons = [leftOut ?? [], review].flat().filter((each) => each !== row.leftOut && !row.review.includes(each));
  return printable([total === row.total ? [] : `has ${total ?? status}`, reasons.slice(0, 1)].flat().join(": "));
}

/** A student's decisions, for the forms that undo and edit them. */
export function pastDecisions({ history }: StudentRecord): PastDecision[] {
  return history.map((entry) => {
    const { number, stands, who, what, comment } = entryView(entry, history);
    const isUndo = entry.decision.undo !== undefined;
    return { number, stands, comment, isUndo, summary: `${who} ${what}`, sharedWith: entry.sharedWith };
  });
}

function entryView(entry: HistoryEntry, history: HistoryEntry[]): EntryView {
  const { who = "A TA", why } = entry.decision;
  // An edit's wording is shown with the decision that it edits.
  const comment = entry.stands && entry.edits === undefined ? entry.comment : undefined;
  return {
    ...entry,
    undoes: entry.undoes,
    undoneBy: entry.undoneBy,
    isRedo: history.some(({ number, undoes }) => number === entry.undoes && !undoes),
    who: printable(who),
    what: printable(sentence(describeEntry(entry, history))),
    why: printable(why),
    comment,
  };
}

export function inZone(time: string, zone: string): string {
  const parsed = DateTime.fromISO(time, { zone });
  return parsed.isValid ? parsed.toFormat("yyyy-MM-dd HH:mm") : time;
}
