// What the parts that are marked by hand mean for a student's mark and its place in the upload.
import { handMarked, type HandStanding, handStanding, markIn, withHandMarks } from "../../core/marking/hand-marks.ts";
import { CONFIRM, type Doubt, doubtsOf } from "../../core/model/doubt.ts";
import type { ManualSummary } from "../../core/model/overview.ts";
import type { Result } from "../../core/model/result.ts";
import type { ManualPart, Suite } from "../../core/model/suite.ts";
import { digest } from "../../core/text/digest.ts";
import { list } from "../../core/text/words.ts";
import { unique } from "../lists.ts";
import { readAnswer } from "../students/answers.ts";
import type { Student } from "../students/class.ts";
import type { Submission } from "../students/submission.ts";
import { isAbsent } from "./absence.ts";
import { bestTotal, type Graded } from "./best-submission.ts";

const MARK_IT = "g in review, or adjust --part";

/** A hash of what the part is about, and of nothing else. */
function workOf({ file }: Pick<ManualPart, "file">, { files, answers = [], refusal, attempt }: Submission): string {
  if (isAbsent(refusal)) return "none";
  const answer = answers.find((each) => each.file === file);
  if (answer) return answer.hash ?? "none";
  const own = files.filter(({ wanted }) => file === undefined || wanted === file);
  if (files.length > 0) return digest(own.map(({ wanted, hash }) => [wanted, hash]));
  return digest(refusal ? attempt?.files.map(({ hash }) => hash) : answers.map(({ hash }) => hash));
}

/** One student's parts that are marked by hand, on the work that counts. */
export class ByHand {
  readonly #parts: ManualPart[];
  readonly #standings: HandStanding[];

  constructor(
    private readonly student: Student,
    private readonly counted: Graded,
    private readonly suite: Suite,
  ) {
    this.#parts = suite.manual ?? [];
    this.#standings = this.#parts.map((part) =>
      handStanding(part, student.decisions, workOf(part, counted.submission)),
    );
  }

  /** The machine's result, with the marks and the written answers. */
  get result(): Result {
    const { student, counted, suite } = this;
    const marked = withHandMarks(counted.result, this.#standings, suite.parts.length === 0);
    const found = isAbsent(counted.result) ? undefined : counted.submission.answers;
    return found ? { ...marked, answers: found.map((each) => readAnswer(each, student.attempts, suite)) } : marked;
  }

  /** For a decision to record, by part. */
  get work(): Record<string, string> | undefined {
    const hashes = this.#parts.map((part) => [part.id, workOf(part, this.counted.submission)]);
    return hashes.length > 0 ? Object.fromEntries(hashes) : undefined;
  }

  summaries(decided: Result): ManualSummary[] | undefined {
    if (this.#parts.length === 0 || isAbsent(decided)) return undefined;
    const { id: student, history } = this.student;
    return this.#parts.map((part, at) => {
      const { id, earned, level, isStale = false } = this.#standings[at];
      const marks = history.filter(({ decision }) => markIn(decision, part)).map((each) => [each.id, each.stands]);
      const revision = digest([student, part, marks, workOf(part, this.counted.submission)]);
      return { id, earned, level, isDue: earned === undefined || isStale, revision };
    });
  }

  /** `decided` has all the student's decisions laid over it. */
  doubts(decided: Result, rivals: Graded[]): Doubt[] {
    const standings = this.#standings;
    const stale = this.#parts.filter((_, at) => standings[at].isStale);
    const due = isAbsent(decided) ? [] : this.#parts.filter((_, at) => standings[at].earned === undefined);
    const problems = due.flatMap(({ file }) => decided.answers?.find((each) => each.file === file)?.problem ?? []);
    return [
      ...doubtsOf(
        "stale",
        ...stale.map(({ id, file = "the work" }) => {
          return `The mark for ${id} is stale: ${file} has changed since it was given. Mark it again (${MARK_IT}), or ${CONFIRM}.`;
        }),
      ),
      ...doubtsOf(
        "unapplied",
        ...standings.map(
          ({ misfit }) =>
            misfit &&
            !isAbsent(decided) &&
            `A decision gives ${misfit}. Mark it again (${MARK_IT}), or restore the rubric.`,
        ),
        ...this.#unused(decided, stale),
      ),
      ...doubtsOf("misjudged", ...rivals.map((rival) => this.#rivalry(rival, decided))),
      ...doubtsOf(
        "unmarked",
        due.length > 0 &&
          decided.status === "graded" &&
          [`Still to be marked by hand: ${list(due.map(({ id }) => id))} (${MARK_IT}).`, ...unique(problems)].join(" "),
      ),
    ];
  }

  /** Marks for a part that is no longer marked by hand, or for work that does not count. */
  #unused(decided: Result, stale: ManualPart[]): string[] {
    const { decisions } = this.student;
    const isLive = (id: string): boolean => this.#parts.some((part) => part.id === id);
    const isConfirmed = (id: string, at: number): boolean =>
      decisions
        .slice(at + 1)
        .some(
          ({ ok, seen, parts = {} }) =>
            Object.hasOwn(parts, id) || (ok && seen && seen.manual?.[id] === this.work?.[id]),
        );
    const ids = unique(decisions.flatMap((each, at) => handMarked(each).filter((id) => !isConfirmed(id, at))));
    return ids.flatMap((id) => {
      if (!isLive(id))
        return `A decision marks ${id} by hand, and the rubric has no such part. Restore it, or ${CONFIRM}.`;
      if (!isAbsent(decided) || stale.some((part) => part.id === id)) return [];
      return `The mark for ${id} has no effect while the status is ${decided.status}. Undo it, or ${CONFIRM}.`;
    });
  }

  /** Nobody has read what another day's upload has for these parts, and it could earn more. */
  #rivalry({ submission, result }: Graded, decided: Result): string | false {
    const isOther = (part: ManualPart): boolean => workOf(part, submission) !== workOf(part, this.counted.submission);
    if (decided.total === null || !this.#parts.some(isOther)) return false;
    const known = this.#standings.map((each, at) => (isOther(this.#parts[at]) ? { id: each.id } : each));
    const most = bestTotal({ submission, result: withHandMarks(result, known, false) }) ?? 0;
    const others = list(this.#parts.filter(isOther).map(({ id }) => id));
    return (
      most > decided.total &&
      `The upload ${submission.attempt!.key} has other work for ${others}, and could earn up to ${most}. ` +
        `Look at it, and choose it (f in review, or adjust --file) or ${CONFIRM}.`
    );
  }
}
