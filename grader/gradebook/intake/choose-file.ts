import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ownerOf } from "../../model/analysis.ts";
import { textOf } from "../../engine/read-source.ts";
import type { Brief, Suite } from "../../model/suite.ts";
import { copyNumber, isNamedAs, mayBeCode } from "./file-names.ts";
import type { Attempt, StoredFile } from "../store/attempts.ts";
import { listed, unique } from "../lists.ts";

export interface Choice {
  file: StoredFile;
  /** Only its ending suggests that it is the work. */
  isGuess?: boolean;
  note?: string;
  /** Another file has as good a claim, so the mark must wait for a TA. */
  doubt?: string;
}

/** The file in an attempt that is the student's work, if it has one. */
export function chooseFile(attempt: Attempt, suite: Suite): Choice | undefined {
  const { brief } = suite;
  const ownName = `${attempt.sender.id}.ts`;
  const isNamed = ({ name }: StoredFile): boolean =>
    isNamedAs(name, brief.file) || (attempt.sender.lms === "plain" && isNamedAs(name, ownName));
  const code = attempt.files.filter(({ name }) => mayBeCode(name));
  const named = code.filter(isNamed);
  // An attempt nearly always has one such file, and then nothing need be read.
  if (named.length === 1 && code.length === 1) return { file: named[0] };

  const texts = new Map(code.map((file) => [file, textIn(attempt, file, suite)]));
  const isStarter = (file: StoredFile): boolean =>
    [brief.starter, ...brief.earlierStarters].some((starter) => squeeze(starter) === squeeze(texts.get(file)!));
  const misnamed = code.filter((file) => !isNamed(file) && declaresMost(texts.get(file)!, brief));
  const typed = misnamed.filter(({ name }) => /\.ts$/i.test(name));
  const damaged = attempt.files.filter(({ name, problem }) => problem && /\.zip$/i.test(name));

  // A kit that is handed in whole may hold the untouched starter beside the work.
  const worked = [named, typed, misnamed].map((files) => files.filter((file) => !isStarter(file)));
  const best = [...worked, named, misnamed].find((files) => files.length > 0)?.sort(byClaim);
  if (!best) return damaged.length > 0 ? { file: damaged[0] } : guess(code, brief);

  const [file] = best;
  const rivals = best.filter((other) => texts.get(other) !== texts.get(file));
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
  const path = join(attempt.folder, file.path);
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? Infinity;
  return file.problem || size > limits.fileKB * 1024 ? "" : textOf(readFileSync(path));
}

function squeeze(text: string): string {
  return text.replace(/[\s\uFFFD]/g, "");
}
