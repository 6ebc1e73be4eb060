import { cached } from "../../core/model/cached.ts";
import type { Analysis } from "../../core/model/analysis.ts";
import type { Place } from "../../core/model/place.ts";
import type { Brief } from "../../core/model/suite.ts";
import { UNREADABLE } from "../../core/text/read-source.ts";
import { AnalysedFile, isGiven } from "./analysed-file.ts";
import { pieceOf } from "./compile/emit.ts";
import { statementsToLoad } from "./compile/main-program.ts";
import { salvage } from "./compile/salvage/salvage.ts";
import { dialectOf } from "./dialect.ts";
import { hintsOf } from "./hints/hints.ts";
import { declaredIn } from "./outline.ts";
import { findingsOf } from "./rules/findings.ts";
import { headerOf } from "./rules/header-comment.ts";
import { isComment } from "./syntax/comments.ts";
import type { Parser } from "./syntax/parser.ts";
import type { SourceFile } from "./syntax/source-file.ts";
import { takeApart } from "./syntax/starter.ts";
import { whyUnusable } from "./unusable.ts";

const MAX_BROKEN_LISTED = 50;

export function analyser(parser: Parser): (source: string, brief: Brief) => Analysis {
  const startersOf = cached(({ starter, earlierStarters, required }: Brief) =>
    [starter, ...earlierStarters].map((text) => takeApart(salvage(parser, text), required)),
  );
  return (source, brief) => {
    const starters = startersOf(brief);
    const file = salvage(parser, source);
    const loaded = statementsToLoad(file, brief.required, (statement) => isGiven(starters, statement));
    const analysed = new AnalysedFile(file, loaded, brief, starters);
    const unusable = new Map<string, string>();
    for (const name of brief.required) {
      const reason = whyUnusable(analysed, name);
      if (reason) unusable.set(name, reason);
    }
    return {
      program: loaded.map((statement) => pieceOf(file, statement, true)),
      broken: file.broken.slice(0, MAX_BROKEN_LISTED),
      unreadable: unreadablePlaces(file),
      dialect: dialectOf(analysed),
      declared: declaredIn(analysed),
      unusable,
      findings: findingsOf(analysed),
      hints: hintsOf(analysed),
      header: headerOf(analysed).join("\n"),
    };
  };
}

/** Where the code has a character that could not be read. Comments and docstrings do not count. */
function unreadablePlaces(file: SourceFile): Place[] {
  if (!file.text.includes(UNREADABLE)) return [];
  const spoilt = file.tokens.filter((token) => token.text.includes(UNREADABLE) && !isComment(file, token));
  return [...new Set(spoilt.map(({ line }) => line))].map((line) => ({ line }));
}
