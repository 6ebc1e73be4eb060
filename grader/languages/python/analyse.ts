import { cached } from "../../core/model/cached.ts";
import type { Language } from "../../core/ports.ts";
import { analyserOfFiles, type FileAnalysis } from "../../core/several-files/analyser.ts";
import { type Outline, outlineOf } from "../../core/several-files/outline.ts";
import type { Place, Sources } from "../../core/model/place.ts";
import type { Program } from "../../core/model/program.ts";
import type { Brief } from "../../core/model/suite.ts";
import { UNREADABLE } from "../../core/text/read-source.ts";
import { AnalysedFile, isGiven } from "./analysed-file.ts";
import { onlyInProgram, pieceOf, splitImport } from "./compile/emit.ts";
import { statementsToLoad } from "./compile/main-program.ts";
import { salvage } from "./compile/salvage/salvage.ts";
import { dialectOf } from "./dialect.ts";
import { hintsOf } from "./hints/hints.ts";
import { importsFromOwn, importsOf, usesAcrossFiles, wordsElsewhere } from "./other-files.ts";
import { restrictor } from "./restrictions/restricted.ts";
import { findingsOf } from "./rules/findings.ts";
import { headerOf } from "./rules/header-comment.ts";
import { isComment } from "./syntax/comments.ts";
import { declaredBy, namesAnything, ownName } from "./syntax/declarations.ts";
import { is } from "./syntax/nodes.ts";
import type { Parser } from "./syntax/parser.ts";
import type { SourceFile } from "./syntax/source-file.ts";
import { takeApart } from "./syntax/starter.ts";
import { whyUnusable } from "./unusable.ts";

/** `files` has those that have been analysed so far. */
interface Submitted {
  sources: Sources;
  files: AnalysedFile[];
}

export function analyser(parser: Parser): Language["analyse"] {
  const startersOf = cached(({ starter, earlierStarters, required }: Brief) =>
    [starter, ...earlierStarters].map((text) => takeApart(salvage(parser, text), required)),
  );
  const analyse = (source: string, brief: Brief, submitted?: Submitted): FileAnalysis => {
    const { sources, files } = submitted!;
    const starters = startersOf(brief);
    const file = salvage(parser, source);
    const imported = wordsElsewhere(sources, brief);
    const loaded = statementsToLoad(file, brief.required, (statement) => isGiven(starters, statement), imported);
    const analysed = new AnalysedFile(file, loaded, brief, starters);
    files.push(analysed);
    const unusable = new Map<string, string>();
    for (const name of brief.required) {
      const reason = whyUnusable(analysed, name);
      if (reason) unusable.set(name, reason);
    }
    const code = analysed.declarations.filter(({ fn, value }) => fn ?? is(value, "ClassDef")).map(({ name }) => name);
    return {
      program: programOf(analysed),
      broken: file.broken,
      unreadable: unreadablePlaces(file),
      dialect: dialectOf(analysed),
      outline: outlineAcrossFiles(analysed, code),
      imports: importsOf(file, brief),
      unusable,
      findings: findingsOf(analysed),
      hints: hintsOf(analysed),
      header: headerOf(analysed).join("\n"),
    };
  };
  const namesIn = (starter: string): string[] =>
    salvage(parser, starter)
      .statements.flatMap(declaredBy)
      .flatMap(({ name, node }) => (is(node, "alias") ? [] : name));
  const analyseFiles = analyserOfFiles({ analyse, namesIn, spell: ownName });
  const restrict = restrictor(parser);
  return (sources, brief) => {
    const files: AnalysedFile[] = [];
    return restrict(analyseFiles(sources, brief, { sources, files }), brief, files);
  };
}

function programOf({ file, loaded, brief }: AnalysedFile): Program {
  const isLoaded = new Set(loaded);
  return (brief.program ? file.statements : loaded).flatMap((statement) => {
    if (importsFromOwn(statement, brief)) return splitImport(file, statement);
    const piece = pieceOf(file, statement, true);
    return isLoaded.has(statement) ? piece : onlyInProgram(piece);
  });
}

function outlineAcrossFiles(analysed: AnalysedFile, code: string[]): Outline {
  const { file, brief, lost } = analysed;
  const [find, isStub] = [analysed.find.bind(analysed), analysed.isStub.bind(analysed)];
  const outlined = { brief, lost, uses: usesAcrossFiles(analysed), find, isStub, namesAnything };
  return outlineOf(outlined, code, ({ holder }) => file.linesOf(holder));
}

/** Where the code has a character that could not be read. Comments and docstrings do not count. */
function unreadablePlaces(file: SourceFile): Place[] {
  if (!file.text.includes(UNREADABLE)) return [];
  const spoilt = file.tokens.filter((token) => token.text.includes(UNREADABLE) && !isComment(file, token));
  return [...new Set(spoilt.map(({ line }) => line))].map((line) => ({ line }));
}
