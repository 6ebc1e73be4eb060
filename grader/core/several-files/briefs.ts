import { ownerOf } from "../model/analysis.ts";
import type { Brief } from "../model/suite.ts";
import { codeFiles, movedHome } from "../model/wanted-files.ts";

/**
 * A brief for each file of code, the main one first, with the rest as its `otherFiles`. `namesIn` gives the top-level
 * names that a starter defines, which those that it imports are not.
 */
export function briefsOf(brief: Brief, namesIn: (starter: string) => string[]): Brief[] {
  const files = codeFiles(brief);
  if (files.length === 1) return [brief];
  const defined = files.map(
    ({ starter, moved }) => moved ?? namesIn(starter).filter((name) => !movedHome(name, brief)),
  );
  const homeOf = (name: string): number =>
    Math.max(
      0,
      defined.findIndex((names) => names.includes(ownerOf(name))),
    );
  return files.map((own, index) => ({
    ...brief,
    ...own,
    otherFiles: files.filter((other) => other !== own),
    required: brief.required.filter((name) => homeOf(name) === index),
    // A call may lead through any file, so it is looked for once they are joined. One header serves them all.
    mustCall: {},
    rules: brief.rules.filter((rule) => index === 0 || rule !== "header-comment"),
  }));
}
