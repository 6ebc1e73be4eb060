import type { Result } from "./result.ts";

/** The texts that were handed in, as a result has them. */
export type ShownFiles = Pick<Result, "file" | "otherFiles">;

/** `file` is as a place gives it, and so is absent for the main one. */
export interface ShownFile {
  file?: string;
  name: string;
  text: string;
}

/** The written answers that can be shown. */
export function answersIn({ answers = [] }: Pick<Result, "answers">): ShownFile[] {
  return answers.flatMap(({ file, name = file, text }) => (text === undefined ? [] : [{ file, name, text }]));
}

/** The main one first, if it is there. */
export function filesIn({ file, otherFiles = [] }: ShownFiles): ShownFile[] {
  return [...(file ? [file] : []), ...otherFiles.map((other) => ({ ...other, file: other.name }))];
}
