import { sentence } from "../../../../reports/wording.ts";
import { languageNamed } from "../../../languages/languages.ts";
import { TRY_SECONDS, tryFile } from "../../kit/native/try.ts";
import type { Kit } from "../../kit/open.ts";

export function tryTypeScript(text: string, { suite }: Kit): { status: number; problems: string[] } {
  const { broken, stopped } = tryFile(text, suite);
  const problems = broken.map(({ line, message }) => `Line ${line} does not compile, so it was left out. ${message}`);
  if (stopped === "too-long") {
    problems.push(`It was stopped after ${TRY_SECONDS} seconds. Look for a loop that never ends.`);
  } else if (stopped) {
    const where = stopped.line === undefined ? "" : ` at line ${stopped.line}`;
    const meaning = languageNamed("typescript").notation.explainError(stopped.error);
    problems.push(`It stopped${where} with an error: ${sentence(stopped.error)} ${meaning ?? ""}`);
  }
  return { status: Number(problems.length > 0), problems };
}
