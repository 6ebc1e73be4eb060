// The parts of the review page that its server makes. Its script is in review/.
import { DateTime } from "luxon";
import type { Decision } from "../grader/model/decision.ts";
import type { Overview, StudentRecord } from "../grader/model/overview.ts";
import { RULE_IDS } from "../grader/model/rules.ts";
import type { SimilarPair } from "../grader/model/similarity.ts";
import { sharedFaults } from "./faults.ts";
import { type NamedFile, type SideBySide, sideBySide } from "./pair.ts";
import { ACTIONS } from "./review/actions.ts";
import { sectionsOf } from "./review/lists.ts";
import type { Queue } from "./review/protocol.ts";
import { rubric } from "./rubric.ts";
import { asset, fill } from "./templates.ts";
import { RULE_TITLES } from "./view.ts";
import { list, printable } from "./wording.ts";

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
    rules,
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
    pairs: pairs.map(({ a, b, score }) => ({ a, b, score })),
  };
}

/** A student's code beside their rubric or, given the other student of a similar pair, beside that student's code. */
export function renderPane(
  record: StudentRecord,
  timezone: string,
  similar?: { pair: SimilarPair; other: StudentRecord },
): string {
  const { row, result, decisions, attempts } = record;
  return fill("review-student", {
    row: { ...row, name: printable(row.name) },
    report: rubric(result),
    machine: result.machine,
    decisions: decisions.map((decision) => decisionView(decision, timezone)).reverse(),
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

function decisionView(decision: Decision, timezone: string): object {
  const { parts = {}, style, waive, charge, due, is, file, comment, ok, hold, who, when, why } = decision;
  const deeds = [
    ...Object.entries(parts).map(([id, points]) => `set ${id} to ${points}`),
    style !== undefined && `set style to ${style}`,
    waive && `waived ${list(waive)}`,
    charge && `charged ${list(charge)}`,
    due && `moved the deadline to ${inZone(due, timezone)}`,
    is && `matched this work to ${is}`,
    file && `chose ${file}`,
    comment && "commented",
    ok && "confirmed the marks",
    hold !== undefined && (hold ? "held the mark" : "released the mark"),
  ].filter((deed) => typeof deed === "string");
  return { who: who ?? "A TA", what: list(deeds) || "left a note", when: when && inZone(when, timezone), why, comment };
}

function inZone(time: string, zone: string): string {
  const parsed = DateTime.fromISO(time, { zone });
  return parsed.isValid ? parsed.toFormat("yyyy-MM-dd HH:mm") : time;
}
