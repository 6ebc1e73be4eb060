import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { DozenError } from "../model/errors.ts";
import type { Result } from "../model/result.ts";
import type { Suite } from "../model/suite.ts";
import { sumPoints } from "../result/marks.ts";
import { type Choice, chooseFile } from "./choose-file.ts";
import { showTime } from "./deadline.ts";
import { digest } from "./digest.ts";
import { tooLarge } from "./download/unpack.ts";
import type { Attempt } from "./folder/attempts.ts";
import type { Lms } from "./lms.ts";
import { readLmsTime } from "./lms-time.ts";
import { listed, unique } from "./lists.ts";
import type { Student } from "./students.ts";
import { type Clock, lateProblem, type Timing } from "./timing.ts";

/** Which of a student's files counts, or why none does. */
export interface Work {
  /** The key of the attempt that it is about. */
  attempt?: string;
  /** `path` is inside that attempt's folder. */
  file?: { name: string; path: string; hash: string };
  refusal?: { status: "missing" | "late" | "unreadable"; problem: string };
  late?: Result["late"];
  untimed?: boolean;
  /** Why a TA should look. A doubt also keeps the mark out of the upload until one has. */
  notes: string[];
  doubts: string[];
}

interface Offer {
  attempt: Attempt;
  timing: Timing;
  choice?: Choice;
}

/** The last attempt that is on time and holds the file counts. With none, the last that a late penalty allows. */
export function findWork(student: Student, clock: Clock, suite: Suite): Work {
  const offers = student.attempts.map((attempt): Offer => ({
    attempt,
    timing: clock.time(attempt, student),
    choice: chooseFile(attempt, suite),
  }));
  const holding = candidates(offers, student);
  if (holding.length === 0) return withoutFile(student, suite);

  const penalty = suite.marking.late;
  const isAllowed = ({ timing }: Offer): boolean =>
    penalty !== undefined && timing.days <= (penalty.maxDays ?? Infinity);
  const counted = holding.findLast(({ timing }) => timing.days === 0) ?? holding.findLast(isAllowed);
  if (!counted) {
    const { attempt, timing } = holding.at(-1)!;
    const problem = lateProblem(timing, clock.deadlineOf(student)!);
    return { attempt: attempt.key, refusal: { status: "late", problem }, notes: [], doubts: [] };
  }

  const { attempt, timing, choice } = counted;
  const { days } = timing;
  const later = offers.slice(offers.indexOf(counted) + 1);
  const guessedDays = timing.byMarker && "The LMS marks it late, but not by how much. One day was charged.";
  return {
    attempt: attempt.key,
    ...identify(attempt, choice!, suite),
    late: days > 0 ? { days, penalty: sumPoints([days * penalty!.penaltyPerDay]) } : undefined,
    untimed: timing.untimed,
    notes: texts([
      choice!.note,
      timing.note,
      ...later.map((offer) => passedOver(offer, suite)),
      severalNames(student),
      ...rosterNotes(student, offers),
    ]),
    doubts: texts([choice!.doubt, timing.doubt, guessedDays, severalNames(student, "plain")]),
  };
}

function texts(maybe: (string | false | undefined)[]): string[] {
  return unique(maybe.filter((text) => typeof text === "string"));
}

/** The attempts that hold the file: the one that a TA chose, or else all that need no guess, or else the guesses. */
function candidates(offers: Offer[], { decisions }: Student): Offer[] {
  const wanted = decisions.findLast((decision) => decision.file !== undefined)?.file;
  const chosen = offers.flatMap((offer) =>
    offer.attempt.files
      .filter(({ path }) => `${offer.attempt.key}/${path}` === wanted)
      .map((file) => Object.assign(offer, { choice: { file } })),
  );
  const holding = offers.filter(({ choice }) => choice);
  return [chosen, holding.filter(({ choice }) => !choice!.isGuess)].find((found) => found.length > 0) ?? holding;
}

function withoutFile({ attempts }: Student, { brief }: Suite): Work {
  const names = unique(attempts.flatMap(({ files }) => files.map(({ name }) => name)));
  const refusal: Work["refusal"] =
    names.length === 0
      ? { status: "missing", problem: "Nothing was handed in." }
      : { status: "unreadable", problem: `There is no ${brief.file} in what was handed in: ${listed(names)}.` };
  return { attempt: attempts.at(-1)?.key, refusal, notes: [], doubts: [] };
}

function identify(attempt: Attempt, { file }: Choice, { limits }: Suite): Pick<Work, "file" | "refusal"> {
  const { name, path } = file;
  const onDisk = join(attempt.folder, path);
  const size = file.problem ? 0 : statSync(onDisk, { throwIfNoEntry: false })?.size;
  if (size === undefined) {
    throw new DozenError(`${onDisk} is gone. Restore it, or delete ${attempt.folder} and give its download again.`);
  }
  const problem = file.problem ?? (size > limits.fileKB * 1024 ? tooLarge(limits.fileKB) : undefined);
  if (!problem) return { file: { name, path, hash: digest(readFileSync(onDisk)) } };
  const refusal = { status: "unreadable", problem: `${name} ${problem}.` } as const;
  return { file: { name, path, hash: file.hash ?? attempt.key }, refusal };
}

function passedOver({ timing, choice }: Offer, { brief }: Suite): string {
  const upload = `A later upload${timing.time ? ` (${showTime(timing.time)})` : ""}`;
  if (!choice || choice.isGuess) return `${upload} has no ${brief.file}, so an earlier one was graded.`;
  return `${upload} ${timing.days > 0 ? "is late" : "was passed over by a TA"}, so an earlier one was graded.`;
}

/** Where a TA named the files, nothing but the names says that they are one person's. */
function severalNames({ attempts }: Student, only?: Lms): string | false {
  const senders = attempts.map(({ sender }) => sender);
  const several = unique(senders.filter(({ lms }) => !only || lms === only).map(({ key }) => key)).length > 1;
  const names = listed(unique(senders.map(({ id }) => id)));
  return several && `Work came under several names (${names}). Check that the right file was graded.`;
}

function rosterNotes({ person }: Student, offers: Offer[]): (string | false)[] {
  const listedTime = readLmsTime(person?.submitted ?? "");
  const latest = offers.at(-1)!.timing.time;
  return [
    /^draft/i.test(person?.status ?? "") && "The roster calls it a draft that was never submitted.",
    listedTime !== undefined &&
      latest !== undefined &&
      listedTime > latest &&
      `The roster lists an upload at ${showTime(listedTime)}. The downloads may not have it.`,
  ];
}
