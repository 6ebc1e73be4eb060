import { readFileSync } from "node:fs";
import { languageOf } from "../../../languages/languages.ts";
import { prose } from "../../../../reports/terminal/screen.ts";
import { sentence } from "../../../../reports/wording.ts";
import { readSource } from "../../../core/text/read-source.ts";
import { TRY_SECONDS, tryFile } from "../../kit/native/try.ts";
import { type Kit, studentFile } from "../../kit/open.ts";
import { DozenError } from "../../../core/model/errors.ts";
import { screenOf } from "../screen.ts";

export function tryInKit(kit: Kit): void {
  const { brief, limits } = kit.suite;
  const source = readSource(
    { name: brief.file, bytes: readFileSync(studentFile(kit)) },
    limits.fileKB,
    languageOf(brief.file).traits,
  );
  if ("problem" in source) throw new DozenError(source.problem);
  const { broken, stopped } = tryFile(source.text, kit.suite);

  const problems = broken.map(({ line, message }) => `Line ${line} does not compile, so it was left out. ${message}`);
  if (stopped === "too-long") {
    problems.push(`It was stopped after ${TRY_SECONDS} seconds. Look for a loop that never ends.`);
  } else if (stopped) {
    const where = stopped.line === undefined ? "" : ` at line ${stopped.line}`;
    const meaning = languageOf(brief.file).notation.explainError(stopped.error);
    problems.push(`It stopped${where} with an error: ${sentence(stopped.error)} ${meaning ?? ""}`);
  }
  const ending = `${brief.file} ran to its end. To see a value, add console.log(...) at the end of the file. Delete that line before you hand in.`;
  const lines = (problems.length > 0 ? problems : [ending]).flatMap((text) =>
    prose(text, screenOf(process.stderr), { style: problems.length > 0 ? "red" : "dim" }),
  );
  console.error(["", ...lines].join("\n"));
  process.exitCode = Number(problems.length > 0);
}
