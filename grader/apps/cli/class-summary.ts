import { join } from "node:path";
import { mean } from "../../../reports/html/statistics.ts";
import { paragraphs, widest } from "../../../reports/terminal/screen.ts";
import { clip, count, printable } from "../../../reports/wording.ts";
import { uploadSteps } from "../../gradebook/export/lms-steps.ts";
import type { Update } from "../../gradebook/export/update.ts";
import type { Change, Row } from "../../core/model/overview.ts";
import { statusOf } from "../../core/model/status-of.ts";

/** A longer list is cut short, and the file that has all of it is named. */
const MOST_MARKS = 40;
const MOST_LINES = 15;

/** A student's text on one line, with nothing that could steer the terminal. */
export function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, " ");
}

export function showMark({ status, total, letter }: Change["after"]): string {
  return total === null ? statusOf({ status, total }) : `${total} ${letter}`;
}

export function classSummary({ overview, changes, pairs, hasFeedback, lms }: Update, out: string): string {
  const { rows, title, marking } = overview;
  const statuses = [...new Set(rows.map(statusOf))].sort();
  const tallies = statuses.map((status) => `${rows.filter((row) => statusOf(row) === status).length} ${status}`);
  const totals = rows.flatMap(({ total }) => total ?? []);
  // A whole class that waits for its TAs would bury the few who are left out for another cause.
  const unmarked = rows.filter(({ doubts }) => doubts.join() === "unmarked");
  const leftOut = rows.flatMap((row) => (row.leftOut && !unmarked.includes(row) ? about(row, row.leftOut) : []));
  const waiting = `Left out until their parts are marked by hand: ${unmarked.length}. Run dozen review ${out}, and press g.`;
  const flagged = rows.flatMap((row) => (!row.leftOut && row.review.length > 0 ? about(row, row.review[0]) : []));
  const files = [
    ["Class page", join(out, "index.html") + (pairs.length > 0 ? ` (${count(pairs.length, "similar pair")})` : "")],
    ["Marks", join(out, "grades.csv")],
    ["Reports", join(out, "reports")],
    [
      "For the LMS",
      `${join(out, "upload", "grades.csv")} (${count(rows.length - leftOut.length - unmarked.length, "mark")})`,
    ],
    ...(hasFeedback ? [["", join(out, "upload", "feedback.zip")]] : []),
  ];
  return paragraphs([
    rows.length <= MOST_MARKS ? marksTable(rows) : [],
    [
      `${title}: ${count(rows.length, "student")} (${tallies.join(", ")}).` +
        (totals.length > 0 && unmarked.length === 0
          ? ` The mean is ${mean(totals).toFixed(1)} out of ${marking.outOf}.`
          : ""),
    ],
    movedMarks(changes, out),
    unmarked.length > 0 ? [waiting] : [],
    section("Left out of the upload", leftOut, join(out, "upload", "left-out.csv")),
    section("In the upload, but worth a look", flagged, join(out, "grades.csv")),
    table(files),
    uploadSteps(lms, hasFeedback),
  ]).join("\n");
}

export function movedMarks(changes: Change[], out: string): string[] {
  const lines = changes.map((each) => about(each, `${showMark(each.before)} -> ${showMark(each.after)}, ${each.why}`));
  return section("Marks that moved", lines, join(out, "changes.csv"));
}

export function about({ id, name }: Pick<Row, "id" | "name">, text: string): string {
  return oneLine(`${id === name ? id : `${id} ${name}`}: ${text}`);
}

function section(heading: string, lines: string[], file: string): string[] {
  if (lines.length === 0) return [];
  const more = lines.length > MOST_LINES ? [`and ${lines.length - MOST_LINES} more, in ${file}`] : [];
  return [`${heading} (${lines.length}):`, ...[...lines.slice(0, MOST_LINES), ...more].map((line) => `  ${line}`)];
}

function marksTable(rows: Row[]): string[] {
  const cells = rows.map(({ id, name, base, style, total, letter, status }) => [
    ...[id, name].map((text) => clip(oneLine(text), 28)),
    ...[base, style, total, letter].map((mark) => String(mark ?? "")),
    statusOf({ status, total }).replace(/^graded$/, ""),
  ]);
  return table([["id", "name", "base", "style", "total", "letter", ""], ...cells]);
}

function table(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => widest(rows.map((row) => row[column])));
  const padded = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column])));
  return padded.map((row) => row.join("  ").trimEnd());
}
