// Work that was handed in, but not in a form that its suite can run. It is held, since it may be worth full marks.
import { declaresMost } from "../core/choose-file.ts";
import type { Brief } from "../core/model/suite.ts";
import type { FileTraits } from "../core/ports.ts";
import { type LanguageEntry, languageOf, LANGUAGES, languageShownBy } from "./languages.ts";

/** Some browsers add a second ending to a notebook that they save. */
const NOTEBOOK = /\.ipynb(\.(json|txt))?$/i;
const NOTEBOOK_TEXT = /^\s*\{\s*"(cells|metadata|nbformat)"\s*:/;

export const isNotebook = (name: string, text: string = ""): boolean => NOTEBOOK.test(name) || NOTEBOOK_TEXT.test(text);

export const isOtherWork = (name: string, text: string, brief: Brief): boolean =>
  whyNotRun(name, text, brief) !== undefined;

/** Completes a sentence that starts with the notebook's name. */
export function notebookProblem({ file }: Brief): string {
  return `is a notebook, and this assignment is a plain ${languageOf(file).title} file. Put the functions in ${file}, and hand that in`;
}

/** The language of a file that is not in the brief's, going by its name or else by what it declares. */
function otherLanguageOf(name: string, text: string, brief: Brief): LanguageEntry | undefined {
  const own = languageOf(brief.file);
  const shown = languageShownBy(name);
  if (shown && shown !== own) return shown;
  const declared = ({ traits }: LanguageEntry): number => traits.declaredIn(text).length;
  return LANGUAGES.find(
    (other) =>
      other !== own &&
      declaresMost(text, brief, other.traits) &&
      !declaresMost(text, brief, own.traits) &&
      declared(other) > declared(own),
  );
}

/** Why a file cannot be graded, if it is such work. */
export function whyNotRun(name: string, text: string, brief: Brief): string | undefined {
  if (isNotebook(name, text)) return `${name} ${notebookProblem(brief)}.`;
  const other = otherLanguageOf(name, text, brief);
  const due = `this assignment is marked in ${languageOf(brief.file).title}`;
  return other && `${name} is written in ${other.title}, and ${due}. Hand in ${brief.file}.`;
}

/** Whether a file holds most of what is asked for, in any language or in a notebook. */
export function holdsWork(name: string, text: string, brief: Brief): boolean {
  return isNotebook(name, text) || LANGUAGES.some(({ traits }) => declaresMost(text, brief, traits));
}

/** A language's traits, with notebooks and the other languages' files counted as code. */
export function withOtherWork(traits: FileTraits): FileTraits {
  const endings = LANGUAGES.map(({ ending }) => `\\${ending}$`);
  return { ...traits, code: new RegExp([traits.code.source, NOTEBOOK.source, ...endings].join("|"), "i") };
}
