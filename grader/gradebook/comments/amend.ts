// Turns what a TA asks of a reusable comment into the file that would be stored. It stores nothing.
import type { Amendment, Deduction, Reusable } from "../../core/model/comment.ts";
import { ConflictError, type Ruling } from "../../core/model/decision.ts";
import { Refusal } from "../../core/model/errors.ts";
import type { Suite } from "../../core/model/suite.ts";
import { sumPoints } from "../../core/marking/marks.ts";
import { clip } from "../../core/text/words.ts";
import { timeAfter } from "../decisions/history.ts";
import { firstFilled, listed } from "../lists.ts";
import { FORMAT } from "../store/stored.ts";
import { type CommentFile, newCommentFile } from "./comment-files.ts";

const LIST = "dozen comments lists them.";

/** By its id, its number in the list, or words that no other has. */
export function findReusable<Found extends Reusable>(wanted: string, reusables: Found[]): Found {
  const typed = wanted.trim().toLowerCase();
  const isNumber = /^\d*$/.test(typed);
  const tests: ((each: Reusable) => boolean | undefined)[] = [
    ({ id }) => id === typed,
    (each) => isNumber && each === reusables[Number(typed) - 1],
    ({ text }) => text?.toLowerCase() === typed,
    ({ text }) => !isNumber && text?.toLowerCase().includes(typed),
  ];
  const found = firstFilled(tests.map((test) => reusables.filter(test)));
  if (found.length === 1) return found[0];
  if (found.length === 0)
    throw new Refusal(`No reusable comment has the number, the id or the words "${wanted}".`, LIST);
  const choices = found.map(({ id, text }) => `${id} ("${clip(text!, 40)}")`);
  throw new Refusal(`Several reusable comments have the words "${wanted}". Choose from: ${listed(choices)}.`);
}

/** The ruling with any reusable comment named by its id, and the file of one that it keeps for the first time. */
export function withReusable(
  { keep, deduct, ...ruling }: Ruling,
  who: string,
  reusables: Reusable[],
  suite: Suite,
): { ruling: Ruling; kept: CommentFile[] } {
  if (ruling.use !== undefined) {
    if (keep || deduct)
      throw new Refusal("A comment that is reused has its cost already.", "dozen comments changes it.");
    const { id, problems } = findReusable(ruling.use, reusables);
    if (problems.length > 0) throw new Refusal(problems[0]);
    return { ruling: { ...ruling, use: id }, kept: [] };
  }
  if (!keep && !deduct) return { ruling, kept: [] };
  const text = ruling.comment?.trim();
  if (!text) throw new Refusal("A reusable comment needs words.", "Give them with --comment.");
  const cost = deduct?.points ? checked(deduct, suite) : undefined;
  // A twin would be charged beside the first, and would not change with it.
  const twin = reusables.find((each) => each.text === text && !each.retired && each.problems.length === 0);
  if (twin && !isSame(twin.deduct, cost)) {
    throw new Refusal("A reusable comment has these words already, at another cost. Use that one, or change it.", LIST);
  }
  if (twin) return { ruling: { ...ruling, comment: undefined, use: twin.id }, kept: [] };
  const when = new Date().toISOString();
  const file = newCommentFile({ format: FORMAT, who, when, why: ruling.why, text, deduct: cost, after: [] });
  return { ruling: { ...ruling, comment: undefined, use: file.id }, kept: [file] };
}

/** With `entries`, it is refused unless the comment still has just so many. */
export function amend(
  { id, history, named }: Reusable,
  { undo, ...amendment }: Amendment,
  { who, entries }: { who: string; entries?: number },
  suite: Suite,
): CommentFile {
  if (entries !== undefined && entries !== history.length) {
    throw new ConflictError("Another TA has changed this comment since you looked, so nothing was saved. Look again.");
  }
  const { why, text, deduct, retired } = amendment;
  if (why.trim() === "") throw new Refusal("A change needs a reason.", "Give one with --why.");
  if (text?.trim() === "") throw new Refusal("A reusable comment needs words. To stop offering it, retire it.");
  const isChange = [text, deduct, retired].some((each) => each !== undefined);
  if (isChange && undo !== undefined) throw new Refusal("An undo cannot go with another change. Undo first.");
  if (!isChange && undo === undefined) {
    throw new Refusal("There is nothing to change.", "Give --comment, --deduct, --retire or --undo.");
  }
  const when = timeAfter(history.map(({ entry }) => entry));
  const changes = { ...amendment, deduct: deduct && checked(deduct, suite), undo: undoable(undo, history) };
  return newCommentFile({ format: FORMAT, who, when, ...changes, after: named }, id);
}

function undoable(which: Amendment["undo"], history: Reusable["history"]): string | undefined {
  if (which === undefined) return undefined;
  const changes = history.filter(({ stands, entry }) => stands && entry.after.length > 0);
  const found = changes.findLast(({ number, entry }) => (which === true ? !entry.undo : number === which));
  if (found) return found.id;
  throw new Refusal(`This comment has no change ${which === true ? "" : `${which} `}to take back.`);
}

function checked({ part: named, points }: Deduction, suite: Suite): Deduction {
  const { manual = [], marking } = suite;
  const parts = [...suite.parts, ...manual];
  if (points === 0) return { points };
  const part = parts.find(({ id }) => id === named);
  if (!part && named !== undefined && named !== "style") {
    throw new Refusal(`There is no part ${named}. Deduct from style, or from ${parts.map(({ id }) => id).join(", ")}.`);
  }
  const most = part ? part.points : marking.maxStyleCost;
  if (points > 0 && points <= most && sumPoints([points]) === points) return { part: part?.id, points };
  const limit = part ? `${part.id} is worth ${most}` : `Style costs at most ${most}`;
  throw new Refusal(
    `${limit}, so a comment cannot take ${points} off it. Give 0 to ${most}, with at most two decimals.`,
  );
}

function isSame(one: Deduction | undefined, other: Deduction | undefined): boolean {
  return one?.part === other?.part && one?.points === other?.points;
}
