import { describeEntry } from "../../../../reports/view/decisions.ts";
import { clip } from "../../../../reports/wording.ts";
import type { HistoryEntry, Ruling } from "../../../core/model/decision.ts";
import { DozenError } from "../../../core/model/errors.ts";
import type { Row } from "../../../core/model/overview.ts";
import { RULE_IDS, type RuleId } from "../../../core/model/rules.ts";
import { about, movedMarks, oneLine, showMark } from "../class-summary.ts";
import { gradebookAt, stopIfUnfinished } from "../gradebook.ts";
import { readDeduction, readEntry, readNumber, readPlace } from "../read-flags.ts";

interface Flags extends Partial<Pick<Ruling, "why" | "due" | "is" | "file" | "as" | "comment" | "ok" | "hold">> {
  course?: string;
  who?: string;
  part?: string[];
  style?: string;
  waive?: string[];
  charge?: string[];
  release?: boolean;
  only?: boolean;
  undo?: string | true;
  edit?: string;
  list?: boolean;
  line?: string;
  use?: string;
  keep?: boolean;
  deduct?: string;
}

export async function adjust(folder: string, student: string, flags: Flags): Promise<void> {
  const ruling = rulingOf(flags);
  const book = gradebookAt(folder, flags.course);
  if (flags.list) {
    if (Object.entries(ruling).some(([key, value]) => key !== "why" && value !== undefined)) {
      throw new DozenError("--list records nothing, so it cannot go with a decision. Give one or the other.");
    }
    const { row, history } = await book.student(student);
    return console.log([about(row, showMark(row)), ...uploadLines(row), ...historyLines(history)].join("\n"));
  }

  const update = await book.record([{ student }], ruling, flags.who);
  stopIfUnfinished(update, folder);
  const { overview, changes, students, histories, warnings } = update;
  const row = overview.rows.find(({ id }) => id === students[0]);
  const lines = row
    ? [`Recorded. ${about(row, showMark(row))}`, ...uploadLines(row), ...historyLines(histories[0])]
    : ["Recorded."];
  const others = overview.rows.filter(({ id }) => students.slice(1).includes(id));
  lines.push(...others.flatMap((other) => [`Also for ${about(other, showMark(other))}`, ...uploadLines(other)]));
  console.log([...lines, ...movedMarks(changes, folder)].join("\n"));
  for (const warning of warnings) console.error(`Warning: ${oneLine(warning)}`);
}

function rulingOf(flags: Flags): Ruling {
  const { why = "", due, is, file, as, comment, ok, undo, edit } = flags;
  return {
    why,
    ...readParts(flags.part ?? []),
    style: flags.style === undefined ? undefined : readNumber(flags.style, "--style"),
    waive: flags.waive?.map(readRule),
    charge: flags.charge?.map(readRule),
    ...{ due, is, file, as, comment, ok },
    at: flags.line === undefined ? undefined : readPlace(flags.line),
    use: flags.use,
    keep: flags.keep,
    deduct: flags.deduct === undefined ? undefined : readDeduction(flags.deduct),
    only: flags.only,
    hold: flags.release ? false : flags.hold,
    undo: typeof undo === "string" ? readEntry(undo, "--undo") : undo,
    edit: edit === undefined ? undefined : readEntry(edit, "--edit"),
  };
}

function uploadLines({ leftOut, review }: Row): string[] {
  const open = review.filter((reason) => reason !== leftOut).map((reason) => `Still to look at: ${reason}`);
  return [leftOut ? `Left out of the upload: ${leftOut}` : "It is in the upload.", ...open].map(oneLine);
}

function historyLines(history: HistoryEntry[]): string[] {
  const lines = history.map((entry) => {
    const { number, decision, stands, comment } = entry;
    const words = stands && comment && !entry.edits ? ` "${clip(comment, 60)}"` : "";
    const line = `${number}. ${decision.who ?? "A TA"} ${describeEntry(entry, history)}${words} (${decision.why})`;
    return `  ${oneLine(line)}${stands ? "" : " [taken back]"}`;
  });
  return lines.length > 0 ? ["Decisions (--undo N takes one back):", ...lines] : ["There are no decisions."];
}

function readParts(texts: string[]): Pick<Ruling, "parts" | "levels"> {
  const parts = texts.map(readPart);
  const twice = parts.find(([id, points]) => parts.some((other) => other[0] === id && other[1] !== points));
  if (twice) throw new DozenError(`--part gives ${twice[0]} two different marks. Give it once.`);
  const given = <T>(type: string): Record<string, T> | undefined => {
    const own = parts.filter(([, mark]) => typeof mark === type);
    return own.length > 0 ? (Object.fromEntries(own) as Record<string, T>) : undefined;
  };
  return { parts: given<number>("number"), levels: given<string>("string") };
}

/** Points, or else a level's name. */
function readPart(text: string): [string, number | string] {
  const [, id, points] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (id === undefined) throw new DozenError(`--part ${text} has no points. Write it as --part ${text}=2.`);
  return [id.trim(), /^[-+.,\d\s]*$/.test(points) ? readNumber(points, `--part ${id}`) : points];
}

function readRule(text: string): RuleId {
  const rule = RULE_IDS.find((id) => id === text);
  if (rule) return rule;
  throw new DozenError(`There is no style rule ${text}. The rules are ${RULE_IDS.join(", ")}.`);
}
