import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { textOf } from "../../core/text/read-source.ts";
import { builtFolder } from "../../hosts/node/assets.ts";
import { DozenError } from "../../core/model/errors.ts";
import type { LanguageId } from "../../languages/language-id.ts";
import { isSourceFile, type LanguageEntry, LANGUAGES } from "../../languages/languages.ts";
import { AssignmentFiles, COURSE_FOLDERS } from "../fixtures/files.ts";
import { jsonSchema } from "../fixtures/schema.ts";
import type { Shape } from "./shapes.ts";

/** An assignment in a course. */
export interface Assignment {
  course: string;
  name: string;
}

/** An example's name is its language's prefix, its shape unless that is the default, and "example". */
const PREFIXES: Record<LanguageId, string> = { typescript: "", python: "python_" };
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** The small assignment that a new one starts as, unless it is copied from another. */
export function template(language: LanguageId = "typescript", shape: Shape = "functions"): Assignment {
  const name = `${PREFIXES[language]}${shape === "functions" ? "" : `${shape}_`}example`;
  return { course: join(builtFolder(), "template"), name };
}

/**
 * Copies an assignment under a new name, making the course if there is none. It never overwrites an assignment.
 * With a `language`, the copy is set in that one alone.
 */
export function copyAssignment(from: Assignment, to: Assignment, language?: LanguageId): void {
  const original = AssignmentFiles.read(from.course, from.name);
  const kept = language && original.languageFor(language);
  const dropped = kept ? LANGUAGES.filter((entry) => entry !== kept) : [];
  requireFreeName(to);

  const keepsName = isImported(original);
  for (const folder of COURSE_FOLDERS) {
    const target = join(to.course, folder, to.name);
    mkdirSync(target, { recursive: true });
    const filter = (path: string): boolean =>
      !/^(node_modules|__pycache__)$/.test(basename(path)) &&
      !dropped.some((entry) => servesOnly(entry, relative(from.course, path).replaceAll(sep, "/")));
    cpSync(join(from.course, folder, from.name), target, { recursive: true, filter });
    rename(target, from.name, to.name, keepsName ? from.name : to.name, kept?.ending);
  }
  if (keepsName) nameTheFile(join(to.course, "fixtures", to.name, "assignment.yaml"), original);
  writeSchema(to.course);
}

export function requireFreeName(to: Assignment): void {
  if (!/^[A-Za-z][\w-]*$/.test(to.name) || WINDOWS_DEVICE.test(to.name)) {
    throw new DozenError(`"${to.name}" cannot name a folder everywhere. Use a letter, then letters, digits, - or _.`);
  }
  for (const parent of COURSE_FOLDERS.map((folder) => join(to.course, folder)).filter(existsSync)) {
    const taken = readdirSync(parent).find((name) => name.toLowerCase() === to.name.toLowerCase());
    if (taken) throw new DozenError(`${join(parent, taken)} exists already. Choose another name, or remove it first.`);
  }
}

/** For editors, which check assignment.yaml against it. */
export function writeSchema(course: string): void {
  writeFileSync(join(course, "fixtures", "assignment.schema.json"), `${JSON.stringify(jsonSchema(), null, 2)}\n`);
}

/** Generators, judges and faults serve any language, and faults need their own language's reference. */
function servesOnly({ id, ending }: LanguageEntry, file: string): boolean {
  const ownUse = /^starter\/[^/]+\/[^/]+$|^fixtures\/[^/]+\/(solutions\/|earlier\/|preconditions\.)|\.only\.\w+$/;
  return file.endsWith(`/HANDOUT.${id}.md`) || (file.endsWith(ending) && ownUse.test(file));
}

/** Whether tests or other files import the file that is named after the assignment. Not every name can be imported. */
function isImported({ name, all }: AssignmentFiles): boolean {
  const imports = new RegExp(
    `^\\s*(from|import)\\s[^#"'\\n]*\\b${name}\\b[^{}"'\\n]*$|["']\\.\\.?/${name}(\\.js)?["']`,
    "m",
  );
  return all.some(({ file, text }) => isSourceFile(file) && imports.test(text));
}

/** Without `file` or `files`, the students' file would be the one that is named after the copy. */
function nameTheFile(yaml: string, { name, languages }: AssignmentFiles): void {
  const text = readFileSync(yaml, "utf8");
  const names = languages.map(({ id, ending }) => `${id}: ${name}${ending}`).join(", ");
  if (!/^files?:/m.test(text)) writeFileSync(yaml, text.replace(/^parts:/m, `file: { ${names} }\n$&`));
}

/**
 * Gives the students' file the name `stem` wherever it is named. The starter's npm scripts are pointed at the installed command, and
 * at the file with the ending `only`, if the copy has no other.
 */
function rename(folder: string, from: string, to: string, stem: string, only?: string): void {
  for (const { ending } of LANGUAGES) {
    if (existsSync(join(folder, from + ending))) renameSync(join(folder, from + ending), join(folder, stem + ending));
  }
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => join(folder, path));
  for (const path of paths.filter((each) => /\.(ts|py|md|html|yaml|json)$/.test(each))) {
    const text = textOf(readFileSync(path))
      .replaceAll(new RegExp(`\\b${from}\\.(ts|py)\\b`, "g"), `${stem}${(path.endsWith(".json") && only) || ".$1"}`)
      .replaceAll("node ../../dist/dozen.js", "dozen")
      .replaceAll(new RegExp(`(dozen --course \\S+ \\w+) ${from}\\b`, "g"), `$1 ${to}`);
    writeFileSync(path, text);
  }
}
