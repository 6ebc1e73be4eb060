import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { textOf } from "../../core/text/read-source.ts";
import { builtFolder } from "../../hosts/node/assets.ts";
import { DozenError } from "../../core/model/errors.ts";
import { COURSE_FOLDERS } from "../fixtures/files.ts";
import { jsonSchema } from "../fixtures/schema.ts";

/** An assignment in a course. */
export interface Assignment {
  course: string;
  name: string;
}

const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** The small assignment that a new one starts as, unless it is copied from another. */
export function template(): Assignment {
  return { course: join(builtFolder(), "template"), name: "example" };
}

/** Copies an assignment under a new name, making the course if there is none. It never overwrites an assignment. */
export function copyAssignment(from: Assignment, to: Assignment): void {
  if (!/^[A-Za-z][\w-]*$/.test(to.name) || WINDOWS_DEVICE.test(to.name)) {
    throw new DozenError(`"${to.name}" cannot name a folder everywhere. Use a letter, then letters, digits, - or _.`);
  }
  for (const parent of COURSE_FOLDERS.map((folder) => join(to.course, folder)).filter(existsSync)) {
    const taken = readdirSync(parent).find((name) => name.toLowerCase() === to.name.toLowerCase());
    if (taken) throw new DozenError(`${join(parent, taken)} exists already. Choose another name, or remove it first.`);
  }

  for (const folder of COURSE_FOLDERS) {
    const target = join(to.course, folder, to.name);
    mkdirSync(target, { recursive: true });
    const filter = (path: string): boolean => basename(path) !== "node_modules";
    cpSync(join(from.course, folder, from.name), target, { recursive: true, filter });
    rename(target, from.name, to.name);
  }
  writeFileSync(join(to.course, "fixtures", "assignment.schema.json"), `${JSON.stringify(jsonSchema(), null, 2)}\n`);
}

/** Renames the students' file wherever it is named, and points the starter's npm scripts at the installed command. */
function rename(folder: string, from: string, to: string): void {
  if (existsSync(join(folder, `${from}.ts`))) renameSync(join(folder, `${from}.ts`), join(folder, `${to}.ts`));
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => join(folder, path));
  for (const path of paths.filter((each) => /\.(ts|md|html|yaml|json)$/.test(each))) {
    const text = textOf(readFileSync(path))
      .replaceAll(new RegExp(`\\b${from}\\.ts\\b`, "g"), `${to}.ts`)
      .replaceAll("node ../../dist/dozen.js", "dozen")
      .replaceAll(new RegExp(`(dozen --course \\S+ \\w+) ${from}\\b`, "g"), `$1 ${to}`);
    writeFileSync(path, text);
  }
}
