// The parts that a TA marks, and the written answers that they ask for.
import { ownerOf, shortName } from "../../core/model/analysis.ts";
import type { Brief, ManualPart } from "../../core/model/suite.ts";
import { wantedNames } from "../../core/model/wanted-files.ts";
import { isSourceFile, type LanguageEntry } from "../../languages/languages.ts";
import type { Code } from "../fixtures/code.ts";
import { codeFilesIn } from "../fixtures/file-names.ts";
import { AssignmentFiles } from "../fixtures/files.ts";
import { inPoints } from "../fixtures/marking.ts";
import { type Problems, suggest } from "../fixtures/problems.ts";
import type { ManualPlan, Plan } from "../fixtures/read-plan.ts";
import { leftToWrite } from "./coverage.ts";

/** Each has a digit for its key in the review page. */
const MOST_LEVELS = 9;

const isAllManual = ({ parts, manual }: Plan): boolean => parts.length === 0 && manual.length > 0;

/** An assignment that is all marked by hand needs no starter and no reference. */
export function withOptionalCode(files: AssignmentFiles, plan: Plan, entry: LanguageEntry): AssignmentFiles {
  if (!isAllManual(plan)) return files;
  const added = codeFilesIn(files.name, plan, entry).flatMap((name) => {
    const both = [files.get("starter", name), files.get("reference", name)];
    return both.filter(({ text }) => text === undefined).map(({ file }) => ({ file, text: both[0].text ?? "" }));
  });
  return new AssignmentFiles(files.name, [...files.all, ...added]);
}

/** The parts, and the brief with what they add to it. */
export function manualParts(
  files: AssignmentFiles,
  plan: Plan,
  code: Code,
  brief: Brief,
  problems: Problems,
): { manual?: ManualPart[]; brief: Brief } {
  if (plan.manual.length === 0) return { brief };
  const manual = plan.manual.map((part) => partOf(part, code, brief, problems));
  const written = new Set(manual.flatMap(({ file }) => (file && !isSourceFile(file) ? file : [])));
  const answers = [...written].map((file) => {
    return { file, starter: files.get("starter", file).text ?? "", earlierStarters: [] };
  });
  for (const { file, at } of plan.manual) {
    if (file && Object.hasOwn(brief.providedFiles ?? {}, file))
      problems.add(at("file"), `${file} is provided, so students do not hand it in. Choose another name.`);
  }
  // What is not required is provided code, which students may not change.
  const toWrite = isAllManual(plan) ? leftToWrite(code) : [];
  const unchecked = isAllManual(plan) && toWrite.length === 0 ? code.callables : toWrite;
  const covered = [...manual.flatMap(({ covers = [] }) => covers), ...unchecked.map(({ name }) => name)];
  const namesCode = plan.file ?? plan.files ?? manual.find(({ file }) => file && isSourceFile(file));
  const hasCode = !isAllManual(plan) || namesCode || files.get("starter", brief.file).text !== undefined;
  return {
    manual,
    brief: {
      ...brief,
      required: [...new Set([...brief.required, ...covered])],
      ...(answers.length > 0 && { answers }),
      ...(!hasCode && { noCode: true, rules: [] }),
    },
  };
}

function partOf(part: ManualPlan, { callables }: Code, brief: Brief, problems: Problems): ManualPart {
  const { id, points, at } = part;
  const covered = part.covers.flatMap((typed) => {
    const found = callables.filter(
      ({ name, kind }) => kind !== "class" && [name, shortName(name), ownerOf(name)].includes(typed),
    );
    const known = callables.map(({ name }) => shortName(name));
    if (found.length === 0) problems.add(at("covers"), `The starter has no "${typed}". ${suggest(typed, known)}`);
    return found;
  });
  const homes = [...new Set(covered.map(({ file }) => file))];
  const file = part.file ?? (homes.length === 1 && brief.otherFiles ? homes[0] : undefined);
  if (file && isSourceFile(file) && !wantedNames(brief).includes(file))
    problems.add(at("file"), `Students do not hand in ${file}. ${suggest(file, wantedNames(brief))}`);
  const covers = covered.map(({ name }) => name);
  return { id, points, levels: levelsOf(part, problems), ...(file && { file }), ...(covers.length > 0 && { covers }) };
}

function levelsOf({ id, points: outOf, levels, at }: ManualPlan, problems: Problems): ManualPart["levels"] {
  const all = Object.entries(levels).map(([name, worth]) => ({
    name: name.trim(),
    points: inPoints(worth, { outOf }),
  }));
  for (const [index, { name, points }] of all.entries()) {
    const wrong = [
      points > outOf && `${id} is worth ${outOf}, so "${name}" cannot give ${points}. Mend either.`,
      /^[-+.,\d]*$/.test(name) && `"${name}" would be taken for points. Give the level a name in words.`,
      all.slice(0, index).some((other) => other.name.toLowerCase() === name.toLowerCase()) &&
        `${id} has two levels called "${name}". Rename one.`,
      index === MOST_LEVELS && `A part has at most ${MOST_LEVELS} levels. Split ${id}, or mark it by points.`,
    ];
    for (const message of wrong) if (message) problems.add(at("levels", name), message);
  }
  return all.sort((a, b) => b.points - a.points);
}
