// What a TA is told of the files that were chosen in an attempt, and when that holds the mark.
import { readFileSync, statSync } from "node:fs";
import { join, parse, posix } from "node:path";
import { baseOf, byClaim, type Chosen, isNamedAs, mayBeCode, squeeze } from "../../core/choose-file.ts";
import { briefsByFile, chooseFiles, type ChosenFiles, isOneFileOfFunctions } from "../../core/choose-files.ts";
import { digest } from "../../core/text/digest.ts";
import { textOf } from "../../core/text/read-source.ts";
import type { Brief, Suite } from "../../core/model/suite.ts";
import { wantedNames } from "../../core/model/wanted-files.ts";
import { languageOf } from "../../languages/languages.ts";
import { holdsWork, isNotebook, isOtherWork, notebookProblem } from "../../languages/other-work.ts";
import { isArchive, isOtherArchive } from "./file-names.ts";
import type { Attempt, StoredFile } from "../store/attempts.ts";
import { listed, unique } from "../lists.ts";
import { chooseAnswers, isNamedAnswer } from "../../core/choose-answers.ts";

export interface Choice {
  file: StoredFile;
  /** Only its ending suggests that it is the work. */
  isGuess?: boolean;
  /** It is a guess at a program or at tests, which have no names to go by. Only earning points shows it to be right. */
  isUnproven?: boolean;
  /** It is still the starter. This is not told where one file of functions is asked for. */
  isUntouched?: boolean;
  /** A TA made the choice. */
  isChosen?: boolean;
  note?: string;
  /** Another file has as good a claim, or may have, so the mark must wait for a TA. */
  doubt?: string;
}

export interface Choices {
  /** By the wanted name. A file has a `problem` if it cannot be read. */
  choices: Map<string, Choice>;
  /** The files beside those that may be work, though nothing shows which file of the assignment's they are. */
  spare: ChosenFiles<StoredFile>["spare"];
}

const NOT_OPENED = "is a kind of archive that is not opened (zip, tar and tar.gz are)";
const EMPTY = digest("");

/** Which of an attempt's files is the student's work, for each file that is asked for. */
export function choicesIn(attempt: Attempt, suite: Suite): Choices {
  const { brief } = suite;
  const code = { ...attempt, files: attempt.files.filter((file) => !isNamedAnswer(file, brief)) };
  const { choices, spare } = brief.noCode ? { choices: new Map(), spare: [] } : codeChoicesIn(code, suite);
  const taken = [...choices.values()].filter(({ file }) => !file.problem).map(({ file }) => file.path);
  const rest = attempt.files.filter(({ path }) => !taken.includes(path));
  const read = (file: StoredFile): string | undefined =>
    file.hash === EMPTY ? "" : textIn(attempt, file, suite) || undefined;
  for (const [wanted, { others, ...answer }] of chooseAnswers(rest, brief, read)) {
    const rivals = unique(others.filter(({ hash }) => hash !== answer.file.hash).map(({ path }) => path));
    const note = rivals.length > 0 ? `The same upload also has ${listed(rivals, 5)}.` : undefined;
    choices.set(wanted, { ...answer, note });
  }
  return { choices, spare };
}

function codeChoicesIn(attempt: Attempt, suite: Suite): Choices {
  const { brief } = suite;
  const { traits } = languageOf(brief.file);
  const isAlone = isOneFileOfFunctions(brief);
  const unread = attempt.files
    .map((file) => (isOtherArchive(file.name) ? { ...file, problem: file.problem ?? NOT_OPENED } : file))
    // What a tool built, such as a kit's engine, is often too large, and is nobody's work.
    .filter(({ name, problem }) => problem && !traits.built.test(name));
  const fallbacks = unread.filter(({ name }) => mayBeCode(name, traits) || holdsFiles(name)).sort(byClaim(brief.file));
  const alias = attempt.sender.lms === "plain" ? attempt.sender.id : undefined;
  const read = (file: StoredFile): string => textIn(attempt, file, suite);
  const files = attempt.files.filter((file) => !isStaffs(file, suite, read));
  const { chosen, spare } = chooseFiles(files, { brief, traits, read, alias, fallback: fallbacks[0] });
  const taken = [...chosen.values()].map(({ file }) => file);
  const isFree = ({ path }: StoredFile): boolean => isAlone || taken.every((file) => file.path !== path);

  const choices = new Map<string, Choice>();
  for (const whole of briefsByFile(brief, traits)) {
    const own = { ...whole, file: baseOf(whole.file) };
    const found = chosen.get(whole.file);
    // What could not be read may be this file, or may hold it.
    const fallback = isAlone ? undefined : fallbacks.find(isFree);
    const choice = choiceOf(found, files.filter(isFree), own, read) ?? (fallback && { file: fallback });
    if (!choice) continue;
    if (!isAlone && choice.file !== found?.file) choice.isGuess = true;
    else if (!isAlone) choice.isUntouched = isUntouched(choice.file, read(choice.file), own);
    choices.set(whole.file, choice.file === found?.file ? besideUnread(choice, unread.filter(isFree), own) : choice);
  }
  // The rest of a whole kit is in other folders.
  const folders = taken.map(({ path }) => posix.dirname(path));
  const isBeside = ({ path }: StoredFile): boolean => taken.length === 0 || folders.includes(posix.dirname(path));
  return { choices, spare: spare.filter(({ file }) => isBeside(file)) };
}

/** A student may have written their own tests into the staff's file, so then only an unchanged copy is the staff's. */
function isStaffs(
  file: StoredFile,
  { brief, standIns = {}, testFiles = [] }: Suite,
  read: (file: StoredFile) => string,
): boolean {
  if (Object.hasOwn(standIns, parse(file.name).name)) return true;
  const staffs = testFiles.find(({ name }) => baseOf(name) === file.name);
  if (!staffs || wantedNames(brief).map(baseOf).includes(file.name)) return false;
  return !brief.studentTests || squeeze(read(file)) === squeeze(staffs.text);
}

function choiceOf(
  chosen: Chosen<StoredFile> | undefined,
  files: StoredFile[],
  brief: Brief,
  read: (file: StoredFile) => string,
): Choice | undefined {
  const other = otherWork(files, brief, read, !chosen || brief.required.length === 0);
  // The starter beside the real work must not earn a 0.
  if (other && !(chosen && chosen.file !== other && chosen.by !== "ending" && isBegun(read(chosen.file), brief))) {
    return { file: isNotebook(other.name) ? { ...other, problem: notebookProblem(brief) } : { ...other } };
  }
  const choice = chosen && explained(chosen, brief);
  if (choice && other)
    choice.note ??= `${choice.file.name} was graded, and not ${other.name}, which may hold work too.`;
  return choice;
}

/** The choice, with a word on the files that were not read. */
function besideUnread(choice: Choice, unread: StoredFile[], brief: Brief): Choice {
  const isOnly = wantedNames(brief).length === 1;
  // Canvas's earlier attachments were replaced by the one that is graded, unless several go together.
  const beside = unread.filter(({ serial = 0 }) => !isOnly || serial >= (choice.file.serial ?? 0));
  if (choice.file.problem || beside.length === 0) return choice;
  const causes = listed(unique(beside.map(({ name, problem }) => `${name} ${problem}`)), 3);
  const remark = `${isOnly ? `${choice.file.name} was graded, but not` : "Not"} all of the upload was read: ${causes}.`;
  const mayBeBetter = ({ name }: StoredFile): boolean => holdsFiles(name) || isNamedAs(name, brief.file);
  const kind = beside.some(mayBeBetter) ? "doubt" : "note";
  return { ...choice, [kind]: choice[kind] ? `${choice[kind]} ${remark}` : remark };
}

/** An empty file is a slip, and no starter, unless it was given out empty. */
function isUntouched({ hash }: StoredFile, text: string, brief: Brief): boolean {
  if (text.trim() === "") return hash === EMPTY && brief.starter.trim() === "";
  return [brief.starter, ...brief.earlierStarters].map(squeeze).includes(squeeze(text));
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

function explained({ file, by, rivals }: Chosen<StoredFile>, { file: wanted, required }: Brief): Choice {
  const misnamed = `The file is named ${file.name}, not ${wanted}. It was graded all the same.`;
  if (by === "ending") {
    if (required.length === 0) return { file, isGuess: true, isUnproven: true, note: misnamed };
    const doubt = `${file.name} was graded in place of ${wanted}, but has few of its functions. It may be the wrong file.`;
    return { file, isGuess: true, doubt };
  }
  if (rivals.length === 0) return by === "content" ? { file, note: misnamed } : { file };
  const others = listed(unique(rivals.map(({ path }) => path)));
  const note = `${file.path} was graded, but the same upload has ${others}. You can choose another (f in review, or adjust --file).`;
  if (by === "content" || byClaim(wanted)(file, rivals[0]) === 0) return { file, doubt: note };
  return (file.serial ?? 0) > (rivals[0].serial ?? 0) ? { file } : { file, note };
}

/** The text of a file, or none if it is damaged or too large to grade. */
export function textIn(attempt: Attempt, file: StoredFile, { limits }: Suite): string {
  if (file.problem) return "";
  const path = join(attempt.folder, file.path);
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? Infinity;
  return size > limits.fileKB * 1024 ? "" : textOf(readFileSync(path));
}
