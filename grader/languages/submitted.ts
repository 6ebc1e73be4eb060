// From the bytes that were handed in to the texts that are graded, and what a result says of those that were not.
import { briefsByFile, kindOf } from "../core/choose-files.ts";
import { isAllByHand, ungraded, unmarkedResult } from "../core/marking/ungraded.ts";
import type { Sources } from "../core/model/place.ts";
import type { Result, ResultDoubt } from "../core/model/result.ts";
import type { ShownFiles } from "../core/model/shown-files.ts";
import type { Brief, Suite } from "../core/model/suite.ts";
import { wantedNames, withExtraFiles } from "../core/model/wanted-files.ts";
import { readSource, type SubmittedFiles, textOf } from "../core/text/read-source.ts";
import { list } from "../core/text/words.ts";
import { languageOf } from "./languages.ts";
import { whyNotRun } from "./other-work.ts";

/** With a `problem` it is not graded, though it may have a text to show. */
interface Read {
  wanted: string;
  name: string;
  text?: string;
  problem?: string;
}

/** Has `grade` grade the files that can be read. One that cannot counts as absent, and casts doubt on the mark. */
export async function gradeSubmitted(
  files: SubmittedFiles,
  suite: Suite,
  grade: (sources: Sources) => Promise<Result>,
): Promise<Result> {
  if (suite.brief.noCode) return unmarkedResult(suite);
  const read = readFiles(files, suite);
  const absent = wantedNames(suite.brief).filter((name) => !Object.hasOwn(files, name));
  if (read.length === 0) return ungraded(suite, "missing", `There is no ${list(absent, "or")}.`);
  const problems = read.flatMap(({ problem }) => problem ?? []);
  const usable = read.filter(({ problem }) => problem === undefined);
  if (problems.length > 0 && usable.every(({ text }) => text === "")) {
    return { ...ungraded(suite, "unreadable", [...new Set(problems)].join(" ")), ...shown(read, suite.brief) };
  }

  const result = isAllByHand(suite) ? unmarkedResult(suite) : await grade(sourcesIn(read));
  const doubts = problems.map((problem): ResultDoubt => {
    return { kind: "unreadable-file", message: `${problem} The rest was graded without it.` };
  });
  if (suite.staff) doubts.push(...testsAmongCode(usable, result, suite));
  const notes = absent.map((name) => `${name} was not handed in. The rest was graded without it.`);
  return {
    ...result,
    ...(suite.staff && { review: [...doubts.map(({ message }) => message), ...notes, ...result.review] }),
    ...(doubts.length > 0 && { doubts: [...doubts, ...(result.doubts ?? [])] }),
    ...shown(read, suite.brief),
  };
}

/** Tests at the end of a file of code are not run, so a part for the student's own tests that earns nothing may be unfair. */
function testsAmongCode(read: Read[], result: Result, { brief, parts }: Suite): ResultDoubt[] {
  const { testCode } = languageOf(brief.file).traits;
  const host = read.find(({ wanted, text }) => kindOf(wanted, brief) === "code" && testCode.test(text!));
  const home = parts.find(({ studentTests }, at) => studentTests && result.parts[at].earned === 0)?.studentTests!.file;
  if (!host || !home) return [];
  return [{ kind: "wrong-file", message: `${host.wanted} has tests in it, but only those in ${home} are run.` }];
}

/** The texts that `gradeSubmitted` has graded. */
export const gradedSources = (files: SubmittedFiles, suite: Suite): Sources => sourcesIn(readFiles(files, suite));

function sourcesIn(read: Read[]): Sources {
  return Object.fromEntries(
    read.flatMap(({ wanted, text, problem }) => (problem === undefined ? [[wanted, text!]] : [])),
  );
}

/** The files' texts as a result has them. */
export function shownFiles(files: SubmittedFiles, suite: Suite): ShownFiles {
  return shown(readFiles(files, suite), suite.brief);
}

function readFiles(files: SubmittedFiles, { brief, limits, staff }: Suite): Read[] {
  const { traits } = languageOf(brief.file);
  const handedIn = briefsByFile(withExtraFiles(brief, Object.keys(files)), traits).filter(({ file }) =>
    Object.hasOwn(files, file),
  );
  return handedIn.map((own): Read => {
    const [wanted, file] = [own.file, files[own.file]];
    const { name } = file;
    if ("problem" in file) return { wanted, ...file };
    // In a kit, or beside other files, one that was given out empty may still be so.
    const isBlank = own.starter.trim() === "" && textOf(file.bytes).trim() === "";
    if (isBlank && (handedIn.length > 1 || !staff)) return { wanted, name, text: "" };
    const source = readSource(file, limits.fileKB, traits);
    const refusal = whyNotRun(name, "text" in source ? source.text : "", own);
    return { wanted, name, ...source, ...(refusal && { problem: refusal }) };
  });
}

function shown(read: Read[], brief: Brief): ShownFiles {
  const texts = read.flatMap(({ wanted, name, text }) => (text === undefined ? [] : [{ wanted, name, text }]));
  const main = texts.find(({ wanted }) => wanted === brief.file);
  const otherFiles = texts.filter((each) => each !== main).map(({ wanted, text }) => ({ name: wanted, text }));
  return {
    ...(main && { file: { name: main.name, text: main.text } }),
    ...(otherFiles.length > 0 && { otherFiles }),
  };
}
