import { readLmsTime } from "../intake/lms-time.ts";
import { compareText, groupBy, unique } from "../lists.ts";
import { toNumber } from "./item.ts";
import { hasDate, phrasesOf, type Worksheet } from "./worksheet.ts";

/** What the roster says about a person's work on this assignment. A time is ISO 8601 with no offset. */
export interface Listing {
  /** The roster's own words that suggest that something came in: a status, a date, "Needs Grading" or a mark. */
  signOfWork?: string;
  /** The time of their latest upload. */
  submitted?: RosterTime;
  /** Their own deadline, from an extension or an override. */
  due?: RosterTime;
  isLate?: boolean;
  /** What is there was never submitted, or its status is unlike that of the work that was. */
  isDraft?: boolean;
  /** The group that they hand in with. */
  group?: string;
  /** No mark is expected of them: `EX`, or `N/A`. */
  exemption?: "excused" | "unassigned";
}

/** `time` is undefined where `spelt` cannot be read in just one way. */
export interface RosterTime {
  spelt: string;
  time?: string;
}

const EXCUSED = /^(ex|exc|excus\p{L}+|exempt\p{L}*|exento|isento|dispens\p{L}+|befreit|vrijgesteld)$/iu;
const UNASSIGNED = /^n\/a$/i;
const NOTHING = /^(no (submission|grade|attempt)|not (submitted|attempted)|missing|ready to post ?\(0[.,0]*\))$/i;

/** What a person's cell in the grade item says. Other words there, in any language, are such as "Needs Grading". */
export function readMarkCell(cell = ""): Listing {
  if (EXCUSED.test(cell)) return { exemption: "excused" };
  if (UNASSIGNED.test(cell)) return { exemption: "unassigned" };
  const mark = toNumber(cell.replace(/%$/, ""));
  const isSign = mark === undefined ? /\p{L}/u.test(cell) && !NOTHING.test(cell) : mark > 0;
  return isSign ? { signOfWork: cell } : {};
}

/** What Moodle's worksheet says about each row. A translated status is understood by comparing it with the others. */
export function readWorksheet(rows: string[][], worksheet: Worksheet): Listing[] {
  const column = (at: number | undefined): string[] => rows.map((row) => row[at ?? -1]?.replace(/\s+/g, " ") ?? "");
  const [statuses, dates, dues, groups] = [worksheet.status, worksheet.submitted, worksheet.due, worksheet.group].map(
    column,
  );
  const usual = submittedStatus(statuses.filter((_, row) => hasDate(dates[row])).map((each) => phrasesOf(each)[0]));
  const classDue = defaultDue(dues.filter(hasDate));

  return statuses.map((status, row) => {
    const [first, ...more] = phrasesOf(status);
    const isDated = hasDate(dates[row]);
    // The extension comes last, and is the only phrase with a date.
    const extensionAt = more.some(hasDate) ? more.findIndex(hasDate) : more.length;
    const extension = more.slice(extensionAt).filter(Boolean).join(" - ");
    const remarks = more.slice(0, extensionAt);
    const isThere = isDated || first === usual || /^(submitted|draft)/i.test(first);
    const own = [extension.replace(/^\P{Nd}*?[:：] ?/u, ""), dues[row] === classDue ? "" : dues[row]];
    return {
      signOfWork: isThere ? [first, isDated && dates[row]].filter(Boolean).join(", ") : undefined,
      submitted: isDated ? rosterTime(dates[row]) : undefined,
      due: latest(own.filter(hasDate).map(rosterTime)),
      // Work that is there has a number in its status only for how late it is.
      isLate: isThere && remarks.some((remark) => /\p{Nd}|\blate\b/u.test(remark)),
      isDraft: isThere && first !== "" && first !== usual && !/^submitted/i.test(first),
      group: groups[row] || undefined,
    };
  });
}

/** The commonest status of the work that is there. Translations keep the brackets of "Draft (not submitted)". */
function submittedStatus(statuses: string[]): string | undefined {
  const possible = statuses.filter((status) => status && !/[(（]|^(draft|reopened|no submission)/i.test(status));
  return possible.find((status) => /^submitted/i.test(status)) ?? commonest(possible);
}

/**
 * Every row has a due date once anybody has an override. The earliest is taken for the assignment's own: the commonest
 * may be a large section's override, and to miss an override would make work late.
 */
function defaultDue(dues: string[]): string | undefined {
  const times = unique(dues).map(rosterTime);
  return times.every(({ time }) => time) ? inOrder(times).at(0)?.spelt : commonest(dues);
}

/** A time that cannot be read may be the latest. */
function latest(times: RosterTime[]): RosterTime | undefined {
  return times.find(({ time }) => !time) ?? inOrder(times).at(-1);
}

function inOrder(times: RosterTime[]): RosterTime[] {
  return times.toSorted((a, b) => compareText(a.time!, b.time!));
}

function rosterTime(spelt: string): RosterTime {
  return { spelt, time: readLmsTime(spelt) };
}

/** Undefined in a tie. */
function commonest(texts: string[]): string | undefined {
  const [most, next] = [...groupBy(texts, (text) => text).values()].sort((a, b) => b.length - a.length);
  return most?.length === next?.length ? undefined : most[0];
}
