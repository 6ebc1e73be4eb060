import { readFileSync } from "node:fs";
import { prose } from "../../../../reports/terminal/screen.ts";
import { DozenError } from "../../../core/model/errors.ts";
import { readSource } from "../../../core/text/read-source.ts";
import { languageOf } from "../../../languages/languages.ts";
import { type Kit, studentFile } from "../../kit/open.ts";
import { screenOf } from "../screen.ts";

/** Each runs the file, and gives the exit status with what went wrong. A kit holds only its own language's. */
const RUNNERS = {
  typescript: { printing: "console.log", load: async () => (await import("./try-typescript.ts")).tryTypeScript },
  python: { printing: "print", load: async () => (await import("./try-python.ts")).tryPython },
};

export async function tryInKit(kit: Kit, args: string[]): Promise<void> {
  const { brief, limits } = kit.suite;
  const source = readSource(
    { name: brief.file, bytes: readFileSync(studentFile(kit)) },
    limits.fileKB,
    languageOf(brief.file).traits,
  );
  if ("problem" in source) throw new DozenError(source.problem);
  const { printing, load } = RUNNERS[languageOf(brief.file).id];
  const { status, problems } = await (await load())(source.text, kit, args);

  const ending = `${brief.file} ran to its end. To see a value, add ${printing}(...) at the end of the file. Delete that line before you hand in.`;
  const screen = screenOf(process.stderr);
  const lines = problems.flatMap((text) => prose(text, screen, { style: "red" }));
  if (status === 0 && !brief.program) lines.push(...prose(ending, screen, { style: "dim" }));
  if (lines.length > 0) console.error(["", ...lines].join("\n"));
  process.exitCode = status;
}
