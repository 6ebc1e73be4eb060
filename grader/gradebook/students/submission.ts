import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { DozenError } from "../../model/errors.ts";
import type { Result } from "../../model/result.ts";
import type { Suite } from "../../model/suite.ts";
import { sumPoints } from "../../result/marks.ts";
import { type Choice, chooseFile } from "../intake/choose-file.ts";
import { digest } from "../../result/digest.ts";
import { tooLarge } from "../intake/unpack.ts";
import type { Attempt } from "../store/attempts.ts";
import { listed, unique } from "../lists.ts";
import { type Offer, type Remarks, remarksOn } from "./remarks.ts";
import type { Student } from "./students.ts";
import { type Clock, lateProblem } from "./timing.ts";

/** Which of a student's files counts, or why none does. */
export interface Work extends Remarks {
  /** The key of the attempt that it is about. */
  attempt?: string;
  /** `path` is inside that attempt's folder. */
  file?: { name: string; path: string; hash: string };
  refusal?: { status: "missing" | "late" | "unreadable"; problem: string };
  late?: Result["late"];
  untimed?: boolean;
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
  return {
    attempt: attempt.key,
    ...identify(attempt, choice!, suite),
    late: days > 0 ? { days, penalty: sumPoints([days * penalty!.penaltyPerDay]) } : undefined,
    untimed: timing.untimed,
    ...remarksOn(counted, offers, student, suite),
  };
}

/** A case with its work as it is on the disk now. */
export function withWork<T extends { student: Student; work: Work }>(studentCase: T, clock: Clock, suite: Suite): T {
  return { ...studentCase, work: findWork(studentCase.student, clock, suite) };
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
