import type { Brief } from "../../core/model/suite.ts";
import { list } from "../../core/text/words.ts";
import type { Allowed } from "./compile/salvage/refusals.ts";
import { hasNodeTypes } from "./compile/settings.ts";
import { nodeModule, resolveFile } from "./runtime/resolve.ts";

const STAND_ALONE =
  "Your file must stand alone, so it cannot import a package or another file. Write what you need in this file.";

/** The other files that a student's file may import. */
export function importable({ otherFiles = [], providedFiles = {} }: Brief): string[] {
  return [
    ...otherFiles.map(({ file }) => file),
    ...Object.keys(providedFiles).filter((file) => /\.([cm]?[jt]s|json)$/.test(file)),
  ];
}

/** Whether the assignment is one in which imports are to be expected. */
export const mayImport = (brief: Brief): boolean => brief.program === true || importable(brief).length > 0;

export function allowedBy(brief: Brief): Allowed {
  const files = importable(brief);
  const whyNot = (from: string): string | undefined => {
    if (nodeModule(from) ?? resolveFile(from, brief.file, files)) return undefined;
    if (!mayImport(brief)) return STAND_ALONE;
    return `There is no "${from.slice(0, 100)}" to import here. You may import ${list([...files, "Node's own modules"])}.`;
  };
  return { whyNot, awaits: hasNodeTypes(brief) };
}
