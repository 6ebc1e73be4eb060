import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ownerOf } from "../../core/model/analysis.ts";
import { textOf } from "../../core/model/read-source.ts";
import type { Brief, Suite } from "../../core/model/suite.ts";
import { digest } from "../../core/model/digest.ts";
import { copyNumber, isArchive, isNamedAs, isOtherArchive, mayBeCode } from "./file-names.ts";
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

/** What is kept of a file's text, so that an upload of many files takes little memory. */
interface Content {
  hash: string;
  isStarter: boolean;
  declaresMost: boolean;
}

const NOT_OPENED = "is a kind of archive that is not opened (zip, tar and tar.gz are)";

/** The file in an attempt that is the student's work, if it has one. It has a `problem` if it cannot be read. */
export function chooseFile(attempt: Attempt, suite: Suite): Choice | undefined {
  const unread = attempt.files
    .map((file) => (isOtherArchive(file.name) ? { ...file, problem: file.problem ?? NOT_OPENED } : file))
    // Built JavaScript, as in every kit, is often too large, and is nobody's work.
    .filter(({ name, problem }) => problem && !/\.[cm]?js$/i.test(name));
  const [mayBeWork] = unread.filter(({ name }) => mayBeCode(name) || holdsFiles(name)).sort(byClaim);
  const choice = chooseByContent(attempt, suite, mayBeWork);
  if (!choice || choice.file.problem) return choice;

  // Canvas's earlier attachments were replaced by the one that is graded.
  const beside = unread.filter(({ serial = 0 }) => serial >= (choice.file.serial ?? 0));
  if (beside.length === 0) return choice;
  const causes = listed(unique(beside.map(({ name, problem }) => `${name} ${problem}`)), 3);
  const remark = `${choice.file.name} was graded, but not all of the upload was read: ${causes}.`;
  const mayBeBetter = ({ name }: StoredFile): boolean => holdsFiles(name) || isNamedAs(name, suite.brief.file);
  const kind = beside.some(mayBeBetter) ? "doubt" : "note";
  return { ...choice, [kind]: choice[kind] ? `${choice[kind]} ${remark}` : remark };
}

/** An archive, or a folder that could not be opened. */
function holdsFiles(name: string): boolean {
  return isArchive(name) || name.endsWith("/");
}

/** `unread` is taken where none of the files that can be read has work in it. */
function chooseByContent(attempt: Attempt, suite: Suite, unread: StoredFile | undefined): Choice | undefined {
  const { brief } = suite;
  const ownName = `${attempt.sender.id}.ts`;
  const isNamed = ({ name }: StoredFile): boolean =>
    isNamedAs(name, brief.file) || (attempt.sender.lms === "plain" && isNamedAs(name, ownName));
  const code = attempt.files.filter(({ name }) => mayBeCode(name));
  const named = code.filter(isNamed);
  // An attempt nearly always has one such file, and then nothing need be read.
  if (named.length === 1 && code.length === 1 && !unread) return { file: named[0] };

  const starters = [brief.starter, ...brief.earlierStarters].map(squeeze);
  const summarise = (text: string): Content => ({
    hash: digest(text),
    isStarter: starters.includes(squeeze(text)),
    declaresMost: declaresMost(text, brief),
  });
  const contents = new Map(code.map((file) => [file, summarise(textIn(attempt, file, suite))]));
  const misnamed = code.filter((file) => !isNamed(file) && contents.get(file)!.declaresMost);
  const typed = misnamed.filter(({ name }) => /\.ts$/i.test(name));

  // A kit that is handed in whole may hold the untouched starter beside the work.
  const worked = [named, typed, misnamed].map((files) => files.filter((file) => !contents.get(file)!.isStarter));
  if (unread && worked.flat().length === 0) return { file: unread };
  const best = [...worked, named, misnamed].find((files) => files.length > 0)?.sort(byClaim);
  if (!best) return guess(code, brief);

  const [file] = best;
  const rivals = best.filter((other) => contents.get(other)!.hash !== contents.get(file)!.hash);
  if (rivals.length === 0) return { file, note: isNamed(file) ? undefined : misnamedNote(file, brief) };
  const others = listed(unique(rivals.map(({ path }) => path)));
  const note = `${file.path} was graded, but the same upload has ${others}. You can choose another (f in review, or adjust --file).`;
  if (!isNamed(file) || byClaim(file, rivals[0]) === 0) return { file, doubt: note };
  return (file.serial ?? 0) > (rivals[0].serial ?? 0) ? { file } : { file, note };
}

/** The latest attachment first, then the one nearest the top, then the latest copy. */
function byClaim(a: StoredFile, b: StoredFile): number {
  const depth = ({ path }: StoredFile): number => path.split("/").length;
  const isText = ({ name }: StoredFile): number => Number(/\.txt$/i.test(name));
  return (
    (b.serial ?? 0) - (a.serial ?? 0) ||
    depth(a) - depth(b) ||
    isText(a) - isText(b) ||
    copyNumber(b.name) - copyNumber(a.name)
  );
}

function guess(code: StoredFile[], brief: Brief): Choice | undefined {
  const [file, another] = code.filter(({ name }) => /\.ts$/i.test(name));
  if (!file || another) return undefined;
  const doubt = `${file.name} was graded in place of ${brief.file}, but has few of its functions. It may be the wrong file.`;
  return { file, isGuess: true, doubt };
}

function misnamedNote({ name }: StoredFile, brief: Brief): string {
  return `The file is named ${name}, not ${brief.file}. It was graded all the same.`;
}

/** Whether a text declares at least half of what the assignment asks for. */
export function declaresMost(text: string, { required }: Brief): boolean {
  const declared = new Set(
    [...text.matchAll(/\b(?:function|class|const|let|var)\s+([\w$]+)/g)].map(([, name]) => name),
  );
  const wanted = unique(required.map(ownerOf));
  return wanted.filter((name) => declared.has(name)).length * 2 >= wanted.length;
}

/** The text of a file, or none if it is damaged or too large to grade. */
function textIn(attempt: Attempt, file: StoredFile, { limits }: Suite): string {
  if (file.problem) return "";
  const path = join(attempt.folder, file.path);
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? Infinity;
  return size > limits.fileKB * 1024 ? "" : textOf(readFileSync(path));
}

function squeeze(text: string): string {
  return text.replace(/[\s\uFFFD]/g, "");
}
