import { compile } from "../analysis/compile.ts";
import { overlay } from "../analysis/overlay.ts";
import { type Callable, callablesIn } from "../analysis/callables.ts";
import type { Program } from "../model/program.ts";
import type { AssignmentFiles, SourceFile } from "./files.ts";
import type { Problems } from "./problems.ts";

export interface Compiled extends SourceFile {
  program: Program;
}

export interface Fault extends Compiled {
  part: string;
  says: string;
}

/** An assignment's TypeScript. A fault's or a solution's text is that of a whole submission. */
export interface Code {
  starter: Compiled;
  /** What the starter exports. */
  callables: Callable[];
  reference: Compiled;
  generators: Compiled;
  judges: Compiled;
  drivers: Compiled;
  preconditions: Compiled;
  faults: Fault[];
  solutions: Compiled[];
}

export function readCode(files: AssignmentFiles, fileName: string, problems: Problems): Code {
  const compiled = ({ file, text = "" }: { file: string; text?: string }): Compiled => {
    const { program, broken } = compile(text);
    for (const { line, message } of broken) problems.add({ file, line }, `This does not compile. ${message}`);
    return { file, text, program };
  };
  const [starter, reference] = (["starter", "reference"] as const).map((folder) => {
    const source = files.get(folder, fileName);
    if (source.text === undefined)
      problems.add(source, `This file is missing. Add it, or set "file" in assignment.yaml.`);
    return source;
  });
  if (starter.text === undefined || reference.text === undefined) problems.throwIfAny();

  const callables = callablesIn(starter.text!);
  const laidOver = (patch: SourceFile): Compiled => {
    const alone = compiled(patch);
    const own = new Set(callablesIn(patch.text).map(({ name }) => name));
    if (callables.every(({ name }) => own.has(name))) return alone;
    const text = overlay(reference.text!, patch.text);
    return { file: patch.file, text, program: compile(text).program };
  };
  return {
    starter: compiled(starter),
    callables,
    reference: compiled(reference),
    generators: compiled(files.get("fixtures", "generators.ts")),
    judges: compiled(files.get("fixtures", "judges.ts")),
    drivers: compiled(files.get("fixtures", "drivers.ts")),
    preconditions: compiled(files.get("fixtures", "preconditions.ts")),
    faults: files.below("faults").map((file) => ({ ...laidOver(file), ...describeFault(file, problems) })),
    solutions: files.below("solutions").map(laidOver),
  };
}

function describeFault({ file, text }: SourceFile, problems: Problems): { part: string; says: string } {
  const comment = /^\s*((?:\/\/.*\n)+|\/\*[^]*?\*\/)/.exec(text)?.[1] ?? "";
  const says = comment
    .replace(/\*\/$|^[ \t]*(\/\/|\/?\*+(?!\/))/gm, "")
    .replace(/\s+/g, " ")
    .trim();
  if (!says)
    problems.add({ file, line: 1 }, "This fault has no sentence. Open the file with a comment for the student.");
  return { part: file.split("/").at(-2)!, says };
}
