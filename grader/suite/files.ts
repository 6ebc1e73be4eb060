import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { textOf } from "../engine/read-source.ts";
import { DozenError } from "../model/errors.ts";
import { suggest } from "./problems.ts";

export const COURSE_FOLDERS = ["starter", "reference", "fixtures"] as const;

export interface SourceFile {
  /** From the course's folder, with forward slashes. */
  file: string;
  text: string;
}

/** The text of every file that an assignment's suite and its proof are made from. */
export class AssignmentFiles {
  constructor(
    readonly name: string,
    readonly all: SourceFile[],
  ) {}

  /** `standIns` gives files to read from elsewhere: each one's path, with the path of what stands in for it. */
  static read(course: string, name: string, standIns: Record<string, string> = {}): AssignmentFiles {
    const known = assignmentsIn(course);
    if (!known.includes(name)) throw new DozenError(`${course} has no assignment "${name}". ${suggest(name, known)}`);
    const all = COURSE_FOLDERS.flatMap((folder) => filesIn(join(course, folder, name), folder === "fixtures")).map(
      (path) => ({
        file: relative(course, path).replaceAll(sep, "/"),
        text: textOf(readFileSync(standIns[resolve(path)] ?? path)),
      }),
    );
    return new AssignmentFiles(
      name,
      all.sort((a, b) => (a.file < b.file ? -1 : 1)),
    );
  }

  /** One file, which may not exist. */
  get(folder: (typeof COURSE_FOLDERS)[number], path: string): { file: string; text?: string } {
    const file = `${folder}/${this.name}/${path}`;
    return this.all.find((source) => source.file === file) ?? { file };
  }

  /** The TypeScript files below one folder of the fixtures. */
  below(folder: "faults" | "solutions" | "earlier"): SourceFile[] {
    return this.all.filter(({ file }) => file.startsWith(`fixtures/${this.name}/${folder}/`) && file.endsWith(".ts"));
  }
}

export function assignmentsIn(course: string): string[] {
  const fixtures = join(course, "fixtures");
  return readdirSync(fixtures)
    .filter((name) => existsSync(join(fixtures, name, "assignment.yaml")))
    .sort();
}

function filesIn(folder: string, deep: boolean): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith(".")) return [];
    if (entry.isDirectory()) return deep ? filesIn(path, deep) : [];
    return /\.(ts|yaml|md)$/.test(entry.name) ? [path] : [];
  });
}
