import { type Analysis, type Finding, isBroken, ownerOf, reachedFrom, shortName } from "../model/analysis.ts";
import { cached } from "../model/cached.ts";
import type { Sources } from "../model/place.ts";
import type { Brief } from "../model/suite.ts";
import { MESSAGES, UNUSABLE } from "../style/messages.ts";
import { briefsOf } from "./briefs.ts";
import { declaredAcross, type Outline } from "./outline.ts";

/** What a language tells of one file. Nothing in it need say which file that is. */
export interface FileAnalysis extends Omit<Analysis, "declared" | "misplaced" | "notRunnable" | "restricted"> {
  outline: Outline;
  /** The other wanted files that it imports. */
  imports: string[];
}

interface FileAnalyser<Options> {
  /** The top-level names that a starter defines, which those that it imports are not. */
  namesIn(starter: string): string[];
  /** `brief` is that file's own, and is the same object each time. */
  analyse(source: string, brief: Brief, options?: Options): FileAnalysis;
  /** A function or member as the language writes it. */
  spell?(name: string): string;
}

/** A wanted file. One that was not handed in has no analysis. */
interface Analysed {
  brief: Brief;
  analysis?: FileAnalysis;
}

const MAX_BROKEN_LISTED = 50;

/** `Language.analyse`, for a language that can analyse one file. */
export function analyserOfFiles<Options>(
  language: FileAnalyser<Options>,
): (sources: Sources, brief: Brief, options?: Options) => Analysis {
  const split = cached((brief: Brief) => briefsOf(brief, language.namesIn));
  const spell = language.spell ?? shortName;
  return (sources, brief, options) => {
    const files = split(brief).map((own): Analysed => {
      if (!Object.hasOwn(sources, own.file)) return { brief: own };
      const analysis = language.analyse(sources[own.file], own, options);
      return { brief: own, analysis: own.file === brief.file ? analysis : inFile(analysis, own.file) };
    });
    const analyses = files.flatMap(({ analysis }) => analysis ?? []);
    const merged: Analysis = {
      program: analyses.flatMap(({ program }) => program),
      broken: analyses.flatMap(({ broken }) => broken.slice(0, MAX_BROKEN_LISTED)),
      lacks: [...new Set(analyses.flatMap(({ lacks = [] }) => lacks))],
      unreadable: analyses.flatMap(({ unreadable = [] }) => unreadable),
      dialect: analyses.find(({ dialect }) => dialect)?.dialect,
      declared: declaredAcross(files.map(({ brief: own, analysis }) => ({ ...own, outline: analysis?.outline }))),
      unusable: new Map(files.flatMap((file) => unusableIn(file, files, spell))),
      misplaced: files.flatMap((file) => misplacedIn(file, files, spell)),
      notRunnable: brief.program ? whyNotRunnable(files) : undefined,
      findings: analyses.flatMap(({ findings }) => findings),
      hints: new Map(analyses.flatMap(({ hints = [] }) => [...hints])),
      header: files[0].analysis?.header ?? "",
    };
    if (files.length > 1 && brief.rules.includes("must-call"))
      merged.findings.push(...missedCalls(merged, brief, spell));
    return merged;
  };
}

function inFile(analysis: FileAnalysis, file: string): FileAnalysis {
  const placed = <T>(item: T): T => ({ ...item, file });
  return {
    ...analysis,
    program: analysis.program.map(placed),
    broken: analysis.broken.map(placed),
    unreadable: analysis.unreadable?.map(placed),
    dialect: analysis.dialect && placed(analysis.dialect),
    findings: analysis.findings.map(placed),
    hints: new Map([...(analysis.hints ?? [])].map(([name, suspects]) => [name, suspects.map(placed)])),
  };
}

function unusableIn(file: Analysed, files: Analysed[], spell: (name: string) => string): [string, string][] {
  const { brief, analysis } = file;
  const reasons = analysis ? [...analysis.unusable] : brief.required.map((name) => [name, UNUSABLE.absent(brief.file)]);
  return reasons.map(([name, reason]) => [name, whereElse(ownerOf(name), file, files, spell) ?? reason]);
}

/** Says so if a required function or class is in another file, and its own file has at most its stub. */
function whereElse(
  owner: string,
  { brief, analysis }: Analysed,
  files: Analysed[],
  spell: (name: string) => string,
): string | undefined {
  const own = analysis?.outline.code;
  const isBegun = (name: string): boolean => ownerOf(name) === owner && !own?.get(name)?.stub;
  if (own?.has(owner) && brief.required.some(isBegun)) return undefined;
  const host = files.find((other) => other.brief !== brief && other.analysis?.outline.code.has(owner));
  if (!host) return undefined;
  return UNUSABLE.misplaced(spell(owner), host.brief.file, host.analysis!.outline.code.get(owner)!.from, brief.file);
}

function misplacedIn(file: Analysed, files: Analysed[], spell: (name: string) => string): string[] {
  const owners = [...new Set(file.brief.required.map(ownerOf))];
  return owners.flatMap((owner) => whereElse(owner, file, files, spell) ?? []);
}

/** A program is not salvaged. But a file that it does not import cannot stop it. */
function whyNotRunnable(files: Analysed[]): string | undefined {
  const needed = new Set([files[0]]);
  for (const { brief, analysis } of needed) {
    if (!analysis) return UNUSABLE.absent(brief.file);
    if (analysis.broken.length > 0) return UNUSABLE.broken(brief.file, analysis.broken[0].line);
    for (const other of files) if (analysis.imports.includes(other.brief.file)) needed.add(other);
  }
  return undefined;
}

function missedCalls(analysis: Analysis, brief: Brief, spell: (name: string) => string): Finding[] {
  const { declared, unusable } = analysis;
  return Object.entries(brief.mustCall).flatMap(([name, targets]) => {
    const caller = declared.get(name);
    if (!caller || caller.stub || unusable.has(name)) return [];
    const reached = reachedFrom([name], declared);
    // There is no telling what a broken helper calls.
    if ([...reached].some((other) => isBroken(other, analysis) && !targets.includes(other))) return [];
    const unused = targets.filter((target) => !unusable.has(target) && !reached.has(target));
    if (unused.length === 0) return [];
    const message = MESSAGES.mustCall(spell(name), unused.map(spell));
    return { rule: "must-call", ...(caller.file && { file: caller.file }), line: caller.from, message };
  });
}
