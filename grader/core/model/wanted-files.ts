// Apart from suite.ts, whose schemas would bring the whole of zod into a kit and slow its start.
import type { Brief, WantedFile } from "./suite.ts";

/** The files of code that students hand in, the main one first. */
export function codeFiles({ file, starter, earlierStarters, otherFiles = [] }: Brief): WantedFile[] {
  return [{ file, starter, earlierStarters }, ...otherFiles];
}

/** All that students hand in: their code, and then their tests. */
export const wantedFiles = (brief: Brief): WantedFile[] => [...codeFiles(brief), ...(brief.studentTests ?? [])];
export const wantedNames = (brief: Brief): string[] => wantedFiles(brief).map(({ file }) => file);
