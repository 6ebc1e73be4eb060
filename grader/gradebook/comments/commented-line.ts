import type { Decision } from "../../core/model/decision.ts";
import { Refusal } from "../../core/model/errors.ts";
import type { Place } from "../../core/model/place.ts";
import { answersIn, filesIn, type ShownFile } from "../../core/model/shown-files.ts";
import type { Suite } from "../../core/model/suite.ts";
import { anchorAt } from "../../core/text/anchors.ts";
import { count, list } from "../../core/text/words.ts";
import type { Assessment } from "../publishing/assess.ts";
import { submittedTexts } from "../students/submission.ts";

/** The line that a TA names, in the code that the review page shows of this student, and how to know it again. */
export function commentedLine(
  { file: typed, line }: Place,
  { result, row, counted }: Assessment,
  suite: Suite,
): Pick<Decision, "at" | "anchor"> {
  const code = filesIn(filesIn(result).length > 0 ? result : submittedTexts(counted, suite));
  const files = [...code, ...answersIn(result)];
  if (files.length === 0) throw new Refusal(`${row.name} has no code to comment on.`, "Leave out --line.");
  const wantedName = ({ file = suite.brief.file }: ShownFile): string => file;
  const isTyped = (name: string): boolean => name.toLowerCase() === (typed ?? suite.brief.file).toLowerCase();
  const found = files.find((each) => isTyped(wantedName(each))) ?? files.find(({ name }) => isTyped(name));
  if (!found) {
    const has = list(files.map(wantedName));
    throw new Refusal(`${row.name} has no ${typed ?? suite.brief.file} that counts. They have ${has}.`);
  }
  const length = found.text.trimEnd().split("\n").length;
  if (!Number.isInteger(line) || line < 1 || line > length) {
    throw new Refusal(`${row.name}'s ${found.name} has ${count(length, "line")}, so there is no line ${line}.`);
  }
  return { at: { file: found.file, line }, anchor: anchorAt(found.text, line) };
}
