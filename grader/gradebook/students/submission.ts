import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { SubmittedFiles } from "../../core/text/read-source.ts";
import { shownFiles } from "../../languages/submitted.ts";
import type { Doubt } from "../../core/model/doubt.ts";
import { DozenError } from "../../core/model/errors.ts";
import type { Result } from "../../core/model/result.ts";
import type { ShownFiles } from "../../core/model/shown-files.ts";
import type { Suite } from "../../core/model/suite.ts";
import { handedNames, isAnswer, wantedNames } from "../../core/model/wanted-files.ts";
import { list } from "../../core/text/words.ts";
import { digest } from "../../core/text/digest.ts";
import { sumPoints } from "../../core/marking/marks.ts";
import { tooLarge } from "../intake/unpack.ts";
import { listed, unique } from "../lists.ts";
import type { Attempt } from "../store/attempts.ts";
import { extraVersions } from "./extra-versions.ts";
import type { Member } from "./member.ts";
import { remarksOn } from "./remarks.ts";
import { type Clock, lateProblem } from "./timing.ts";
import { daysOf, type Offer, offersOf, type Version, versionsBy, versionsIn } from "./versions.ts";
import { type FoundAnswer, foundAnswers } from "./answers.ts";

/** One of the files of a submission. `path` is inside its attempt's folder. */
export interface CountedFile {
  wanted: string;
  attempt: Attempt;
  name: string;
  path: string;
  hash: string;
  /** As a choice has it. */
  isUnproven?: boolean;
  /** Why it cannot be read. */
  problem?: string;
}

/** Files of a student's that may count together, or why none does. */
export interface Submission {
  /** The latest that any of the files is from. */
  attempt?: Attempt;
  /** Late work has them too, though it is refused. */
  files: CountedFile[];
  /** One for each written answer that is asked for. */
  answers?: FoundAnswer[];
  refusal?: { status: "missing" | "late" | "unreadable"; problem: string };
  late?: Result["late"];
  untimed?: boolean;
  /** What is worth a look, and casts no doubt. */
  notes: string[];
  doubts: Doubt[];
}

type Found = Omit<Submission, "notes" | "doubts">;

/**
 * The last version of each file that is on time, and then the same for each later day that a late penalty allows.
 * The submission that earns most will count. With none of those, one that says why.
 */
export function findSubmissions(member: Member, clock: Clock, suite: Suite): Submission[] {
  const offers = offersOf(member, clock, suite);
  const versions = versionsIn(offers, suite);
  const mostDays = suite.marking.late ? (suite.marking.late.maxDays ?? Infinity) : 0;
  // What a TA chose cannot be left out for being late.
  const leastDays = Math.max(0, ...versions.filter(({ choice }) => choice.isChosen).map(daysOf));
  const days = unique(versions.map(daysOf)).filter((day) => day >= leastDays && day <= mostDays);
  const sets = days.sort((a, b) => a - b).map((day) => versionsBy(day, versions, suite));
  const isCode = ({ wanted }: Version): boolean => !isAnswer(wanted, suite.brief);
  const isGradable = (set: Version[]): boolean => (suite.brief.noCode ? set.length > 0 : set.some(isCode));
  const allowed = sets.filter((set, at) => isGradable(set) && set.some((version) => daysOf(version) === days[at]));

  const withRemarks = (found: Found, counted: Version[] = []): Submission => ({
    ...found,
    ...foundAnswers(counted.length > 0 ? counted : versionsBy(mostDays, versions, suite), offers, suite),
    ...remarksOn({ counted, offers, member, clock, suite, mostDays }),
  });
  // A damaged attempt might have been the one to count, unless a whole one came later and on time, or a TA chose one.
  const onTime = versionsBy(0, versions, suite);
  const damaged = offers
    .slice(onTime.length > 0 ? Math.min(...onTime.map(({ offer }) => offers.indexOf(offer))) + 1 : 0)
    .findLast(({ attempt, timing }) => attempt.damage && (timing.days <= mostDays || allowed.length === 0));
  if (damaged && !allowed.flat().some(({ choice }) => choice.isChosen))
    return [withRemarks(unreadable(damaged.attempt, "Dozen's stored copy of the upload is damaged."))];
  if (allowed.length > 0) return allowed.map((set) => withRemarks(gradable(set, offers, suite), set));

  const inTime = offers.filter(({ timing, attempt }) => timing.days <= mostDays && attempt.files.length > 0);
  const late = versionsBy(Infinity, versions, suite);
  const hasCode = ({ choices }: Offer): boolean => wantedNames(suite.brief).some((name) => choices.has(name));
  if (isGradable(late) && (inTime.length === 0 || inTime.some(hasCode))) {
    const { timing } = late.toSorted((a, b) => daysOf(b) - daysOf(a))[0].offer;
    const refusal = { status: "late", problem: lateProblem(timing, clock.deadlineOf(member)!) } as const;
    const { attempt, files } = gradable(late, offers, suite);
    return [withRemarks({ attempt, files: files.filter(({ problem }) => !problem), refusal })];
  }
  const handed = (isGradable(late) ? inTime : offers).map(({ attempt }) => attempt);
  const names = unique(handed.flatMap(({ files }) => files.map(({ name }) => name)));
  const wanted = list((suite.brief.noCode ? handedNames : wantedNames)(suite.brief), "or") || "work to show";
  const problem = `There is no ${wanted} in what was handed in${isGradable(late) ? " on time" : ""}: ${listed(names)}.`;
  if (names.length > 0) return [withRemarks(unreadable(handed.at(-1)!, problem))];
  const refusal = { status: "missing", problem: "Nothing was handed in." } as const;
  return [withRemarks({ attempt: handed.at(-1), files: [], refusal })];
}

function unreadable(attempt: Attempt, problem: string): Found {
  return { attempt, files: [], refusal: { status: "unreadable", problem } };
}

/** Files are as late as the latest of them. */
function gradable(versions: Version[], offers: Offer[], suite: Suite): Found {
  const { attempt } = offers.findLast((each) => versions.some(({ offer }) => offer === each))!;
  const days = Math.max(...versions.map(daysOf));
  const late = days > 0 ? { days, penalty: sumPoints([days * (suite.marking.late?.penaltyPerDay ?? 0)]) } : undefined;
  const code = versions.filter(({ wanted }) => !isAnswer(wanted, suite.brief));
  const files = [...code, ...extraVersions(code, offers, suite)].map((version) => countedFile(version, suite));
  const found = { attempt, files, late, untimed: versions.some(({ offer }) => offer.timing.untimed) };
  if (suite.brief.noCode || files.some(({ problem }) => !problem)) return found;
  return { ...unreadable(attempt, unique(files.map(({ problem }) => problem)).join(" ")), ...found };
}

export function countedFile({ wanted, offer: { attempt }, choice }: Version, { limits }: Suite): CountedFile {
  const { name, path, hash = attempt.key, problem: unpacking } = choice.file;
  const isLarge = (): boolean => statSync(join(attempt.folder, path)).size > limits.fileKB * 1024;
  const problem = unpacking ?? (isLarge() ? tooLarge(limits.fileKB) : undefined);
  return {
    wanted,
    attempt,
    name,
    path,
    hash,
    isUnproven: choice.isUnproven,
    problem: problem && `${name} ${problem}.`,
  };
}

/** The files themselves. They are checked once more, since a result is kept under their hashes. */
export function readSubmitted({ files }: Submission): SubmittedFiles {
  const read = ({ attempt, name, path, hash, problem }: CountedFile): SubmittedFiles[string] => {
    if (problem) return { name, problem };
    const bytes = readFileSync(join(attempt.folder, path));
    if (digest(bytes) === hash) return { name, bytes };
    throw new DozenError(`${join(attempt.folder, path)} changed while Dozen was reading it. Try again.`);
  };
  return Object.fromEntries(files.map((file) => [file.wanted, read(file)]));
}

/** Those of the files that can be read as text. */
export function submittedTexts(submission: Submission, suite: Suite): ShownFiles {
  return shownFiles(readSubmitted(submission), suite);
}
