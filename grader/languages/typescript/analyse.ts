import type { Analysis } from "../../core/model/analysis.ts";
import { cached } from "../../core/model/cached.ts";
import type { Sources } from "../../core/model/place.ts";
import type { Brief } from "../../core/model/suite.ts";
import { analyserOfFiles, type FileAnalysis } from "../../core/several-files/analyser.ts";
import { briefsOf } from "../../core/several-files/briefs.ts";
import { outlineOf } from "../../core/several-files/outline.ts";
import { AnalysedFile } from "./analysed-file.ts";
import { hintsOf } from "./hints/hints.ts";
import { nodeOnly } from "./node-only.ts";
import { importedFiles, usesAcrossFiles } from "./other-files.ts";
import { restrict } from "./restrictions/restricted.ts";
import { findingsOf } from "./rules/findings.ts";
import { headerOf } from "./rules/header-comment.ts";
import { classOf, declarationsOf, isType, namesAnything } from "./syntax/declarations.ts";
import { linesOf, parse } from "./syntax/parse.ts";
import { unreadablePlaces } from "./unreadable.ts";
import { whyUnusable } from "./unusable.ts";

function namesIn(starter: string): string[] {
  return declarationsOf(parse(starter)).flatMap((found) => (isType(found) ? [] : found.name));
}

const briefOfEachFile = cached((brief: Brief) => briefsOf(brief, namesIn));

const merge = analyserOfFiles<Map<string, AnalysedFile>>({
  namesIn,
  analyse: (source, { file }, files) => analysisOf(files!.get(file)!, source),
});

/** With `types: false` the type checker is never loaded, and what needs it is passed over. */
export function analyseFiles(sources: Sources, brief: Brief, { types = true }: { types?: boolean } = {}): Analysis {
  // All are salvaged before any is looked into, since a file's types and calls lead into the others.
  const files = new Map<string, AnalysedFile>();
  for (const own of briefOfEachFile(brief).filter(({ file }) => Object.hasOwn(sources, file))) {
    files.set(own.file, new AnalysedFile(sources[own.file], own, types, files));
  }
  return restrict(merge(sources, brief, files), brief, [...files.values()]);
}

/** For the main file alone. */
export function analyse(source: string, brief: Brief, options?: { types?: boolean }): Analysis {
  return analyseFiles({ [brief.file]: source }, brief, options);
}

function analysisOf(analysed: AnalysedFile, source: string): FileAnalysis {
  const { brief, program, broken, declarations, lost } = analysed;
  const unusable = new Map<string, string>();
  for (const name of brief.required) {
    const reason = whyUnusable(analysed, name);
    if (reason) unusable.set(name, reason);
  }
  const findings = findingsOf(analysed);
  const code = declarations.filter((found) => found.fn ?? found.owner ?? classOf(found)).map(({ name }) => name);
  const outlined = {
    ...{ brief, lost, namesAnything, uses: usesAcrossFiles(analysed) },
    find: (name: string) => analysed.find(name),
    isStub: (name: string) => analysed.isStub(name),
  };
  return {
    ...{ program, broken, unusable, findings },
    lacks: nodeOnly(source, analysed),
    unreadable: unreadablePlaces(source, program, broken),
    hints: hintsOf(analysed, findings),
    header: headerOf(analysed).join("\n"),
    outline: outlineOf(outlined, code, ({ holder }) => linesOf(holder)),
    imports: importedFiles(analysed),
  };
}
