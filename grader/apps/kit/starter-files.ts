// What a kit takes from starter/<assignment>/, which may hold the files of several languages.
import { join } from "node:path";
import type { Suite } from "../../core/model/suite.ts";
import { handedFiles } from "../../core/model/wanted-files.ts";
import { type LanguageEntry, LANGUAGES } from "../../languages/languages.ts";
import { compiledName, needsCompiling, UNCOMPILED } from "../play/script-names.ts";
import { asJavaScript } from "../play/scripts.ts";
import { readFolder } from "./folders.ts";
import { fingerprint } from "./open.ts";
import type { Files } from "./zip.ts";

/** What may lie in a starter's folder and is not for students: litter, installs and earlier zips. */
const NOT_FOR_STUDENTS = /^(\.|node_modules$|__pycache__$|package-lock\.json$|Thumbs\.db$|desktop\.ini$)|(\.zip|~)$/i;

/** The folder's files, with those that the suite names and the folder lacks, such as its visible test files. */
export async function starterFiles(folder: string, language: LanguageEntry, suite: Suite): Promise<Files> {
  const { brief, testFiles = [], staff } = suite;
  const named = [
    ...testFiles.map(({ name, text }) => [name, text]),
    ...Object.entries(brief.providedFiles ?? {}),
    ...handedFiles(brief).map(({ file, starter }) => [file, starter]),
  ];
  // An instructor may have run a copy of the hidden tests on the starter, and left it there.
  const hidden = (staff?.testFiles ?? []).map(({ text }) => fingerprint(Buffer.from(text)));
  const found = [...(await inFolder(folder, language))].filter(([, bytes]) => !hidden.includes(fingerprint(bytes)));
  return new Map([...named.map(([path, text]) => [path, Buffer.from(text)] as const), ...found]);
}

async function inFolder(folder: string, language: LanguageEntry): Promise<Files> {
  const files = readFolder(folder, "", [NOT_FOR_STUDENTS, ...LANGUAGES.map(({ traits }) => traits.tests)]);
  const handout = files.get(`HANDOUT.${language.id}.md`);
  // A page that the instructor made of the common handout goes with it.
  if (handout) files.set("HANDOUT.md", handout).delete("HANDOUT.html");
  for (const { id } of LANGUAGES) files.delete(`HANDOUT.${id}.md`);

  if (!UNCOMPILED.test(language.ending)) {
    // The kit will have no compiler for the game.
    files.delete("tsconfig.json");
    for (const [path, bytes] of [...files].filter(([path]) => path.startsWith("game/") && needsCompiling(path))) {
      files.set(compiledName(path), Buffer.from(await asJavaScript(join(folder, path), bytes, { asJsFiles: true })));
    }
  }
  const others = LANGUAGES.filter((other) => other !== language);
  return new Map([...files].filter(([path]) => !others.some(({ ending }) => path.toLowerCase().endsWith(ending))));
}
