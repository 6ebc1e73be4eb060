import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { readSource, type SubmittedFile } from "../../core/text/read-source.ts";
import { languageOf } from "../../languages/languages.ts";
import type { Doubt } from "../../core/model/doubt.ts";
import { DozenError } from "../../core/model/errors.ts";
import type { Result } from "../../core/model/result.ts";
import type { Suite } from "../../core/model/suite.ts";
import { digest } from "../../core/text/digest.ts";
import { sumPoints } from "../../core/marking/marks.ts";
import { choiceIn } from "../intake/choice.ts";
import { tooLarge } from "../intake/unpack.ts";
import { groupBy, listed, unique } from "../lists.ts";
import { type Attempt, filesNamed } from "../store/attempts.ts";
import type { Member } from "./member.ts";
import { type Offer, remarksOn } from "./remarks.ts";
import { type Clock, lateProblem } from "./timing.ts";

/** A file of a student's that may count, or why none does. */
export interface Submission {
  attempt?: Attempt;
  /** `path` is inside the attempt's folder. Late work has one too, though it is refused. */
  file?: { name: string; path: string; hash: string };
  refusal?: { status: "missing" | "late" | "unreadable"; problem: string };
  late?: Result["late"];
  untimed?: boolean;
  /** What is worth a look, and casts no doubt. */
  notes: string[];
  doubts: Doubt[];
}

type Found = Omit<Submission, "notes" | "doubts">;

/**
 * The last attempt that is on time and holds the file, and then the last of each later day that a late penalty allows.
 * The one that earns most will count. With none of those, one that says why.
 */
export function findSubmissions(member: Member, clock: Clock, suite: Suite): Submission[] {
  const offers = member.attempts.map((attempt): Offer => {
    return {
      attempt,
      timing: clock.timing(attempt, member),
      choice: attempt.damage ? undefined : choiceIn(attempt, suite),
    };
  });
  const holding = holdingFile(offers, member);
  const mostDays = suite.marking.late ? (suite.marking.late.maxDays ?? Infinity) : 0;
  const allowed = holding.filter(({ timing }) => timing.days <= mostDays);
  const lastOfEachDay = [...groupBy(allowed, ({ timing }) => String(timing.days)).values()].map((day) => day.at(-1)!);
  lastOfEachDay.sort((a, b) => a.timing.days - b.timing.days);

  const withRemarks = (found: Found, offer?: Offer): Submission => ({
    ...found,
    ...remarksOn({ counted: offer, offers, member, clock, suite, mostDays }),
  });
  // A damaged attempt might have been the one to count, unless a whole one came later and on time, or a TA chose one.
  const damaged = offers
    .slice(offers.findLastIndex((offer) => allowed.includes(offer) && offer.timing.days === 0) + 1)
    .findLast(({ attempt, timing }) => attempt.damage && (timing.days <= mostDays || allowed.length === 0));
  if (damaged && !allowed.some(({ isChosen }) => isChosen))
    return [withRemarks(unreadable(damaged.attempt, "Dozen's stored copy of the upload is damaged."))];
  if (lastOfEachDay.length > 0) return lastOfEachDay.map((offer) => withRemarks(gradable(offer, suite), offer));

  const inTime = offers.filter(({ timing, attempt }) => timing.days <= mostDays && attempt.files.length > 0);
  const late = holding.at(-1);
  if (late && (inTime.length === 0 || inTime.some(({ choice }) => choice))) {
    const refusal = { status: "late", problem: lateProblem(late.timing, clock.deadlineOf(member)!) } as const;
    const { attempt, file, refusal: unread } = gradable(late, suite);
    return [withRemarks({ attempt, file: unread ? undefined : file, refusal })];
  }
  const handed = (late ? inTime : offers).map(({ attempt }) => attempt);
  const names = unique(handed.flatMap(({ files }) => files.map(({ name }) => name)));
  const problem = `There is no ${suite.brief.file} in what was handed in${late ? " on time" : ""}: ${listed(names)}.`;
  if (names.length > 0) return [withRemarks(unreadable(handed.at(-1)!, problem))];
  return [withRemarks({ attempt: handed.at(-1), refusal: { status: "missing", problem: "Nothing was handed in." } })];
}

/** The file that a TA last chose: as it was typed, and its whole path if just one file fits that. */
export function chosenFile({ decisions, attempts }: Member): { typed: string; path?: string } | undefined {
  const typed = decisions.findLast((decision) => decision.file !== undefined)?.file;
  if (typed === undefined) return undefined;
  const [path, another] = filesNamed(typed, attempts);
  return { typed, path: another ? undefined : path };
}

/** The attempts that hold the file: the one that a TA chose, or else all that need no guess, or else the guesses. */
function holdingFile(offers: Offer[], member: Member): Offer[] {
  const wanted = chosenFile(member)?.path;
  const chosen = offers.flatMap((offer) =>
    offer.attempt.files
      .filter(({ path }) => `${offer.attempt.key}/${path}` === wanted && !offer.attempt.damage)
      .map((file) => Object.assign(offer, { choice: { file }, isChosen: true })),
  );
  const holding = offers.filter(({ choice }) => choice);
  return [chosen, holding.filter(({ choice }) => !choice!.isGuess)].find((found) => found.length > 0) ?? holding;
}

function unreadable(attempt: Attempt, problem: string): Found {
  return { attempt, refusal: { status: "unreadable", problem } };
}

function gradable({ attempt, timing, choice }: Offer, { limits, marking }: Suite): Found {
  const { name, path, hash = attempt.key, problem: unpacking } = choice!.file;
  const { days, untimed } = timing;
  const late = days > 0 ? { days, penalty: sumPoints([days * (marking.late?.penaltyPerDay ?? 0)]) } : undefined;
  const isLarge = (): boolean => statSync(join(attempt.folder, path)).size > limits.fileKB * 1024;
  const problem = unpacking ?? (isLarge() ? tooLarge(limits.fileKB) : undefined);
  const found = { attempt, file: { name, path, hash }, late, untimed };
  return problem ? { ...found, ...unreadable(attempt, `${name} ${problem}.`) } : found;
}

/** The file itself. It is checked once more, since a result is kept under its hash. */
export function readSubmitted({ attempt, file }: Submission): SubmittedFile {
  const path = join(attempt!.folder, file!.path);
  const bytes = readFileSync(path);
  if (digest(bytes) === file!.hash) return { name: file!.name, bytes };
  throw new DozenError(`${path} changed while Dozen was reading it. Try again.`);
}

/** Undefined where there is no file that can be read as text. */
export function submittedText(submission: Submission, { brief, limits }: Suite): string | undefined {
  if (!submission.file || submission.refusal?.status === "unreadable") return undefined;
  const source = readSource(readSubmitted(submission), limits.fileKB, languageOf(brief.file).traits);
  return "text" in source ? source.text : undefined;
}
