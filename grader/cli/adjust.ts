import type { Ruling } from "../model/decision.ts";
import { DozenError } from "../model/errors.ts";
import { RULE_IDS, type RuleId } from "../model/rules.ts";
import { about, movedMarks, oneLine, showMark } from "./class-summary.ts";
import { gradebookAt, unfinished } from "./gradebook.ts";

interface Flags extends Pick<Ruling, "why" | "due" | "is" | "file" | "comment" | "ok" | "hold"> {
  course?: string;
  who?: string;
  part?: string[];
  style?: string;
  waive?: string[];
  charge?: string[];
  release?: boolean;
}

export async function adjust(folder: string, student: string, flags: Flags): Promise<void> {
  const { why, due, is, file, comment, ok } = flags;
  const ruling: Ruling = {
    why,
    parts: flags.part && Object.fromEntries(flags.part.map(readPart)),
    style: flags.style === undefined ? undefined : readNumber(flags.style, "--style"),
    waive: flags.waive?.map(readRule),
    charge: flags.charge?.map(readRule),
    ...{ due, is, file, comment, ok },
    hold: flags.release ? false : flags.hold,
  };
  const book = gradebookAt(folder, flags.course);
  const { overview, changes, students, failure } = await book.record([{ student }], ruling, flags.who);
  if (failure) throw new DozenError(unfinished(failure, `run dozen grade ${overview.assignment} --out ${folder}`));

  const row = overview.rows.find(({ id }) => id === students[0])!;
  const upload = row.leftOut ? `Left out of the upload: ${row.leftOut}` : "It is in the upload.";
  const open = row.review.filter((reason) => reason !== row.leftOut).map((reason) => `Still to look at: ${reason}`);
  const lines = [`Recorded. ${about(row, showMark(row))}`, ...[upload, ...open].map(oneLine)];
  console.log([...lines, ...movedMarks(changes, folder)].join("\n"));
}

function readPart(text: string): [string, number] {
  const [, id, points] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (id === undefined) throw new DozenError(`--part ${text} has no points. Write it as --part ${text}=2.`);
  return [id.trim(), readNumber(points, `--part ${id}`)];
}

function readNumber(text: string, flag: string): number {
  if (/^[-+]?(\d+|\d*[.,]\d\d?)$/.test(text.trim())) return Number(text.replace(",", "."));
  throw new DozenError(`${flag} needs a number with at most two decimals, such as 0 or 1.5, not "${text}".`);
}

function readRule(text: string): RuleId {
  const rule = RULE_IDS.find((id) => id === text);
  if (rule) return rule;
  throw new DozenError(`There is no style rule ${text}. The rules are ${RULE_IDS.join(", ")}.`);
}
