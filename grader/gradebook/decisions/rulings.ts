import type { Ruling } from "../../core/model/decision.ts";
import { Refusal } from "../../core/model/errors.ts";
import type { Suite } from "../../core/model/suite.ts";
import { handedNames } from "../../core/model/wanted-files.ts";
import type { ClassFile } from "../store/class-file.ts";
import { readDeadline } from "../students/deadline.ts";
import { levelNamed } from "../../core/marking/hand-marks.ts";

/** Refuses a ruling that no student could be given. */
export function checkRuling(ruling: Ruling, { options }: ClassFile, suite: Suite): void {
  const { manual = [], marking, brief } = suite;
  const parts = [...suite.parts, ...manual];
  const { why, only, ...rest } = ruling;
  if (why.trim() === "") throw new Refusal("A decision needs a reason.", "Give one with --why.");
  const isGiven = (value: unknown): boolean =>
    typeof value === "object" ? Object.keys(value!).length > 0 : value !== undefined && value !== "";
  const given = Object.keys(rest).filter((key) => isGiven(rest[key as keyof typeof rest]));
  if (given.length === 0) {
    throw new Refusal("There is nothing to record.", "Give a decision, such as --part, --due, --comment or --ok.");
  }
  if (only && ruling.is !== undefined) {
    throw new Refusal("Whose work it is holds for their whole group, so it cannot be said for one member only.");
  }
  if (ruling.undo !== undefined && given.length > 1) {
    throw new Refusal("An undo cannot go with another decision. Undo first, and then decide.");
  }
  if (
    ruling.edit !== undefined &&
    (ruling.comment === undefined || given.some((key) => !/^(edit|comment)$/.test(key)))
  ) {
    throw new Refusal("An edit takes the comment's new words, and nothing else.", 'Give --comment "" to remove it.');
  }
  if (ruling.at && !ruling.comment?.trim() && ruling.use === undefined) {
    throw new Refusal("A comment on a line needs words.", "Give them with --comment, or give --use.");
  }
  const unknown = Object.keys({ ...ruling.parts, ...ruling.levels }).find((id) =>
    parts.every((part) => part.id !== id),
  );
  if (unknown !== undefined)
    throw new Refusal(`There is no part ${unknown}. The parts are ${parts.map(({ id }) => id).join(", ")}.`);
  for (const [id, points] of Object.entries(ruling.parts ?? {})) {
    const part = parts.find((each) => each.id === id)!;
    if (!(points >= 0 && points <= part.points)) {
      throw new Refusal(`${id} is worth ${part.points}, so it cannot get ${points}. Give 0 to ${part.points}.`);
    }
  }
  for (const [id, typed] of Object.entries(ruling.levels ?? {})) {
    const part = manual.find((each) => each.id === id);
    if (!part?.levels.length) {
      throw new Refusal(`${id} needs a number with at most two decimals, such as 0 or 1.5, not "${typed}".`);
    }
    const names = part.levels.map(({ name }) => name).join(", ");
    if (!levelNamed(typed, part))
      throw new Refusal(`${id} has no level "${typed}". Give its points, or one of: ${names}.`);
    if (Object.hasOwn(ruling.parts ?? {}, id)) throw new Refusal(`${id} is given both points and a level. Give one.`);
  }
  const { style = 0, waive = [], charge = [] } = ruling;
  if (!(style <= 0 && style >= -marking.maxStyleCost)) {
    throw new Refusal(`The style mark cannot be ${style}. Give 0 to -${marking.maxStyleCost}.`);
  }
  const off = [...waive, ...charge].find((rule) => !(rule in marking.costs));
  if (off) throw new Refusal(`This assignment has no rule ${off}. It has ${Object.keys(marking.costs).join(", ")}.`);
  const both = waive.find((rule) => charge.includes(rule));
  if (both) throw new Refusal(`${both} cannot be both waived and charged. Choose one.`);
  if (ruling.as !== undefined && ruling.file === undefined) throw new Refusal("--as goes with --file. Give both.");
  if (ruling.as !== undefined && !handedNames(brief).includes(ruling.as)) {
    throw new Refusal(`This assignment has no file ${ruling.as}. It has ${handedNames(brief).join(", ")}.`);
  }
  if (ruling.due !== undefined) readDeadline(ruling.due, options.timezone);
}
