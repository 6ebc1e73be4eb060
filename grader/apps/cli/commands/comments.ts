import { describeChange } from "../../../../reports/view/decisions.ts";
import { count } from "../../../../reports/wording.ts";
import { type Offered, showDeduction } from "../../../core/model/comment.ts";
import { DozenError } from "../../../core/model/errors.ts";
import { findReusable } from "../../../gradebook/comments/amend.ts";
import { listed } from "../../../gradebook/lists.ts";
import { movedMarks, oneLine } from "../class-summary.ts";
import { gradebookAt, stopIfUnfinished } from "../gradebook.ts";
import { readDeduction, readEntry } from "../read-flags.ts";

interface Flags {
  course?: string;
  who?: string;
  why?: string;
  comment?: string;
  deduct?: string;
  retire?: boolean;
  undo?: string | true;
}

export async function comments(folder: string, wanted: string | undefined, flags: Flags): Promise<void> {
  const { why = "", comment, deduct, retire, undo } = flags;
  const book = gradebookAt(folder, flags.course);
  if ([flags.why, comment, deduct, retire, undo].every((flag) => flag === undefined)) {
    const all = await book.reusables();
    const lines =
      wanted === undefined
        ? all.flatMap((each, at) => summary(each, `${at + 1}. `))
        : inFull(findReusable(wanted, all));
    return console.log(lines.join("\n") || "There are no reusable comments. dozen adjust --keep makes one.");
  }
  if (wanted === undefined) throw new DozenError(`Say which comment to change. dozen comments ${folder} lists them.`);
  const amendment = {
    ...{ why, text: comment, retired: retire },
    deduct: deduct === undefined ? undefined : readDeduction(deduct),
    undo: typeof undo === "string" ? readEntry(undo, "--undo", "dozen comments, with the comment alone,") : undo,
  };
  const update = await book.amend({ comment: wanted }, amendment, flags.who);
  stopIfUnfinished(update, folder);
  const { overview, changes, reusable } = update;
  const moved = changes.length > 0 ? movedMarks(changes, folder) : ["No mark moved."];
  const held = overview.rows.filter(({ id, leftOut }) => leftOut && reusable.holders.includes(id)).map(({ id }) => id);
  const leftOut = held.length > 0 ? [oneLine(`Of those who have it, left out of the upload: ${listed(held)}.`)] : [];
  console.log(["Recorded.", ...inFull(reusable), ...moved, ...leftOut].join("\n"));
}

function summary({ id, text = "", deduct, retired, holders, problems }: Offered, number = ""): string[] {
  const facts = [deduct && showDeduction(deduct), count(holders.length, "student"), retired && "retired"];
  return [
    oneLine(`${number}${id} "${text}" (${facts.filter(Boolean).join(", ")})`),
    ...problems.map((each) => `  ${oneLine(each)}`),
  ];
}

function inFull(reusable: Offered): string[] {
  const { history, holders } = reusable;
  const entries = history.map(({ number, entry, stands }) => {
    const line = oneLine(`${number}. ${entry.who} ${describeChange(entry, history)} (${entry.why})`);
    return `  ${line}${stands ? "" : " [taken back]"}`;
  });
  const given = holders.length > 0 ? [oneLine(`Given to ${listed(holders)}.`)] : [];
  return [...summary(reusable), ...given, "Changes (--undo N takes one back):", ...entries];
}
