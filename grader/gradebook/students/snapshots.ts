// A student's work as it stood after each attempt, for a TA to compare.
import { isDeepStrictEqual } from "node:util";
import type { Sources } from "../../core/model/place.ts";
import { answersIn, filesIn } from "../../core/model/shown-files.ts";
import type { Suite } from "../../core/model/suite.ts";
import { handedFiles, isAnswer } from "../../core/model/wanted-files.ts";
import { foundAnswers, readAnswer } from "./answers.ts";
import type { Member } from "./member.ts";
import { countedFile, type Submission, submittedTexts } from "./submission.ts";
import type { Clock } from "./timing.ts";
import { offersOf } from "./versions.ts";

export interface Snapshot {
  key: string;
  /** Its number among the student's attempts, from 1. */
  attempt?: number;
  time?: string;
  late?: boolean;
  counts?: boolean;
  /** By their wanted names. */
  files: Sources;
}

/** The starter, and then each attempt that has any of the work, with the last version of each file that it lacks. */
export function snapshotsOf(member: Member, counted: Submission, clock: Clock, suite: Suite): Snapshot[] {
  const read = (submission: Submission): Sources => {
    const answers = submission.answers?.map((each) => readAnswer(each, member.attempts, suite));
    const files = [...filesIn(submittedTexts(submission, suite)), ...answersIn({ answers })];
    return Object.fromEntries(files.map(({ file = suite.brief.file, text }) => [file, text]));
  };
  const attempts: Snapshot[] = [];
  for (const [at, offer] of offersOf(member, clock, suite).entries()) {
    const own = [...offer.choices].map(([wanted, choice]) => ({ wanted, offer, choice }));
    const code = own.filter(({ wanted }) => !isAnswer(wanted, suite.brief)).map((each) => countedFile(each, suite));
    const files = read({ ...counted, files: code, ...foundAnswers(own, [offer], suite) });
    if (Object.keys(files).length === 0) continue;
    const { time, days } = offer.timing;
    const snapshot = { key: offer.attempt.key, attempt: at + 1, time, late: days > 0 };
    attempts.push({ ...snapshot, files: { ...attempts.at(-1)?.files, ...files } });
  }
  if (!counted.refusal) {
    // The files that count may be ones that were never the latest together.
    const files = read(counted);
    const same = attempts.find((each) => each.key === counted.attempt?.key && isDeepStrictEqual(each.files, files));
    if (same) same.counts = true;
    else attempts.push({ key: "counted", counts: true, files });
  }
  const starter = Object.fromEntries(handedFiles(suite.brief).map(({ file, starter }) => [file, starter]));
  return [{ key: "starter", files: starter }, ...attempts];
}
