// Which of the files that were handed in is the work: for a class's download, for Gradescope, and in a kit's folder.
import { ownerOf } from "./model/analysis.ts";
import { digest } from "./text/digest.ts";
import { simplify } from "./text/simplify.ts";
import type { Brief } from "./model/suite.ts";
import type { FileTraits } from "./ports.ts";

export interface Candidate {
  name: string;
  /** With "/" between folders. */
  path: string;
  /** Higher for a later attachment. */
  serial?: number;
}

export interface Chosen<File> {
  file: File;
  /** What shows that it is the work. With only its ending, it is a guess. */
  by: "name" | "content" | "ending" | "fallback";
  /** Those with the same kind of claim, best first. */
  others: File[];
  /** Those of the others whose text differs. */
  rivals: File[];
}

export interface Search<File> {
  brief: Brief;
  traits: FileTraits;
  read(file: File): string;
  /** A name, less its ending, that is as good as the brief's. */
  alias?: string;
  /** Taken where none of the files has work in it. */
  fallback?: File;
  /** Whether a text under another name is the work. By default, if it declares most of what is asked for. */
  isWork?(text: string): boolean;
}

export const baseOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** Whether a file lies in the folders that the wanted path has, if that has any. */
export function isInFoldersOf({ path }: Candidate, wanted: string): boolean {
  const folders = (each: string): string => `/${each.slice(0, each.lastIndexOf("/") + 1)}`.toLowerCase();
  return wanted.includes("/") && folders(path).endsWith(folders(wanted));
}

export function chooseFile<File extends Candidate>(files: File[], search: Search<File>): Chosen<File> | undefined {
  const { brief, traits, read, alias, fallback, isWork = (text) => declaresMost(text, brief, traits) } = search;
  const ending = endingOf(brief.file);
  const names = alias === undefined ? [brief.file] : [brief.file, alias + ending];
  const isNamed = ({ name }: File): boolean => names.some((wanted) => isNamedAs(name, wanted));
  const isTyped = ({ name }: File): boolean => name.toLowerCase().endsWith(ending);
  const alone = (file: File, by: Chosen<File>["by"]): Chosen<File> => ({ file, by, others: [], rivals: [] });
  const code = files.filter(({ name }) => mayBeCode(name, traits));
  const named = code.filter(isNamed);
  // There is nearly always one such file, and then nothing need be read.
  if (named.length === 1 && code.length === 1 && !fallback) return alone(named[0], "name");

  const starters = [brief.starter, ...brief.earlierStarters].map(squeeze);
  // Only this is kept of each text, so that an upload of many files takes little memory.
  const summarise = (text: string): { hash: string; isStarter: boolean; hasMost: boolean } => ({
    hash: digest(text),
    isStarter: starters.includes(squeeze(text)),
    hasMost: isWork(text),
  });
  const contents = new Map(code.map((file) => [file, summarise(read(file))]));
  const misnamed = code.filter((file) => !isNamed(file) && contents.get(file)!.hasMost);

  // A kit that is handed in whole may hold the untouched starter beside the work.
  const isWorked = (file: File): boolean => !contents.get(file)!.isStarter;
  const worked = [named, misnamed.filter(isTyped), misnamed].map((tier) => tier.filter(isWorked));
  if (fallback && worked.flat().length === 0) return alone(fallback, "fallback");
  const best = [...worked, named, misnamed].find((tier) => tier.length > 0);
  if (!best) return code.filter(isTyped).length === 1 ? alone(code.find(isTyped)!, "ending") : undefined;

  const [file, ...others] = best.sort(byClaim(brief.file));
  const rivals = others.filter((other) => contents.get(other)!.hash !== contents.get(file)!.hash);
  return { file, by: isNamed(file) ? "name" : "content", others, rivals };
}

/** The latest attachment first, then the one in the wanted folders or nearest the top, then the latest copy. */
export function byClaim(wanted: string): (a: Candidate, b: Candidate) => number {
  const depth = (file: Candidate): number => (isInFoldersOf(file, wanted) ? 0 : file.path.split("/").length);
  const isText = ({ name }: Candidate): number => Number(/\.txt$/i.test(name));
  const copy = ({ name }: Candidate): number => {
    const [, bracketed, plain] = COPY.exec(stemOf(name, wanted))!;
    return Number(bracketed ?? plain ?? 0);
  };
  return (a, b) =>
    (b.serial ?? 0) - (a.serial ?? 0) || depth(a) - depth(b) || isText(a) - isText(b) || copy(b) - copy(a);
}

/** Whether a text declares at least half of what the assignment asks for. */
export function declaresMost(text: string, { required }: Brief, traits: FileTraits): boolean {
  return shareIn(traits.declaredIn(text), required.map(ownerOf)) >= 0.5;
}

/** The share of `wanted` that is among `found`: 0 if nothing is wanted. */
export function shareIn(found: string[], wanted: string[]): number {
  const [has, sought] = [new Set(found), [...new Set(wanted)]];
  return sought.filter((each) => has.has(each)).length / Math.max(1, sought.length);
}

/** Whether a file with this name could be a student's code. */
export function mayBeCode(name: string, { code, neverWork }: FileTraits): boolean {
  return (code.test(name) || /\.txt$|^[^.]*$/i.test(name)) && !neverWork.test(name);
}

// The repeats here and in stemOf are bounded, or a name that nearly matches would take minutes.
/** What an LMS, a browser or a file manager adds to a name that is taken: -1, (2), copy 3 or a UUID. */
const COPY = /(?:(?: - | )copy)?(?:[- _]?\((\d+)\)|[- _](\d+)|-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}){0,6}$/i;

/** Whether a name is the wanted one, give or take its case, a copy's number and a second ending. */
export function isNamedAs(name: string, wanted: string): boolean {
  if (endingOf(name.replace(/\.txt$/i, "")) !== endingOf(wanted)) return false;
  const stem = stemOf(name, wanted);
  return [stem, stem.replace(COPY, "")].some((each) => simplify(each) === simplify(stemOf(wanted, wanted)));
}

/** Whether a name is the wanted one with a copy's number. */
export function isNumberedCopy(name: string, wanted: string): boolean {
  return isNamedAs(name, wanted) && simplify(stemOf(name, wanted)) !== simplify(stemOf(wanted, wanted));
}

export function endingOf(name: string): string {
  return /\.\w+$/.exec(name)?.[0].toLowerCase() ?? "";
}

export function stemOf(name: string, wanted: string): string {
  return baseOf(name).replace(new RegExp(`(\\.(${endingOf(wanted).slice(1)}|txt)){1,4}$`, "i"), "");
}

export function squeeze(text: string): string {
  return text.replace(/[\s\uFFFD]/g, "");
}
