import type { Ruling } from "../../model/decision.ts";
import { DozenError } from "../../model/errors.ts";
import type { Suite } from "../../model/suite.ts";
import type { Case } from "../publishing/assess.ts";
import type { Class } from "../students/class.ts";
import { readDeadline } from "../students/deadline.ts";
import { findOwner } from "./find-student.ts";
import { listed, unique } from "../lists.ts";

/** Refuses a ruling that no student could be given. */
export function checkRuling(ruling: Ruling, { classFile }: Class, { parts, marking }: Suite): void {
  const { why, ...rest } = ruling;
  if (why.trim() === "") throw new DozenError("A decision needs a reason. Give one with --why.");
  const isGiven = (value: unknown): boolean =>
    typeof value === "object" ? Object.keys(value!).length > 0 : value !== undefined && value !== "";
  if (!Object.values(rest).some(isGiven)) {
    throw new DozenError("There is nothing to record. Give a decision, such as --part, --due, --comment or --ok.");
  }
  for (const [id, points] of Object.entries(ruling.parts ?? {})) {
    const part = parts.find((each) => each.id === id);
    if (!part)
      throw new DozenError(`There is no part ${id}. The parts are ${parts.map((each) => each.id).join(", ")}.`);
    if (!(points >= 0 && points <= part.points)) {
      throw new DozenError(`${id} is worth ${part.points}, so it cannot get ${points}. Give 0 to ${part.points}.`);
    }
  }
  const { style = 0, waive = [], charge = [] } = ruling;
  if (!(style <= 0 && style >= -marking.maxStyleCost)) {
    throw new DozenError(`The style mark cannot be ${style}. Give 0 to -${marking.maxStyleCost}.`);
  }
  const off = [...waive, ...charge].find((rule) => !(rule in marking.costs));
  if (off) throw new DozenError(`This assignment has no rule ${off}. It has ${Object.keys(marking.costs).join(", ")}.`);
  const both = waive.find((rule) => charge.includes(rule));
  if (both) throw new DozenError(`${both} cannot be both waived and charged. Choose one.`);
  if (ruling.due !== undefined) readDeadline(ruling.due, classFile.options.timezone);
}

/** A ruling with the roster id and the file spelt in full. */
export function spellOut(ruling: Ruling, studentCase: Case, theClass: Class): Ruling {
  return {
    ...ruling,
    is: ruling.is === undefined ? undefined : findOwner(ruling.is, studentCase, theClass),
    file: ruling.file === undefined ? undefined : filePath(ruling.file, studentCase),
  };
}

export function filesOf({ key, files }: Case["student"]["attempts"][number]): string[] {
  return files.map(({ path }) => `${key}/${path}`);
}

function filePath(wanted: string, { student }: Case): string {
  const all = student.attempts.flatMap(filesOf);
  const typed = `/${wanted.normalize().replaceAll("\\", "/")}`;
  const found = unique(all.filter((path) => `/${path}`.endsWith(typed) || typed.endsWith(`/${path}`)));
  if (found.length === 1) return found[0];
  const cause = found.length > 1 ? "several files" : "no file";
  throw new DozenError(
    `${student.id} has ${cause} named ${wanted}. Choose from: ${listed(found.length > 1 ? found : all, 20)}.`,
  );
}
