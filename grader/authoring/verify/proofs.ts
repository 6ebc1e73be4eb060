import { shortName } from "../../core/model/analysis.ts";
import { nodeHost } from "../../hosts/node/host.ts";
import { languageOf, LANGUAGES } from "../../languages/languages.ts";
import { startRuntimeFor } from "../../languages/runtimes.ts";
import { grade, mark } from "../../core/grade.ts";
import type { CheckResult, PartResult, Result } from "../../core/model/result.ts";
import type { Case, Suite } from "../../core/model/suite.ts";
import type { LanguageId } from "../../languages/language-id.ts";
import type { Problem, Verification } from "../../core/model/verification.ts";
import { type RunOptions, runPart } from "../../core/checks/run.ts";
import { runStudentTests } from "../../core/checks/student-tests.ts";
import { wantedFiles } from "../../core/model/wanted-files.ts";
import { scoreRun } from "../../core/marking/score.ts";
import { type Built, buildSuite } from "../build/build.ts";
import { fingerprintOf } from "../build/known-faults.ts";
import { unselectedTests } from "../build/test-files.ts";
import { canRun } from "../build/lent-faults.ts";
import { memoOfPart } from "../build/workshop.ts";
import { allFaults } from "../fixtures/code.ts";
import { type Fault, placeIn, type Work } from "../fixtures/edition.ts";
import { type AssignmentFiles, UNWRITTEN } from "../fixtures/files.ts";
import { constantsFor, withConstant } from "../build/gates.ts";
import { describeCall } from "../build/describe-call.ts";
import { disagreement } from "../build/measure.ts";
import { Problems, FixtureError } from "../fixtures/problems.ts";
import type { Memo } from "../memo.ts";
import { tooDeepForBrowsers } from "./browser-stack.ts";
import { passedByConstant } from "./passed-by-constant.ts";
import { scaleWarnings } from "./scale-warnings.ts";
import { sumPoints } from "../../core/marking/marks.ts";
import { unknownBans } from "./unknown-bans.ts";

export type Progress = (task: string, done: number, total: number) => void;
type Proof = Verification["proofs"][number];

const SEEDS = [0, 1, 2];

/** Proves an assignment's fixtures right. mutation.ts finds out whether they are enough. */
export async function prove(
  files: AssignmentFiles,
  language: LanguageId,
  progress: Progress,
  memo?: Memo,
): Promise<Verification> {
  const assignment = files.name;
  const claim =
    "Each function has its stub, reference and cases, the points add up, and the reference gives every written answer";
  let built: Built;
  try {
    progress("building the suite", 0, 1);
    built = await buildSuite(files, language, memo);
  } catch (error) {
    if (!(error instanceof FixtureError)) throw error;
    return { assignment, language, sound: false, proofs: [{ claim, problems: error.problems }] };
  }

  const proofs = [
    { claim, problems: [...built.leftToDo.all, ...unusedCode(built, files)] },
    handoutNamesAll(built, files),
  ];
  if (built.suite.parts.length > 0) {
    const right = await rightCodeScoresFull(built, files, progress);
    proofs.push(right, idlenessEarnsNothing(built), faultsAreCaught(built, files, progress));
  }
  const skipped = built.skipped.map(({ at, title }) => ({
    ...at,
    message: `The test "${title}" is skipped, so it is no check.`,
  }));
  const notes = [...skipped, ...unselectedTests(built.right[0], built.plan)];
  const warnings = [
    ...scaleWarnings(built.plan, built.suite),
    ...tooDeepForBrowsers(built),
    ...passedByConstant(built),
    ...(await unknownBans(built, files)),
  ];
  const sound = proofs.every(({ problems }) => problems.length === 0);
  return {
    assignment,
    language,
    sound,
    proofs,
    ...(notes.length > 0 && { notes }),
    ...(warnings.length > 0 && { warnings }),
  };
}

/** Code that runs beside a student's or in its place is of use only in their language. */
function unusedCode({ code }: Built, files: AssignmentFiles): Problem[] {
  const problems = new Problems();
  const { entry, preconditions } = code;
  const { languages } = files;
  for (const other of LANGUAGES.filter((each) => each !== entry)) {
    const theirs = files.get("fixtures", `preconditions${other.ending}`);
    if (theirs.text && files.get("fixtures", `preconditions${entry.ending}`).text === undefined) {
      problems.add(
        theirs,
        `This runs beside a student's code, so ${entry.title} needs its own. Add ${preconditions.file}.`,
      );
    }
    for (const solution of languages.includes(other) ? [] : files.below("solutions", other)) {
      problems.add(
        solution,
        `${files.name} is not set in ${other.title}, so this is never tried. Write it in ${entry.title}.`,
      );
    }
  }
  return problems.all;
}

export function handoutNamesAll({ suite, code }: Built, files: AssignmentFiles): Proof {
  const problems = new Problems();
  const handout = files.handout(code.entry);
  const words = new Set(handout.text?.match(/[\p{L}\d_$]+/gu));
  if (handout.text === undefined) problems.add(handout, "The handout is missing. Write one.");
  for (const name of handout.text === undefined ? [] : suite.brief.required) {
    const word = shortName(name.replace(/\.constructor$/, ""));
    if (!words.has(word)) problems.add(handout, `The handout never names ${word}. Tell students what it must do.`);
  }
  for (const { file } of handout.text === undefined ? [] : (suite.brief.answers ?? [])) {
    if (!handout.text!.includes(file))
      problems.add(handout, `The handout never names ${file}. Tell students to hand it in.`);
  }
  for (const [index, text] of (handout.text ?? "").split("\n").entries()) {
    if (text.startsWith(UNWRITTEN))
      problems.add({ ...handout, line: index + 1 }, `This is still to be written. ${text}`);
  }
  return { claim: "Each function has its place in the handout", problems: problems.all };
}

/** After an edit, only the parts that it touches are run again. `inputs` are all else that the runs depend on. */
function recalling(built: Built, ...inputs: unknown[]): RunOptions["recall"] {
  return (run, { id }, swap) => {
    const part = built.suite.parts.find((each) => each.id === id)!;
    return memoOfPart(built, part).given("run", inputs, swap).recall(run);
  };
}

async function rightCodeScoresFull(built: Built, files: AssignmentFiles, progress: Progress): Promise<Proof> {
  const { suite, code } = built;
  const problems = new Problems();
  const tight = withHalfTheLimits(suite);
  const { language } = code;
  const runtime = await startRuntimeFor(tight, nodeHost);
  const sources = [code.reference, ...code.solutions];
  for (const [index, work] of sources.entries()) {
    progress("right solutions", index, sources.length);
    const analysis = language.analyse(work.sources, suite.brief);
    for (const seed of SEEDS) {
      const recall = recalling(built, "right", work.sources, seed);
      const result = mark({ language, runtime }, tight, work.sources, analysis, { seed, showHidden: true, recall });
      reportFindings(result, work, problems);
      const lost = result.parts.filter(({ earned, points }, at) => earned < points && !suite.parts[at].studentTests);
      for (const part of lost) problems.add(part.line ? placeIn(work, part) : work, whyLost(part, seed));
      if (lost.length > 0) break;
    }
  }
  // The reference's own tests, if it has any, show that a student's can earn every point.
  for (const part of suite.parts.filter(({ studentTests }) => studentTests)) {
    const { file, text } = files.get("reference", part.studentTests!.file);
    if (text === undefined) continue;
    const analysis = language.analyse(code.reference.sources, suite.brief, { types: false });
    const submitted = { files: { [part.studentTests!.file]: text }, analysis, seed: 0 };
    const { first, problem, tests = [] } = runStudentTests({ language, runtime }, suite, part, submitted);
    if (problem) problems.add({ file }, problem);
    for (const { name, line } of tests.filter(({ passed }) => !passed)) {
      problems.add({ file, line }, `The test "${name}" fails on right code. Mend it.`);
    }
    for (const { id } of part.checks.filter((_, at) => first[at].verdict === "wrong")) {
      problems.add({ file }, `These tests miss the known fault ${id}. Add one that catches it.`);
    }
  }
  const who = `The reference and the other right solutions (${code.solutions.length})`;
  const how = `within half the limits and under ${SEEDS.length} random seeds`;
  const full = sumPoints(suite.parts.map(({ points }) => points));
  const score = suite.manual ? `the ${full} points that are not marked by hand,` : full;
  return { claim: `${who} score ${score} with no finding, ${how}`, problems: problems.all };
}

function withHalfTheLimits(suite: Suite): Suite {
  const tight = structuredClone(suite);
  const visible = tight.parts.flatMap(({ checks }) => checks.flatMap(({ cases }) => cases));
  const hidden = Object.values(tight.staff!.hidden).flatMap((checks) => Object.values(checks).flat());
  for (const testCase of [...visible, ...hidden]) testCase.steps /= 2;
  tight.limits.memoryMB /= 2;
  return tight;
}

function reportFindings({ findings, broken }: Result, work: Work, problems: Problems): void {
  for (const piece of broken) problems.add(placeIn(work, piece), piece.message);
  for (const { rule, message, ...place } of findings) {
    problems.add(placeIn(work, place), `This has a finding. Mend it, or turn ${rule} off under "rules": ${message}`);
  }
}

function whyLost({ id, problem, checks, restricted }: PartResult, seed: number): string {
  if (restricted?.cost) return `${restricted.places[0].message} Mend the solution, or the part's restriction.`;
  const { id: check, failure } = checks.find(({ verdict, bonus }) => verdict !== "passed" && !bonus) as CheckResult;
  const how = failure
    ? `${failure.test ? "It" : `On ${describeCall(failure)} it`} ${disagreement(failure.mismatch)}.`
    : "";
  const when = seed === SEEDS[0] ? "" : " under another random seed, so the check may be too strict";
  return problem ?? `${id} fails the check "${check}"${when}. ${how} Mend the solution, or the check if it is right.`;
}

function idlenessEarnsNothing({ suite, code, runtime, subject, targets }: Built): Proof {
  const problems = new Problems();
  const sources = Object.fromEntries(wantedFiles(suite.brief).map(({ file, starter }) => [file, starter]));
  const starter = grade({ ...code, runtime }, suite, sources);
  reportFindings(starter, code.starter, problems);
  for (const [index, part] of suite.parts.entries()) {
    const { earned } = starter.parts[index];
    const { file, line } = placeIn(code.starter, starter.parts[index]);
    if (earned > 0) problems.add({ file, line }, `The stub of ${part.id} earns ${earned}. Make it do less.`);
    // The build has tried the constants on these, and the marking goes by what it found.
    if (part.idle || part.studentTests) continue;
    const cases: Case[][] = part.checks.map((check) => [...check.cases, ...suite.staff!.hidden[part.id][check.id]]);
    for (const constant of constantsFor(cases, code.entry.terms)) {
      const idle = subject(withConstant(code, targets[index].callable.name, constant));
      if (
        scoreRun(part, runPart(idle, suite, part, part.idleCredit === undefined ? "verdict" : "answers")).earned === 0
      )
        continue;
      problems.add(
        { file, line },
        `${part.id} earns points by always returning ${JSON.stringify(constant)}. Add cases that it fails.`,
      );
    }
  }
  return { claim: "The starter and constant answers score 0", problems: problems.all };
}

function faultsAreCaught(built: Built, files: AssignmentFiles, progress: Progress): Proof {
  const { suite, code, runtime } = built;
  const problems = new Problems();
  const unstyled = {
    ...suite,
    brief: { ...suite.brief, rules: [] },
    parts: suite.parts.filter((part) => !part.studentTests),
  };
  for (const [index, fault] of code.faults.entries()) {
    progress("known faults", index, code.faults.length);
    const recall = recalling(built, "fault", fault.sources);
    const result = grade({ ...code, runtime }, unstyled, fault.sources, { stopped: [{ kind: "types" }], recall });
    const problem = judgeFault(fault, result, allFaults(code), suite);
    if (problem) problems.add(fault, problem);
  }
  let total = code.faults.length;
  for (const { entry, faults } of code.lenders) {
    // A fault is proved in its own language, where the assignment has that.
    const isProved = files.languages.includes(entry);
    if (!isProved) total += faults.length;
    for (const fault of faults) {
      const problem = judgeLentFault(fault, built, isProved);
      if (problem) problems.add(fault, problem);
    }
  }
  const claim = `Each known fault (${total}) loses points in its own part only, and is told its sentence`;
  return { claim, problems: problems.all };
}

function judgeLentFault(fault: Fault, built: Built, isProved: boolean): string | undefined {
  const { suite, code, plan } = built;
  const part = suite.parts.find(({ id }) => id === fault.part)!;
  if (part.checks.some(({ cases }) => cases.some(({ test }) => test))) return undefined;
  if (!canRun(fault, part, plan.wordings)) {
    const { title, ending } = languageOf(fault.file);
    const mend = `Give the script in ${title} too, or end this file's name in .only${ending}.`;
    return `A case of ${part.id} has a script for ${code.entry.title} alone, so this fault cannot be tried on it. ${mend}`;
  }
  if (isProved) return undefined;
  const fingerprint = fingerprintOf(built, fault, part);
  const told = part.faults.find((each) => each.fingerprint === fingerprint)?.says;
  return told === fault.says ? undefined : whyNotTold(told, allFaults(code));
}

function judgeFault({ part, says }: Fault, { parts }: Result, faults: Fault[], suite: Suite): string | undefined {
  const failing = parts.filter(({ checks }) => checks.some(({ verdict }) => verdict !== "passed"));
  const own = failing.find(({ id }) => id === part);
  // One mistake in a program may well show in each part that runs it.
  const isProgram = (id: string): boolean => suite.parts.some((each) => each.id === id && each.program);
  const others = failing.map(({ id }) => id).filter((id) => id !== part && !(isProgram(id) && isProgram(part)));
  if (!own) return `This fault passes every check of ${part}. Add a case that it fails, or move it to its own part.`;
  if (others.length > 0)
    return `This fault also costs ${others.join(", ")}. Make those checks look only at their own part.`;
  if (own.diagnosis === says) return undefined;
  if (own.notStarted) return "This fault is the stub, which is shown as not started. Remove it.";
  // A visible case that caught it could be copied into a student's own tests.
  if (!own.diagnosis && suite.parts.some(({ studentTests }) => studentTests?.of.includes(part))) return undefined;
  return whyNotTold(own.diagnosis, faults);
}

function whyNotTold(told: string | undefined, faults: Fault[]): string {
  const twin = faults.find(({ says }) => says === told);
  if (twin)
    return `On the visible cases this fault answers just as ${twin.file} does. Add a case that tells them apart.`;
  return "This fault fails no visible case, so a student would not be told its sentence. Add a visible case that it fails.";
}
