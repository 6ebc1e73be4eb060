// The parts of the review page that its server makes. Its script is in review/.
import { DateTime } from "luxon";
import type { HistoryEntry } from "../grader/model/decision.ts";
import type { Overview, StudentRecord } from "../grader/model/overview.ts";
import { RULE_IDS } from "../grader/model/rules.ts";
import type { SimilarPair } from "../grader/model/similarity.ts";
import { describeEntry } from "./decisions.ts";
import { sharedFaults } from "./faults.ts";
import { listing } from "./listing.ts";
import { type NamedFile, type SideBySide, sideBySide } from "./pair.ts";
import { ACTIONS } from "./review/actions.ts";
import { sectionsOf } from "./review/lists.ts";
import type { PastDecision, Queue } from "./review/protocol.ts";
import { rubric } from "./rubric.ts";
import { asset, fill } from "./templates.ts";
import { RULE_TITLES } from "./view.ts";
import { printable, sentence } from "./wording.ts";

/** The page with nobody in it yet. Its script runs only with this `nonce`. */
export function renderReviewPage(overview: Overview, section: string | undefined, nonce: string): string {
  const { title, parts, marking, timezone, due } = overview;
  const rules = RULE_IDS.filter((rule) => rule in marking.costs).map((rule) => ({
    rule,
    title: RULE_TITLES[rule],
    advice: marking.costs[rule] === 0,
  }));
  return fill("review", {
    title,
    parts,
    marking,
    timezone,
    due: due && inZone(due, timezone),
    adviceFirst: rules.toSorted((one, other) => Number(other.advice) - Number(one.advice)),
    sections: sectionNames(overview).map((name) => ({ name, chosen: name === section })),
    actions: ACTIONS,
    script: asset("review.js"),
    nonce,
  });
}

export function sectionNames({ rows }: Overview): string[] {
  return sectionsOf(rows).filter(Boolean);
}

export function reviewQueue({ overview, pairs }: { overview: Overview; pairs: SimilarPair[] }): Queue {
  return {
    rows: overview.rows,
    faults: sharedFaults(overview).map(({ part, description, rows }) => ({
      part,
      description,
      ids: rows.map(({ id }) => id),
    })),
    pairs: pairs.map(({ a, b, score, identical, group }) => ({ a, b, score, identical, group })),
  };
}

/** A student's code beside their rubric or, given the other student of a similar pair, beside that student's code. */
export function renderPane(
  record: StudentRecord,
  timezone: string,
  similar?: { pair: SimilarPair; other: StudentRecord },
): string {
  const { row, result, history, attempts, file } = record;
  const report = rubric(result);
  const timeOf = ({ decision: { when } }: HistoryEntry): string | undefined => when && inZone(when, timezone);
  return fill("review-student", {
    row: { ...row, name: printable(row.name) },
    report,
    file: report.file ?? (file && { name: printable(file.name), ...listing(file.text) }),
    machine: result.machine,
    history: history.map((entry) => ({ ...entryView(entry, history), when: timeOf(entry) })).reverse(),
    attempts: attempts.map((attempt) => ({ ...attempt, time: attempt.time && inZone(attempt.time, timezone) })),
    sides: similar && sidesOf(similar.pair, record, similar.other),
  });
}

function sidesOf(pair: SimilarPair, one: StudentRecord, other: StudentRecord): SideBySide {
  const fileOf = ({ row, result }: StudentRecord): NamedFile => ({
    name: printable(row.name),
    text: result.file?.text ?? "",
  });
  const [a, b] = one.row.id === pair.a ? [one, other] : [other, one];
  return sideBySide(pair, fileOf(a), fileOf(b));
}

/** A student's decisions, for the forms that undo and edit them. */
export function pastDecisions({ history }: StudentRecord): PastDecision[] {
  return history.map((entry) => {
    const { number, stands, who, what, comment } = entryView(entry, history);
    return {
      number,
      stands,
      comment,
      isUndo: entry.decision.undo !== undefined,
      summary: `${who} ${what}`,
      sharedWith: entry.sharedWith,
    };
  });
}

function entryView(
  entry: HistoryEntry,
  history: HistoryEntry[],
): HistoryEntry & { isRedo: boolean; who: string; what: string; why: string } {
  const { who = "A TA", why } = entry.decision;
  // An edit's wording is shown with the decision that it edits.
  const comment = entry.stands && entry.edits === undefined ? entry.comment : undefined;
  return {
    ...entry,
    isRedo: history.some(({ number, undoes }) => number === entry.undoes && !undoes),
    who: printable(who),
    what: printable(sentence(describeEntry(entry, history))),
    why: printable(why),
    comment,
  };
}

function inZone(time: string, zone: string): string {
  const parsed = DateTime.fromISO(time, { zone });
  return parsed.isValid ? parsed.toFormat("yyyy-MM-dd HH:mm") : time;
}
