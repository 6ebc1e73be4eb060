// What a TA is told of the file that was chosen in an attempt, and when that holds the mark.
import { readFileSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { byClaim, chooseFile, type Chosen, isNamedAs, isStarter, mayBeCode } from "../../core/choose-file.ts";
import { textOf } from "../../core/text/read-source.ts";
import type { Brief, Suite } from "../../core/model/suite.ts";
import { languageOf } from "../../languages/languages.ts";
import { holdsWork, isNotebook, isOtherWork, notebookProblem } from "../../languages/other-work.ts";
import { isArchive, isOtherArchive } from "./file-names.ts";
import type { Attempt, StoredFile } from "../store/attempts.ts";
import { listed, unique } from "../lists.ts";

export interface Choice {
  file: StoredFile;
  /** Only its ending suggests that it is the work. */
  isGuess?: boolean;
  note?: string;
  /** Another file has as good a claim, or may have, so the mark must wait for a TA. */
  doubt?: string;
}

const NOT_OPENED = "is a kind of archive that is not opened (zip, tar and tar.gz are)";

/** The file in an attempt that is the student's work, if it has one. It has a `problem` if it cannot be read. */
export function choiceIn(attempt: Attempt, suite: Suite): Choice | undefined {
  const { brief } = suite;
  const { traits } = languageOf(brief.file);
  const unread = attempt.files
    .map((file) => (isOtherArchive(file.name) ? { ...file, problem: file.problem ?? NOT_OPENED } : file))
    // What a tool built, such as a kit's engine, is often too large, and is nobody's work.
    .filter(({ name, problem }) => problem && !traits.built.test(name));
  const [fallback] = unread.filter(({ name }) => mayBeCode(name, traits) || holdsFiles(name)).sort(byClaim(brief.file));
  const alias = attempt.sender.lms === "plain" ? attempt.sender.id : undefined;
  const read = (file: StoredFile): string => textIn(attempt, file, suite);
  const files = attempt.files.filter(({ name }) => !Object.hasOwn(suite.standIns ?? {}, parse(name).name));
  const chosen = chooseFile(files, { brief, traits, read, alias, fallback });
  const other = otherWork(files, chosen, brief, read);
  if (other) return other;
  const choice = chosen && explained(chosen, brief);
  if (!choice || choice.file.problem) return choice;

  // Canvas's earlier attachments were replaced by the one that is graded.
  const beside = unread.filter(({ serial = 0 }) => serial >= (choice.file.serial ?? 0));
  if (beside.length === 0) return choice;
  const causes = listed(unique(beside.map(({ name, problem }) => `${name} ${problem}`)), 3);
  const remark = `${choice.file.name} was graded, but not all of the upload was read: ${causes}.`;
  const mayBeBetter = ({ name }: StoredFile): boolean => holdsFiles(name) || isNamedAs(name, brief.file);
  const kind = beside.some(mayBeBetter) ? "doubt" : "note";
  return { ...choice, [kind]: choice[kind] ? `${choice[kind]} ${remark}` : remark };
}

/** A notebook or a file in another language, where what was chosen is no work: the starter beside it must not earn a 0. */
function otherWork(
  files: StoredFile[],
  chosen: Chosen<StoredFile> | undefined,
  brief: Brief,
  read: (file: StoredFile) => string,
): Choice | undefined {
  // Any other file is told by its name, and need not be read.
  const others = files.filter((file) => isOtherWork(file.name, /\.txt$/i.test(file.name) ? read(file) : "", brief));
  if (others.length === 0) return undefined;
  const isWorked =
    chosen && chosen.by !== "ending" && !others.includes(chosen.file) && !isStarter(read(chosen.file), brief);
  if (isWorked) return undefined;
  const file = others.find((each) => holdsWork(each.name, read(each), brief)) ?? (chosen ? undefined : others[0]);
  if (!file) return undefined;
  return { file: isNotebook(file.name) ? { ...file, problem: notebookProblem(brief) } : file };
}

/** An archive, or a folder that could not be opened. */
function holdsFiles(name: string): boolean {
  return isArchive(name) || name.endsWith("/");
}

function explained({ file, by, rivals }: Chosen<StoredFile>, { file: wanted }: Brief): Choice {
  if (by === "ending") {
    const doubt = `${file.name} was graded in place of ${wanted}, but has few of its functions. It may be the wrong file.`;
    return { file, isGuess: true, doubt };
  }
  if (rivals.length === 0) {
    if (by !== "content") return { file };
    return { file, note: `The file is named ${file.name}, not ${wanted}. It was graded all the same.` };
  }
  const others = listed(unique(rivals.map(({ path }) => path)));
  const note = `${file.path} was graded, but the same upload has ${others}. You can choose another (f in review, or adjust --file).`;
  if (by === "content" || byClaim(wanted)(file, rivals[0]) === 0) return { file, doubt: note };
  return (file.serial ?? 0) > (rivals[0].serial ?? 0) ? { file } : { file, note };
}

/** The text of a file, or none if it is damaged or too large to grade. */
function textIn(attempt: Attempt, file: StoredFile, { limits }: Suite): string {
  if (file.problem) return "";
  const path = join(attempt.folder, file.path);
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? Infinity;
  return size > limits.fileKB * 1024 ? "" : textOf(readFileSync(path));
}
