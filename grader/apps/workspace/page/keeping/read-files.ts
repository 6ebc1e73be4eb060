// Which of the assignment's files each opened file stands for. The rules are those of `dozen grade`.
import { unzipSync } from "fflate";
import { baseOf, mayBeCode } from "../../../../core/choose-file.ts";
import { chooseFiles } from "../../../../core/choose-files.ts";
import type { Suite } from "../../../../core/model/suite.ts";
import { handedNames } from "../../../../core/model/wanted-files.ts";
import { readSource, UNREADABLE } from "../../../../core/text/read-source.ts";
import { list } from "../../../../core/text/words.ts";
import { languageOf } from "../../../../languages/languages.ts";
import { chooseAnswers, isDocument, isNamedAnswer, mayBeAnswer } from "../../../../core/choose-answers.ts";

/** A zip is unpacked in the page, which must not freeze. */
const MOST_ZIP_MB = 50;
const MOST_ZIPPED_FILES = 200;
const NOT_WORK = /(^|\/)(node_modules|__MACOSX|\.[^/]+)\//;

export interface Opened {
  name: string;
  path: string;
  text: string;
  /** What it was read from: itself, or a zip. */
  source: File;
}

/** `found` is by the wanted name. `remarks` say what was left out, and why. */
export async function readFiles(
  files: File[],
  suite: Suite,
): Promise<{ found: Map<string, Opened>; remarks: string[] }> {
  const { brief } = suite;
  const { traits } = languageOf(brief.file);
  const readable: Opened[] = [];
  const refused = new Map<File, string>();
  for (const source of files) {
    try {
      const isZip = /\.zip$/i.test(source.name);
      const entries = isZip ? await unzip(source, suite) : [[source.name, source] as const];
      for (const [path, file] of entries) {
        const read = await readText(file, suite);
        if ("text" in read) readable.push({ name: file.name, path, text: read.text, source });
        else if (!isZip) refused.set(source, read.problem);
      }
    } catch {
      refused.set(source, `${source.name} could not be read. If it is a folder or a large zip, open the files in it.`);
    }
  }
  const read = ({ text }: Opened): string => text;
  const code = readable.filter((file) => !isNamedAnswer(file, brief));
  const chosen = brief.noCode ? [] : chooseFiles(code, { brief, traits, read }).chosen;
  const written = readable.filter(({ name }) => !isDocument(name));
  // A guess would put the wrong text in place of what the student wrote.
  const answers = [...chooseAnswers(written, brief, read)].filter(([, { isGuess }]) => !isGuess);
  const found = new Map([...chosen, ...answers].map(([wanted, { file }]) => [wanted, file]));
  const taken = [...found.values()];
  const remarks = [...refused.values()];
  const left = files.filter((file) => !taken.some(({ source }) => source === file) && !refused.has(file));
  if (left.length > 0) {
    const names = list(left.map(({ name }) => name));
    remarks.push(
      `${names} ${left.length > 1 ? "were" : "was"} not opened: this assignment takes ${list(handedNames(brief))}.`,
    );
  }
  for (const { name, text } of taken) {
    if (text.includes(UNREADABLE))
      remarks.push(`${name} is not saved as UTF-8, so some of its letters show as ${UNREADABLE}. Type them again.`);
  }
  return { found, remarks };
}

/** It reads no more of a file than shows that it is too large. */
export async function readText(file: File, { brief, limits }: Suite): Promise<ReturnType<typeof readSource>> {
  const bytes = new Uint8Array(await file.slice(0, limits.fileKB * 1024 + 1).arrayBuffer());
  return readSource({ name: file.name, bytes }, limits.fileKB, languageOf(brief.file).traits);
}

async function unzip(zip: File, { brief, limits }: Suite): Promise<(readonly [string, File])[]> {
  if (zip.size > MOST_ZIP_MB * 2 ** 20) throw new RangeError("The zip is too large.");
  let taken = 0;
  const entries = unzipSync(new Uint8Array(await zip.arrayBuffer()), {
    filter({ name, size, originalSize }) {
      const mayBeWork = mayBeCode(baseOf(name), languageOf(brief.file).traits) || mayBeAnswer(baseOf(name), brief);
      const isWork = !name.endsWith("/") && !NOT_WORK.test(name) && mayBeWork;
      const isWanted = isWork && Math.max(size, originalSize) <= limits.fileKB * 1024;
      if (isWanted && ++taken > MOST_ZIPPED_FILES) throw new RangeError("The zip has too many files.");
      return isWanted;
    },
  });
  return Object.entries(entries).map(([name, bytes]) => {
    const path = name.replaceAll("\\", "/");
    return [path, new File([bytes as Uint8Array<ArrayBuffer>], baseOf(path))] as const;
  });
}
