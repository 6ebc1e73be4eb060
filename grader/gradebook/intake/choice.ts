// What a TA is told of the file that was chosen in an attempt, and when that holds the mark.
import { readFileSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { byClaim, chooseFile, type Chosen, isNamedAs, mayBeCode } from "../../core/choose-file.ts";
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
  const other = otherWork(files, brief, read, !chosen);
  // The starter beside the real work must not earn a 0.
  if (other && !(chosen && chosen.file !== other && chosen.by !== "ending" && isBegun(read(chosen.file), brief))) {
    return { file: isNotebook(other.name) ? { ...other, problem: notebookProblem(brief) } : other };
  }
  const choice = chosen && explained(chosen, brief);
  if (choice && other)
    choice.note ??= `${choice.file.name} was graded, and not ${other.name}, which may hold work too.`;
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

/** A notebook or a file in another language that holds the work. With `orAny`, failing that, any such file. */
function otherWork(
  files: StoredFile[],
  brief: Brief,
  read: (file: StoredFile) => string,
  orAny: boolean,
): StoredFile | undefined {
  // Any but a .txt file is told by its name, and need not be read.
  const others = files.filter((file) => isOtherWork(file.name, /\.txt$/i.test(file.name) ? read(file) : "", brief));
  return others.find((file) => holdsWork(file.name, read(file), brief)) ?? (orAny ? others[0] : undefined);
}

/** Whether it differs from the starter in more than its comments. */
function isBegun(text: string, { file, starter, earlierStarters }: Brief): boolean {
  const { isComment } = languageOf(file).notation;
  const code = (source: string): string =>
    source
      .split("\n")
      .filter((line) => !isComment(line))
      .join("")
      .replace(/\s/g, "");
  return code(text) !== "" && ![starter, ...earlierStarters].map(code).includes(code(text));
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
