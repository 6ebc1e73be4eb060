// A student's written answers: which file counts for each, and what it says.
import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Answer } from "../../core/model/result.ts";
import type { Suite } from "../../core/model/suite.ts";
import { readSource } from "../../core/text/read-source.ts";
import { isDocument } from "../../core/choose-answers.ts";
import { tooLarge } from "../intake/unpack.ts";
import type { Attempt } from "../store/attempts.ts";
import { laterUpload } from "./mixing.ts";
import { type Offer, type Version, versionsOf } from "./versions.ts";

/** It is not read until it is shown. */
export interface FoundAnswer extends Omit<Answer, "text"> {
  /** Inside the student's folder, where the file is stored. */
  path?: string;
  /** There is nothing in it to give points for. */
  isBlank?: boolean;
  /** For the TA who marks it. */
  notes: string[];
}

export function foundAnswers(counted: Version[], offers: Offer[], { brief }: Suite): { answers?: FoundAnswer[] } {
  const answers = brief.answers?.map(({ file }): FoundAnswer => {
    const version = counted.find(({ wanted }) => wanted === file);
    const later = versionsOf(file, offers.slice(version ? offers.indexOf(version.offer) + 1 : 0));
    const others = later.filter(({ choice }) => !choice.isUntouched && choice.file.hash !== version?.choice.file.hash);
    const notes = others.map(({ offer, choice }) => {
      return `${laterUpload(offer)} has ${choice.file.path}, which ${offer.timing.days > 0 ? "is late" : "was passed over"}.`;
    });
    if (!version) {
      const isCanvas = offers.some(({ attempt }) => attempt.sender.lms === "canvas");
      if (isCanvas) notes.push("Canvas gives only the last attempt, so an earlier one may have it.");
      return {
        file,
        isBlank: true,
        problem: `${file} was not handed in${others.length > 0 ? " on time" : ""}.`,
        notes,
      };
    }
    const { choice, offer } = version;
    const { name, path, hash = offer.attempt.key, problem } = choice.file;
    if (choice.isGuess && !choice.isUntouched) notes.unshift(`There is no written ${file}, so this is ${name}.`);
    const why = problem ?? (choice.isUntouched ? "is empty, or as it came with the assignment" : undefined);
    return {
      ...{ file, name, hash, isBlank: choice.isUntouched, problem: why && `${name} ${why}.` },
      path: choice.file.hash && `${offer.attempt.key}/${path}`,
      notes: choice.note ? [...notes, choice.note] : notes,
    };
  });
  return answers ? { answers } : {};
}

/** Where the answer's file is on this machine. */
export function pathOf({ path }: FoundAnswer, attempts: Attempt[]): string | undefined {
  const attempt = attempts.find(({ key }) => path?.startsWith(`${key}/`));
  return attempt && join(attempt.folder, path!.slice(attempt.key.length));
}

export function readAnswer(found: FoundAnswer, attempts: Attempt[], { limits }: Suite): Answer {
  const { file, name, hash, problem } = found;
  const path = pathOf(found, attempts);
  if (problem || !path || !name) return { file, name, hash, problem };
  const unread = (why: string): Answer => ({ file, name, hash, problem: `${name} ${why}, so it is not shown here.` });
  if (isDocument(name)) return unread("is not Markdown or plain text");
  if (statSync(path).size > limits.fileKB * 1024) return unread(tooLarge(limits.fileKB));
  const bytes = readFileSync(path);
  // Notepad and Word long saved prose in Windows' own encoding.
  const encodingOf = (): string | undefined => (isUtf8(bytes) ? undefined : "windows-1252");
  const read = readSource({ name, bytes }, limits.fileKB, { encodingOf });
  return "text" in read ? { file, name, hash, text: read.text } : unread("is not Markdown or plain text");
}
