import { shortName } from "../../core/model/analysis.ts";
import { nodeHost } from "../../hosts/node/host.ts";
import { languageOf, LANGUAGES } from "../../languages/languages.ts";
import { startRuntimeFor } from "../../languages/runtimes.ts";
import { grade } from "../../core/grade.ts";
import type { CheckResult, PartResult, Result } from "../../core/model/result.ts";
import type { Case, Suite } from "../../core/model/suite.ts";
import type { LanguageId } from "../../languages/language-id.ts";
import type { Problem, Verification } from "../../core/model/verification.ts";
import { runPart, runSuite } from "../../core/checks/run.ts";
import { assemble } from "../../core/marking/assemble.ts";
import { scoreRun } from "../../core/marking/part.ts";
import { type Built, buildSuite } from "../build/build.ts";
import { fingerprintOf } from "../build/build-part.ts";
import { allFaults, type Fault } from "../fixtures/code.ts";
import type { AssignmentFiles } from "../fixtures/files.ts";
import { constantsFor, withConstant } from "../build/gates.ts";
import { disagreement } from "../build/measure.ts";
import { excerpt, Problems, FixtureError } from "../fixtures/problems.ts";

export type Progress = (task: string, done: number, total: number) => void;
type Proof = Verification["proofs"][number];

const SEEDS = [0, 1, 2];

/** Proves an assignment's fixtures right. mutation.ts finds out whether they are enough. */
export async function prove(files: AssignmentFiles, language: LanguageId, progress: Progress): Promise<Verification> {
  const assignment = files.name;
  const claim =
    "Each function has its stub, reference and cases, the points add up, and the reference gives every written answer";
  let built: Built;
  try {
    progress("building the suite", 0, 1);
    built = await buildSuite(files, language);
  } catch (error) {
    if (!(error instanceof FixtureError)) throw error;
    return { assignment, language, sound: false, proofs: [{ claim, problems: error.problems }] };
  }

  const proofs = [
    { claim, problems: unusedCode(built, files) },
    handoutNamesAll(built, files),
    await rightCodeScoresFull(built, progress),
    idlenessEarnsNothing(built),
    faultsAreCaught(built, files, progress),
  ];
  return { assignment, language, sound: proofs.every(({ problems }) => problems.length === 0), proofs };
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
  return { claim: "Each function has its place in the handout", problems: problems.all };
}

async function rightCodeScoresFull({ suite, code }: Built, progress: Progress): Promise<Proof> {
  const problems = new Problems();
  const tight = withHalfTheLimits(suite);
  const { language } = code;
  const runtime = await startRuntimeFor(tight, nodeHost);
  const sources = [code.reference, ...code.solutions];
  for (const [index, { file, text }] of sources.entries()) {
    progress("right solutions", index, sources.length);
    const analysis = language.analyse({ [suite.brief.file]: text }, suite.brief);
    for (const seed of SEEDS) {
      const result = assemble(
        tight,
        analysis,
        runSuite(runtime, tight, analysis, { seed, showHidden: true }),
        language.native,
      );
      reportFindings(result, file, problems);
      const lost = result.parts.filter(({ earned, points }) => earned < points);
      for (const part of lost) problems.add({ file, line: part.line }, whyLost(part, seed));
      if (lost.length > 0) break;
    }
  }
  const who = `The reference and the other right solutions (${code.solutions.length})`;
  const how = `within half the limits and under ${SEEDS.length} random seeds`;
  return { claim: `${who} score ${suite.marking.outOf} with no finding, ${how}`, problems: problems.all };
}

function withHalfTheLimits(suite: Suite): Suite {
  const tight = structuredClone(suite);
  const visible = tight.parts.flatMap(({ checks }) => checks.flatMap(({ cases }) => cases));
  const hidden = Object.values(tight.staff!.hidden).flatMap((checks) => Object.values(checks).flat());
  for (const testCase of [...visible, ...hidden]) testCase.steps /= 2;
  tight.limits.memoryMB /= 2;
  return tight;
}

function reportFindings({ findings, broken }: Result, file: string, problems: Problems): void {
  for (const { line, message } of broken) problems.add({ file, line }, message);
  for (const { line, rule, message } of findings) {
    problems.add({ file, line }, `This has a finding. Mend it, or turn ${rule} off under "rules": ${message}`);
  }
}

function whyLost({ id, problem, checks }: PartResult, seed: number): string {
  const { id: check, failure } = checks.find(({ verdict, bonus }) => verdict !== "passed" && !bonus) as CheckResult;
  const how = failure ? `On ${excerpt(failure.script ?? failure.given)} it ${disagreement(failure.mismatch)}.` : "";
  const when = seed === SEEDS[0] ? "" : " under another random seed, so the check may be too strict";
  return problem ?? `${id} fails the check "${check}"${when}. ${how} Mend the solution, or the check if it is right.`;
}

function idlenessEarnsNothing({ suite, code, runtime, subject }: Built): Proof {
  const problems = new Problems();
  const { file } = code.starter;
  const starter = grade({ ...code, runtime }, suite, { [suite.brief.file]: code.starter.text });
  reportFindings(starter, file, problems);
  for (const [index, part] of suite.parts.entries()) {
    const { earned, line } = starter.parts[index];
    if (earned > 0) problems.add({ file, line }, `The stub of ${part.id} earns ${earned}. Make it do less.`);
    const cases: Case[][] = part.checks.map((check) => [...check.cases, ...suite.staff!.hidden[part.id][check.id]]);
    for (const constant of constantsFor(cases, code.entry.terms)) {
      const idle = subject(withConstant(code, part.covers[0], constant));
      if (scoreRun(part, runPart(idle, suite, part, "verdict")).earned === 0) continue;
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
  const unstyled = { ...suite, brief: { ...suite.brief, rules: [] } };
  for (const [index, fault] of code.faults.entries()) {
    progress("known faults", index, code.faults.length);
    const result = grade(
      { ...code, runtime },
      unstyled,
      { [suite.brief.file]: fault.text },
      { stopped: [{ kind: "types" }] },
    );
    const problem = judgeFault(fault, result, allFaults(code));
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

function judgeLentFault(fault: Fault, { suite, code, faulty }: Built, isProved: boolean): string | undefined {
  const part = suite.parts.find(({ id }) => id === fault.part)!;
  const subject = faulty(fault, part);
  if (!subject) {
    const { title, ending } = languageOf(fault.file);
    const mend = `Give the script in ${title} too, or end this file's name in .only${ending}.`;
    return `A case of ${part.id} has a script for ${code.entry.title} alone, so this fault cannot be tried on it. ${mend}`;
  }
  if (isProved) return undefined;
  const fingerprint = fingerprintOf(subject, part);
  const told = part.faults.find((each) => each.fingerprint === fingerprint)?.says;
  return told === fault.says ? undefined : whyNotTold(told, allFaults(code));
}

function judgeFault({ part, says }: Fault, { parts }: Result, faults: Fault[]): string | undefined {
  const failing = parts.filter(({ checks }) => checks.some(({ verdict }) => verdict !== "passed"));
  const own = failing.find(({ id }) => id === part);
  const others = failing.filter((other) => other !== own).map(({ id }) => id);
  if (!own) return `This fault passes every check of ${part}. Add a case that it fails, or move it to its own part.`;
  if (others.length > 0)
    return `This fault also costs ${others.join(", ")}. Make those checks look only at their own part.`;
  if (own.diagnosis === says) return undefined;
  if (own.notStarted) return "This fault is the stub, which is shown as not started. Remove it.";
  return whyNotTold(own.diagnosis, faults);
}

function whyNotTold(told: string | undefined, faults: Fault[]): string {
  const twin = faults.find(({ says }) => says === told);
  if (twin)
    return `On the visible cases this fault answers just as ${twin.file} does. Add a case that tells them apart.`;
  return "This fault fails no visible case, so a student would not be told its sentence. Add a visible case that it fails.";
}
