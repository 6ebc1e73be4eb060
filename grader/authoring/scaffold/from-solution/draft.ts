// Makes an assignment of a solution and its tests, and proves that it grades, before anything is written.
import { basename } from "node:path";
import { compileFiles } from "../../../core/compile-files.ts";
import { grade } from "../../../core/grade.ts";
import { type Callable, ownerOf } from "../../../core/model/analysis.ts";
import { DozenError } from "../../../core/model/errors.ts";
import { STAFF_STEPS } from "../../../core/model/execution.ts";
import type { Sources } from "../../../core/model/place.ts";
import type { Result } from "../../../core/model/result.ts";
import type { RuleId } from "../../../core/model/rules.ts";
import type { Limits, WantedFile } from "../../../core/model/suite.ts";
import type { Language } from "../../../core/ports.ts";
import { count, list } from "../../../core/text/words.ts";
import { nodeHost } from "../../../hosts/node/host.ts";
import { type LanguageEntry, languageOf } from "../../../languages/languages.ts";
import { type Built, buildSuite } from "../../build/build.ts";
import { mapValues } from "../../fixtures/case-texts.ts";
import { AssignmentFiles, type CourseFile } from "../../fixtures/files.ts";
import { FixtureError, Problems } from "../../fixtures/problems.ts";
import { limitsSchema } from "../../fixtures/schema.ts";
import { gather, type Materials, type Originals } from "./gather.ts";
import { guessParts } from "./guess-parts.ts";
import { assignmentYaml, handout, header, packageJson } from "./texts.ts";

const MOST_MEMORY_MB = 256;

export interface Draft {
  files: CourseFile[];
  /** What the instructor should know of how it was made. */
  notes: string[];
}

/** Throws a DozenError that names the instructor's own files. */
export async function draftAssignment(name: string, originals: Originals): Promise<Draft> {
  const entry = languageOf(originals.solution);
  const language = await entry.load(nodeHost);
  const materials = gather(originals, entry, language);
  requireUsable(materials, language);
  const { solution, tests, provided, origins } = materials;
  const [names, testFile] = [Object.keys(solution), Object.keys(tests).at(0)];
  let starter = starterOf(materials, language);
  const parts = testFile
    ? { [partFor(names[0], starter, language)]: { tests: testFile, ...coversOf(materials, starter, language) } }
    : await guessedParts(materials, starter, entry, language);

  const rulesOff = new Map<RuleId, string>([["provided-code", "students may change all that the starter has"]]);
  let limits: Partial<Limits> = {};
  const files = (): CourseFile[] =>
    Object.entries({
      starter: { ...starter, ...provided },
      reference: solution,
      fixtures: { ...tests, "assignment.yaml": assignmentYaml(name, materials, parts, rulesOff, limits) },
    }).flatMap(([folder, texts]) =>
      Object.entries(texts).map(([path, text]) => ({ file: `${folder}/${name}/${path}`, text })),
    );
  const build = (): Promise<Built> =>
    buildSuite(new AssignmentFiles(name, files()), entry.id).catch((error) => {
      if (!(error instanceof FixtureError)) throw error;
      const raised = roomier(limits, error);
      if (!raised) throw inOriginals(error, materials);
      limits = raised;
      return build();
    });
  const built = await build();

  const engine = { language, runtime: built.runtime };
  const result = grade(engine, built.suite, solution);
  requireFullMarks(result, originals);
  const noteFindings = ({ findings }: Result, whose: string): void => {
    for (const { rule, file = names[0], line } of findings)
      if (!rulesOff.has(rule)) rulesOff.set(rule, `${whose} breaks it, at line ${line} of ${file}`);
  };
  noteFindings(result, "the solution");
  if (!rulesOff.has("header-comment"))
    starter = mapValues(starter, (text) => header(entry.notation.lineComment) + text);
  noteFindings(grade(engine, built.suite, starter), "the starter");

  const forStudents = {
    "HANDOUT.md": handout(name, names, built.suite.brief.required),
    "package.json": packageJson(name, names),
  };
  const rest = Object.entries(forStudents).map(([path, text]) => ({ file: `starter/${name}/${path}`, text }));
  const isRenamed = basename(origins[names[0]]) !== basename(names[0]);
  const notes = [
    isRenamed && `The tests import the solution as ${names[0]}, so that is the name of the students' file.`,
    ...notesOn(materials, built),
    Object.keys(limits).length > 0 &&
      `The solution needs more than the usual ${list(Object.keys(limits))}. See "limits".`,
    `These style rules are off, and assignment.yaml says why: ${list([...rulesOff.keys()])}.`,
  ];
  return { files: [...files(), ...rest], notes: notes.flatMap((note) => note || []) };
}

function requireUsable({ solution, tests, provided, origins }: Materials, language: Language): void {
  const problems = new Problems();
  for (const [name, text] of Object.entries(solution)) {
    const file = origins[name];
    const { program, broken } = language.compile(text);
    if (!/^[\w./-]+$/.test(name))
      problems.add({ file }, "Students' files get this name. Use only a-z, digits, - and _.");
    for (const { line, message } of broken) problems.add({ file, line }, `This does not compile. ${message}`);
    if (program.length + broken.length === 0 && name === Object.keys(solution)[0])
      problems.add({ file }, "This file has no code. Give --solution the finished one.");
  }
  for (const [name, text] of Object.entries(tests)) {
    for (const { line, message } of language.compileTests(name, text, { ...solution, ...provided }).broken)
      problems.add({ file: origins[name], line }, message);
  }
  problems.throwIfAny();
}

/** A file that the tests do not import is the students' to design. */
function starterOf({ solution, tests }: Materials, language: Language): Sources {
  const texts = Object.values(tests);
  const words = [...new Set(texts.join("\n").match(/[\p{L}\p{N}_$]+/gu))];
  const stubsOf = (file: string): string => {
    if (texts.length === 0) return language.starterFrom(solution[file]);
    const used = texts.map((text) => language.namesUsed(text, file));
    return language.starterFrom(solution[file], used.includes(undefined) ? words : (used.flat() as string[]), words);
  };
  return Object.fromEntries(Object.keys(solution).map((file) => [file, stubsOf(file)]));
}

/** A part covers what its tests import. The starter may also have a class that they reach only through another. */
function coversOf({ tests }: Materials, starter: Sources, language: Language): { covers?: string[] } {
  const callables = Object.entries(starter).flatMap(([file, text]) => {
    const used = language.namesUsed(Object.values(tests)[0], file);
    const isUsed = ({ name, importedAs }: Callable): boolean =>
      used?.some((each) => each === ownerOf(name) || each === importedAs) ?? true;
    return language.callables(text).map((callable) => ({ ...callable, isUsed: isUsed(callable) }));
  });
  const toWrite = callables.filter(({ kind, isUsed }) => isUsed || kind === "function" || kind === "member");
  return toWrite.every(({ isUsed }) => isUsed)
    ? {}
    : { covers: [...new Set(toWrite.map(({ name }) => ownerOf(name)))] };
}

/** Reports name the part, so it is named for what is tested: the only function, or else the file. */
function partFor(file: string, starter: Sources, language: Language): string {
  const [only, ...others] = language.callables(starter[file]);
  return only?.kind === "function" && others.length === 0 ? only.name : basename(file).replace(/\.\w+$/, "");
}

async function guessedParts(
  { solution, provided, origins }: Materials,
  starter: Sources,
  entry: LanguageEntry,
  language: Language,
): Promise<Record<string, object>> {
  const [file, ...otherFiles] = Object.keys(solution);
  const wanted = (name: string): WantedFile => ({ file: name, starter: starter[name], earlierStarters: [] });
  const required = language.callables(starter[file]).map(({ name }) => ownerOf(name));
  const brief = { ...wanted(file), otherFiles: otherFiles.map(wanted), required, providedFiles: provided };
  const code = Object.entries(provided).filter(([path]) => path.endsWith(entry.ending));
  const setting = { brief, drivers: [], modules: compileFiles(language, Object.fromEntries(code)) };
  const runtime = await entry.start(nodeHost, limitsSchema.parse({}));
  const loaded = runtime.load(compileFiles(language, solution, file), setting);
  const parts = guessParts({ entry, language, starter: starter[file], loaded });
  if (Object.keys(parts).length > 0) return parts;
  throw new DozenError(
    `Dozen found no call of ${origins[file]} and no input for it that could tell it from a stub. ` +
      "Give --tests a test file, or start from an example with --shape and put the solution in its place.",
  );
}

/** The next limits to try, if the solution needs more memory, or more steps to load, than these give it. */
function roomier(limits: Partial<Limits>, { overruns }: FixtureError): Partial<Limits> | undefined {
  const { memoryMB, minSteps } = limitsSchema.parse(limits);
  if (overruns.includes("steps-to-load") && minSteps * 10 < STAFF_STEPS) return { ...limits, minSteps: minSteps * 10 };
  return overruns.includes("memory") && memoryMB < MOST_MEMORY_MB ? { ...limits, memoryMB: memoryMB * 4 } : undefined;
}

function inOriginals({ problems }: FixtureError, { origins }: Materials): FixtureError {
  return new FixtureError(
    problems.map(({ file, line, message }) => {
      const [, folder, path] = /^(\w+)\/[^/]+\/(.*)$/.exec(file)!;
      const isCopy = folder !== "starter" && Object.hasOwn(origins, path);
      return isCopy ? { file: origins[path], line, message } : { file: Object.values(origins)[0], message };
    }),
  );
}

function requireFullMarks({ parts }: Result, { solution }: Originals): void {
  const lost = parts.find(({ earned, points }) => earned < points);
  const failed = lost?.checks.find(({ verdict }) => verdict !== "passed");
  if (lost)
    throw new DozenError(`${solution} does not earn full marks. ${lost.problem ?? `It fails "${failed?.title}".`}`);
}

function notesOn({ solution, tests, provided }: Materials, { suite, skipped }: Built): (string | false)[] {
  const [[, ...others], [testFile, ...helpers], given] = [solution, tests, provided].map(Object.keys);
  const checks = suite.parts.flatMap((part) => part.checks);
  const unchecked = suite.parts.flatMap(({ id, covers }) => covers.filter((each) => ownerOf(each) !== id));
  return [
    `The solution earns ${suite.marking.outOf}, on ${count(checks.length, testFile ? "test" : "check")}.`,
    !testFile && "With no tests, the cases in assignment.yaml are guesses. Replace them with your own.",
    !testFile && unchecked.length > 0 && `No case was found for ${list(unchecked)}. Write some.`,
    skipped.length > 0 && `Left out, as the file skips them: ${count(skipped.length, "test")}.`,
    others.length > 0 && `Students also write ${list(others)}. To give them a file instead, name it with --provided.`,
    given.length > 0 && `Students are given ${list(given)}.`,
    helpers.length > 0 && `Kits will hold the tests, with ${list(helpers)}.`,
  ];
}
