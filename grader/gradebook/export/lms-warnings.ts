import { listed } from "../lists.ts";
import { toNumber } from "../roster/item.ts";
import type { Roster } from "../roster/roster.ts";
import { simplify } from "../../core/text/simplify.ts";
import { hasDate } from "../roster/worksheet.ts";
import { feedbackFile, goesToPartner } from "./lms-feedback.ts";
import { type Published, uploadHeader } from "./lms-grades.ts";
import { ALLOW_NEWER } from "./lms-steps.ts";

type Warning = string | false;

/** Says where the LMS will skip, cap or misfile what is uploaded. Most of that it does in silence. */
export function uploadWarnings(published: Published[], roster: Roster | undefined): string[] {
  if (!roster) return [];
  const { lms } = roster.columns;
  const noFeedback = about(
    published,
    (each) => each.student.attempts.some(({ feedbackPrefix }) => feedbackPrefix) && !feedbackFile(each, roster),
    (who) => `The LMS cannot give a feedback file to ${who}, so feedback.zip has none. Send theirs from reports/.`,
  );
  const indirect = about(
    published,
    (each) => goesToPartner(each, roster),
    (who) =>
      `D2L has no upload from ${who}, so their reports in feedback.zip go to the partner who handed the work in.`,
  );
  const own = lms === "plain" ? [] : { d2l, canvas, moodle, blackboard }[lms](published, roster);
  return [...own, noFeedback, indirect].filter((warning) => warning !== false);
}

/** One sentence about all the students who pass the test, if any do. */
function about(published: Published[], test: (each: Published) => boolean, say: (who: string) => string): Warning {
  const names = published.filter(test).map(({ row: { id, name } }) => (name === id ? id : `${name} (${id})`));
  return names.length > 0 && say(listed(names));
}

function cellOf({ student }: Published, column: number | undefined): string {
  return student.person?.row[column ?? -1] ?? "";
}

function d2l(published: Published[], { item }: Roster): Warning[] {
  return [
    item.column === undefined &&
      `D2L will pass over "${item.heading}" unless it has that item, or you let the import create it.`,
    about(
      published,
      ({ row }) => row.total! > (item.max ?? Infinity),
      (who) => `D2L will cap the marks of ${who} at ${item.max}, unless the item has Can Exceed ticked.`,
    ),
  ];
}

/** What Canvas's import takes for the start of a header. */
const CANVAS_HEADER =
  /^(Student|LastName,FirstName),ID,(SIS Login ID,|SIS User ID,SIS Login ID,(Integration ID,)?(Root Account,)?)?Section,/;
const CANVAS_TOTALS = /(Current|Final) (Score|Points|Grade)|Override (Score|Grade)/;

function canvas(published: Published[], roster: Roster): Warning[] {
  const { item, people, table } = roster;
  const isHidden = people.every(({ listing }) => listing.exemption === "unassigned");
  const total = CANVAS_TOTALS.exec(item.heading)?.[0];
  return [
    !CANVAS_HEADER.test(uploadHeader(roster).join()) &&
      `Canvas will refuse the upload: the columns of ${table.file} from Student to Section are not as Canvas wrote ` +
        "them. Export the gradebook again, and give it unchanged.",
    item.column === undefined &&
      `Unless an assignment is called "${item.heading}", Canvas will ask which one that is, or make a new one.`,
    total !== undefined &&
      `Canvas will take "${item.heading}" for a total, and skip it. Take "${total}" out of the assignment's name.`,
    isHidden
      ? `Canvas will skip every mark, as "${item.heading}" is N/A for everybody: it is graded anonymously and not ` +
        "yet posted, or is assigned to nobody. Change that, and export the gradebook again."
      : about(
          published,
          ({ student }) => student.person?.listing.exemption === "unassigned",
          (who) => `Canvas will skip ${who}, to whom the assignment is not assigned (N/A).`,
        ),
  ];
}

/** As `simplify` leaves them. */
const YES = "yes ja oui si sim da ano tak igen kylla evet ya да так ναι 是 はい نعم".split(" ").map(simplify);
const NO = "no non nein nee nao ne nie nej nei ei nem nu hayir tidak нет ні не οχι 否 いいえ لا"
  .split(" ")
  .map(simplify);

function moodle(published: Published[], { item, table, people, worksheet = {} }: Roster): Warning[] {
  const { changeable, graded, workflow, name } = worksheet;
  const answers = people.map(({ row }) => simplify(row[changeable ?? -1] ?? ""));
  // In a language that is not known, the rarer of two answers is taken for "No".
  const isNo = (answer: string): boolean =>
    NO.includes(answer) ||
    (!YES.includes(answer) && answers.filter((other) => other === answer).length * 2 <= answers.length);
  return [
    graded === undefined &&
      `Moodle will refuse the upload, as ${table.file} has no "Last modified (grade)" column. ` +
        "Download the grading worksheet again, and give it unchanged.",
    table.delimiter !== "," &&
      `The upload is separated by ${table.delimiter === "\t" ? "tabs" : `"${table.delimiter}"`}, as ${table.file} ` +
        "is. Choose that separator in Moodle's form, or Moodle will refuse it.",
    item.isScale === true &&
      "The assignment is graded on a scale, so Moodle will skip every mark that is not one of the scale's words. " +
        "Change its grade to points, and download the worksheet again.",
    about(
      published,
      ({ row }) => row.total! < 0 || row.total! > (item.max ?? Infinity),
      (who) => `Moodle will skip ${who}: it takes no mark below 0 or above the maximum.`,
    ),
    about(
      published,
      (each) => isNo(simplify(cellOf(each, changeable))),
      (who) => `Moodle will skip ${who}, whose grade cannot be changed: it is locked or overridden in the gradebook.`,
    ),
    about(
      published,
      (each) => hasDate(cellOf(each, graded)) && toNumber(cellOf(each, item.column)) !== each.row.total,
      (who) => `Moodle has a grade or feedback for ${who} already, and may skip them unless you tick "${ALLOW_NEWER}".`,
    ),
    workflow !== undefined &&
      "The assignment has a marking workflow, which the upload does not change. " +
        "Marks reach students and the gradebook only when you set their state to Released.",
    name === undefined &&
      "The worksheet has no names. Under anonymous submissions, marks reach the gradebook only when you reveal identities.",
  ];
}

function blackboard(_: Published[], { item }: Roster): Warning[] {
  const shownAs = /\[.*\d (Percentage|Letter|Text|Complete\/Incomplete)\]/.exec(item.heading)?.[1];
  return [
    item.column === undefined &&
      `Blackboard will make "${item.heading}" a new text column worth 0. Download the assignment's own column instead.`,
    shownAs !== undefined &&
      `Blackboard shows the item as ${shownAs}, and may not read the marks as points. ` +
        "Set its primary display to Score, and download the column again.",
  ];
}
