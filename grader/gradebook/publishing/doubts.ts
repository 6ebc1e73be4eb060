// Gathers every doubt on a student's mark. model/doubt.ts lists the kinds, and rule.ts decides.
import type { Seen } from "../../core/model/decision.ts";
import { type Doubt, doubtsOf } from "../../core/model/doubt.ts";
import type { Broken, Result } from "../../core/model/result.ts";
import type { Suite } from "../../core/model/suite.ts";
import { list } from "../../core/text/words.ts";
import { unique } from "../lists.ts";
import type { PastMark } from "../store/memory.ts";
import type { Student } from "../students/class.ts";
import { isAbsent } from "./absence.ts";
import { bestTotal, type Graded } from "./best-submission.ts";
import { CHECK_THE_MARKS, decisionDoubts } from "./decision-doubts.ts";
import { type Basis, fallDoubts } from "./falls.ts";
import { looksOf } from "./rule.ts";
import type { ByHand } from "./by-hand.ts";

export interface Evidence {
  student: Student;
  counted: Graded;
  /** The other submissions that could have counted. */
  rivals: Graded[];
  /** The counted result, after decisions. */
  decided: Result;
  byHand: ByHand;
  seen: Seen;
  basis: Basis;
  lastPublished?: PastMark;
  zeroMissing: boolean;
  suite: Suite;
}

const EXEMPTIONS = {
  excused: "The roster has them as excused.",
  unassigned: "The roster has N/A for them: the work is not assigned to them, or its marks are still anonymous.",
};

export function gatherDoubts(evidence: Evidence): Doubt[] {
  const { student, counted, decided, seen, suite } = evidence;
  const { unmatched, person } = student;
  const { broken, doubts = [] } = counted.result;
  const isUnseen = looksOf(student, seen).length === 0;
  const exemption = person?.listing.exemption;
  return [
    ...doubtsOf("unmatched", unmatched && `${unmatched.why} Say whose it is (i in review, or adjust --is).`),
    ...student.doubts,
    ...decisionDoubts(student, decided, seen, suite),
    ...evidence.byHand.doubts(decided, evidence.rivals),
    ...counted.submission.doubts,
    ...doubtsOf("which-file", ...unprovenFiles(counted, suite)),
    ...doubtsOf(
      "broken",
      broken.length > 0 &&
        isUnseen &&
        `Part of ${brokenFiles(broken, suite)} does not compile or load, and no TA has looked. ${CHECK_THE_MARKS}`,
      ...(isUnseen ? brokenTests(counted.result, suite) : []).map((problem) => `${problem} ${CHECK_THE_MARKS}`),
    ),
    ...doubtsOf(
      "misjudged",
      ...doubts.map(({ message }) => message),
      ...evidence.rivals.map((each) => rivalry(each, counted)),
    ),
    ...fallDoubts(evidence.lastPublished, evidence.basis, decided, student, counted.submission),
    ...doubtsOf("exempt", exemption && EXEMPTIONS[exemption]),
    ...(isAbsent(decided) ? student.absenceDoubts : []),
    ...doubtsOf("no-mark", decided.total === null && !(isAbsent(decided) && evidence.zeroMissing) && decided.problem),
  ];
}

function unprovenFiles({ submission, result }: Graded, { brief, parts }: Suite): string[] {
  if (parts.length === 0) return [];
  const earners = parts.filter((_, at) => result.parts[at]?.earned > 0);
  const proven = earners.map(({ program, studentTests }) => (program ? brief.file : studentTests?.file));
  return submission.files
    .filter(({ isUnproven, wanted }) => isUnproven && result.status === "graded" && !proven.includes(wanted))
    .map(({ name, wanted }) => `Nothing shows that ${name} is their ${wanted}. It may be the wrong file.`);
}

/** Why a student's own tests were not run, where they handed some in. One slip there costs the whole part. */
function brokenTests({ parts, otherFiles = [] }: Result, suite: Suite): string[] {
  const isThere = (file?: string): boolean => otherFiles.some(({ name, text }) => name === file && text.trim() !== "");
  return unique(
    parts.flatMap(({ problem }, at) => (problem && isThere(suite.parts[at]?.studentTests?.file) ? problem : [])),
  );
}

function brokenFiles(broken: Broken[], { brief }: Suite): string {
  return brief.otherFiles?.length || broken.some(({ file }) => file)
    ? list(unique(broken.map(({ file = brief.file }) => file)))
    : "the file";
}

/** Another upload that lost to this one, but might have won if the machine could be sure of it. */
function rivalry({ submission, result }: Graded, counted: Graded): string | false {
  const isUnsure = result.status !== "graded" || result.broken.length > 0 || !!result.doubts?.length;
  const most = result.marking.outOf - (result.late?.penalty ?? 0);
  const mend = "Look at it, and confirm the marks or choose it (f in review, or adjust --file).";
  return (
    isUnsure &&
    most > (bestTotal(counted) ?? Infinity) &&
    `The upload ${submission.attempt!.key} could not be fully graded, and may be worth more. ${mend}`
  );
}
