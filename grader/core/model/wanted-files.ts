// Apart from suite.ts, whose schemas would bring the whole of zod into a kit and slow its start.
import { ownerOf } from "./analysis.ts";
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

/** The brief for a submission that has these files. Any that is not asked for is an extra file, which its code imports. */
export function withExtraFiles(brief: Brief, names: string[], movedTo: (file: string) => string[] = () => []): Brief {
  const asked = handedNames(brief);
  const extra = names
    .filter((name) => !asked.includes(name))
    .map((file) => ({ file, starter: "", earlierStarters: [], moved: movedTo(file) }));
  return extra.length > 0 ? { ...brief, otherFiles: [...(brief.otherFiles ?? []), ...extra] } : brief;
}

/** The extra file in which a required function or class is written, if it is in one. */
export function movedHome(name: string, { otherFiles = [] }: Partial<Brief>): string | undefined {
  return otherFiles.find(({ moved }) => moved?.includes(ownerOf(name)))?.file;
}
