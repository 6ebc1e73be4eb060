// Which of the files that were handed in is a written answer. A TA reads it before it earns anything, so it may be a guess.
import { baseOf, byClaim, type Candidate, endingOf, isNamedAs, squeeze } from "./choose-file.ts";
import type { Brief, WantedFile } from "./model/suite.ts";
import { simplify } from "./text/simplify.ts";

export interface ChosenAnswer<File> {
  file: File;
  /** Its name is another, or there is nothing of the student's in it. */
  isGuess: boolean;
  isUntouched: boolean;
  /** The rest that could be it, best first. */
  others: File[];
}

const TEXTS = ["md", "markdown", "txt", "text"];
const DOCUMENTS = ["pdf", "docx", "doc", "odt", "rtf", "pages", "html", "htm"];
const PICTURES = ["png", "jpg", "jpeg", "heic"];
const ENDINGS = new RegExp(`(\\.(${[...TEXTS, ...DOCUMENTS, ...PICTURES].join("|")})){1,3}$`, "i");
/** What a kit, a project or an LMS adds besides the student's work. */
const NOBODYS = /^(handout|start-here|starter|workspace|licen[cs]e|requirements|changelog|receipt)\b/i;

const endsIn = (endings: string[], name: string): boolean => endings.includes(endingOf(name).slice(1));
const stemOf = (name: string): string => name.replace(ENDINGS, "");

/** Whether it is of a kind that Dozen cannot show, whatever its bytes are. */
export const isDocument = (name: string): boolean => endsIn([...DOCUMENTS, ...PICTURES], name);

/** Whether a name is the answer's, give or take its case, its ending and a copy's number. */
function isNamedFor(name: string, wanted: string): boolean {
  // A copy of design.md.txt is design.md (1).txt.
  const stem = stemOf(name).replace(/\.md(?=[- (])/i, "");
  return !/\.\w+$/.test(stem) && isNamedAs(`${stem}.md`, `${stemOf(wanted)}.md`);
}

/** Whether a file of this name is kept from a student's archive, and may be taken for an answer. */
export function mayBeAnswer(name: string, { answers = [], providedFiles = {} }: Brief): boolean {
  if (answers.some(({ file }) => isNamedFor(name, file))) return true;
  const isGiven = NOBODYS.test(name) || Object.keys(providedFiles).map(baseOf).includes(name);
  const isCode = /\.(ts|js|py)\.txt$/i.test(name);
  return answers.length > 0 && endsIn([...TEXTS, ...DOCUMENTS], name) && !isGiven && !isCode;
}

/** The names that end a loose file such as ada_design.pdf. */
export function answerSpellings({ answers = [] }: Brief): string[] {
  return answers.flatMap(({ file }) => [...TEXTS, ...DOCUMENTS].map((ending) => `${stemOf(file)}.${ending}`));
}

/** Whether it is surely an answer, and so is never taken for code. */
export function isNamedAnswer({ name }: Candidate, { answers = [] }: Brief): boolean {
  return answers.some(({ file }) => isNamedFor(name, file));
}

/** By the wanted name. `files` are those that were not taken for code. `read` gives nothing for one that cannot be read. */
export function chooseAnswers<File extends Candidate>(
  files: File[],
  brief: Brief,
  read: (file: File) => string | undefined,
): Map<string, ChosenAnswer<File>> {
  const { answers = [] } = brief;
  const candidates = files.filter(({ name }) => mayBeAnswer(name, brief));
  const homeOf = ({ name }: File): WantedFile | undefined => {
    const [like, asLike] = answers.filter(({ file }) => simplify(stemOf(name)).includes(simplify(stemOf(file))));
    return (
      answers.find(({ file }) => simplify(stemOf(file)) === simplify(stemOf(name))) ??
      answers.find(({ file }) => isNamedFor(name, file)) ??
      (asLike ? undefined : like)
    );
  };
  return new Map(
    answers.flatMap((wanted): [string, ChosenAnswer<File>][] => {
      const isUntouched = (file: File): boolean => {
        const text = isDocument(file.name) ? undefined : read(file);
        return text !== undefined && ["", squeeze(wanted.starter)].includes(squeeze(text));
      };
      const named = candidates.filter((file) => homeOf(file) === wanted).sort(byUse(wanted.file));
      const others = candidates.filter((file) => !homeOf(file) && !isUntouched(file)).sort(byUse(wanted.file));
      const [worked] = named.filter((file) => !isUntouched(file));
      // Beside the starter, a README is more likely the kit's than the answer.
      const guess = others.find(({ name }) => named.length === 0 || !/^readme\b/i.test(name));
      const file = worked ?? guess ?? named[0];
      if (!file) return [];
      const rest = [...named, ...others].filter((other) => other !== file);
      return [[wanted.file, { file, others: rest, isGuess: !worked, isUntouched: !worked && !guess }]];
    }),
  );
}

/** What can be shown comes first, and then the latest. */
function byUse(wanted: string): (a: Candidate, b: Candidate) => number {
  const rank = ({ name }: Candidate): number => Number(isDocument(name)) + 2 * Number(/^readme\b/i.test(name));
  const asText = (file: Candidate): Candidate => ({ ...file, name: stemOf(file.name) + endingOf(wanted) });
  return (a, b) => rank(a) - rank(b) || byClaim(wanted)(asText(a), asText(b));
}
