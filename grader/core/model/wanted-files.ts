// Apart from suite.ts, whose schemas would bring the whole of zod into a kit and slow its start.
import type { Sources } from "./place.ts";
import type { Brief, WantedFile } from "./suite.ts";

/** The files of code that students hand in, the main one first. */
export function codeFiles({ file, starter, earlierStarters, otherFiles = [] }: Brief): WantedFile[] {
  return [{ file, starter, earlierStarters }, ...otherFiles];
}

/** All that students hand in for the machine: their code, and then their tests. */
export const wantedFiles = (brief: Brief): WantedFile[] =>
  brief.noCode ? [] : [...codeFiles(brief), ...(brief.studentTests ?? [])];
export const wantedNames = (brief: Brief): string[] => wantedFiles(brief).map(({ file }) => file);

/** Those, and then the written answers. */
export const handedFiles = (brief: Brief): WantedFile[] => [...wantedFiles(brief), ...(brief.answers ?? [])];
export const handedNames = (brief: Brief): string[] => handedFiles(brief).map(({ file }) => file);

export const isAnswer = (name: string | undefined, { answers = [] }: Brief): boolean =>
  answers.some(({ file }) => file === name);

/** The starters of the files of code, and the provided files. */
export function givenFiles(brief: Brief): Sources {
  return {
    ...Object.fromEntries(codeFiles(brief).map(({ file, starter }) => [file, starter])),
    ...brief.providedFiles,
  };
}
