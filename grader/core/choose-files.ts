// Which of the files that were handed in stands for each that is asked for. No file stands for two.
import {
  type Candidate,
  chooseFile,
  type Chosen,
  endingOf,
  isInFoldersOf,
  isNamedAs,
  isNumberedCopy,
  mayBeCode,
  type Search,
  shareIn,
  squeeze,
  stemOf,
} from "./choose-file.ts";
import { ownerOf } from "./model/analysis.ts";
import type { Brief } from "./model/suite.ts";
import { wantedFiles } from "./model/wanted-files.ts";
import type { FileTraits } from "./ports.ts";
import { briefsOf } from "./several-files/briefs.ts";
import { simplify } from "./text/simplify.ts";

/** Code, or a student's own tests. Neither is taken for the other unless its name says so. */
export type FileKind = "code" | "tests";

export interface ChosenFiles<File> {
  /** By the wanted name, in the brief's order. One that was not found has no entry. */
  chosen: Map<string, Chosen<File>>;
  /** Files in the assignment's language that nothing ties to a wanted or a provided file. */
  spare: { file: File; kind: FileKind }[];
}

/** A shorter line, such as `pass` or a brace, is in anybody's file. */
const SHORTEST_TELLING_LINE = 16;

export function kindOf(name: string, { studentTests = [] }: Brief): FileKind {
  return studentTests.some(({ file }) => file === name) ? "tests" : "code";
}

/** Then any file that declares the functions is the work, and `chooseFile` is enough. */
export function isOneFileOfFunctions(brief: Brief): boolean {
  return wantedFiles(brief).length === 1 && brief.required.length > 0 && !brief.providedFiles;
}

/** For each wanted file, the brief as if it alone were asked for, with only the names that belong in it. */
export function briefsByFile(brief: Brief, traits: FileTraits): Brief[] {
  const tests = (brief.studentTests ?? []).map((own) => ({ ...brief, ...own, required: [] }));
  return [...briefsOf(brief, traits.declaredIn), ...tests];
}

export function chooseFiles<File extends Candidate>(files: File[], search: Search<File>): ChosenFiles<File> {
  const { brief, traits } = search;
  if (isOneFileOfFunctions(brief)) {
    const only = chooseFile(files, search);
    return { chosen: new Map(only && [[brief.file, only]]), spare: [] };
  }
  const briefs = briefsByFile(brief, traits);
  const alias = brief.otherFiles?.length ? undefined : search.alias;
  const sorted = files
    .filter(({ name }) => mayBeCode(name, traits))
    .map((file) => ({ file, ...sortFile(file, briefs, { ...search, alias }) }));
  let spare = sorted.flatMap(({ file, kind }) => (kind ? [{ file, kind }] : []));

  const chosen = new Map<string, Chosen<File>>();
  const claiming = (each: Brief): File[] => {
    const all = sorted.filter(({ standsFor }) => standsFor === each);
    const sure = all.filter(({ mayBeProvided }) => !mayBeProvided);
    const isEnough =
      sure.length === all.length || sure.some(({ file }) => squeeze(search.read(file)) !== squeeze(each.starter));
    return (isEnough ? sure : all).map(({ file }) => file);
  };
  const absent = briefs.filter((each) => sorted.every(({ standsFor }) => standsFor !== each));
  for (const each of briefs) {
    const own = claiming(each);
    const best = chooseFile(own, {
      ...{ traits, read: search.read, isWork: () => true },
      brief: each,
      alias: each === briefs[0] ? alias : undefined,
    });
    const kind = kindOf(each.file, brief);
    const [guess, another] = spare.filter((other) => other.kind === kind);
    if (best) chosen.set(each.file, best);
    else if (guess && !another && absent.filter(({ file }) => kindOf(file, brief) === kind).length === 1) {
      chosen.set(each.file, { file: guess.file, by: "ending", others: [], rivals: [] });
      spare = spare.filter((other) => other !== guess);
    }
  }
  return { chosen, spare };
}

/**
 * The wanted file that a file stands for, or else its kind if it is spare. It is neither if it is nobody's work.
 * One that `mayBeProvided` lies where a provided file of the same name does, but is not as that was given out.
 */
function sortFile<File extends Candidate>(
  file: File,
  briefs: Brief[],
  { brief, traits, read, alias }: Search<File>,
): { standsFor?: Brief; mayBeProvided?: boolean; kind?: FileKind } {
  const ending = endingOf(brief.file);
  const provided = Object.entries(brief.providedFiles ?? {});
  const mostAsProvided = Math.max(0, ...provided.map(([path]) => nameClaim(file, path)));
  const named = bestOf(briefs, (each) =>
    nameClaim(file, each.file) >= mostAsProvided ? nameClaim(file, each.file) : 0,
  );
  if (named.length === 1 && mostAsProvided === 0) return { standsFor: named[0] };

  const text = read(file);
  const squeezed = squeeze(text);
  if (squeezed !== "" && provided.some(([, copy]) => squeeze(copy) === squeezed)) return {};
  if (named.length === 1) return { standsFor: named[0] };
  if (named.length === 0 && mostAsProvided > 0) {
    const namesake = briefs.find((each) => nameClaim(file, each.file) > 1);
    return squeezed === "" ? {} : { standsFor: namesake, mayBeProvided: true };
  }
  const isTyped = endingOf(file.name.replace(/\.txt$/i, "")) === ending;
  const declared = traits.declaredIn(text);
  const declares = ({ required }: Brief): number => shareIn(declared, required.map(ownerOf));
  // Code may end with a few tests of its own.
  const isTests =
    traits.tests.test(file.name) || (traits.testCode.test(text) && !briefs.some((b) => declares(b) >= 0.5));
  const kind = isTests ? "tests" : "code";
  if (alias !== undefined && !isTests && isNamedAs(file.name, alias + ending)) return { standsFor: briefs[0] };

  // A program or a file of tests has no names to declare. It may still have the starter's name or lines in it.
  const resembles = (each: Brief): number => {
    const hasName = simplify(file.name).includes(simplify(stemOf(each.file, each.file)));
    return isTyped ? Math.max(Number(hasName) / 2, shareIn(tellingLines(text), tellingLines(each.starter))) : 0;
  };
  const likeness = (each: Brief): number => (each.required.length > 0 ? declares(each) : resembles(each));
  const among = named.length > 0 ? named : briefs.filter((each) => kindOf(each.file, brief) === kind);
  const [like, asLike] = bestOf(among, (each) => (likeness(each) >= 0.5 ? likeness(each) : 0));
  if (like && !asLike) return { standsFor: like };
  return isTyped && !traits.settings.test(file.name) ? { kind } : {};
}

/** 3 for the wanted folders and name, 2 for the name, 1 for a copy's name, or else 0. */
function nameClaim(file: Candidate, wanted: string): number {
  if (!isNamedAs(file.name, wanted)) return 0;
  if (isNumberedCopy(file.name, wanted)) return 1;
  return isInFoldersOf(file, wanted) ? 3 : 2;
}

/** Those with the highest score, if that is above 0. */
function bestOf<T>(items: T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  return items.filter((_, at) => scores[at] > 0 && scores[at] === Math.max(...scores));
}

/** Imports are left out, since any of the files may have the same. */
function tellingLines(text: string): string[] {
  const lines = text.split("\n").filter((line) => !/^(import|from) /.test(line));
  return lines.map(squeeze).filter(({ length }) => length >= SHORTEST_TELLING_LINE);
}
