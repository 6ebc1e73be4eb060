import { ts } from "ts-morph";
import type { Tokenized, Unit } from "../../../core/model/similarity.ts";
import { declaredNames, splitDeadCode } from "./dead-code.ts";

const { SyntaxKind: Kind } = ts;

/** What can be added or removed without changing what code does, or nearly so. */
const DROPPED = new Set([
  Kind.OpenBraceToken,
  Kind.CloseBraceToken,
  Kind.SemicolonToken,
  Kind.CommaToken,
  Kind.ExportKeyword,
]);

const SAME_AS = new Map([
  [Kind.ConstKeyword, Kind.LetKeyword],
  [Kind.VarKeyword, Kind.LetKeyword],
  [Kind.EqualsEqualsToken, Kind.EqualsEqualsEqualsToken],
  [Kind.ExclamationEqualsToken, Kind.ExclamationEqualsEqualsToken],
  [Kind.PrivateIdentifier, Kind.Identifier],
]);

const LITERALS = new Set([Kind.NumericLiteral, Kind.StringLiteral, Kind.NoSubstitutionTemplateLiteral]);
const DECLARES = new Set([Kind.FunctionKeyword, Kind.ClassKeyword, Kind.ConstKeyword, Kind.LetKeyword]);

type Opener = "block" | "class" | "template";

export function tokenizer(starters: string[]): (text: string) => Tokenized {
  const required = starters.flatMap(declaredNames);
  return (text) => ({
    all: () => tokenize(text),
    split() {
      const { live, dead } = splitDeadCode(text, required);
      return { live: tokenize(live), dead: tokenize(dead) };
    },
  });
}

/** The file need not compile. */
export function tokenize(text: string): Unit[] {
  const scanner = ts.createScanner(ts.ScriptTarget.Latest, true, ts.LanguageVariant.Standard, text);
  const lineEnds = Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index);
  const units: Unit[] = [];
  const open: Opener[] = [];
  let unit: Unit | undefined;
  let nextBrace: Opener = "block";
  let line = 0;

  for (let kind = scanner.scan(); kind !== Kind.EndOfFileToken; kind = scanner.scan()) {
    if (kind === Kind.CloseBraceToken && open.pop() === "template") kind = scanner.reScanTemplateToken(false);
    if (kind === Kind.TemplateHead || kind === Kind.TemplateMiddle) open.push("template");
    if (kind === Kind.ClassKeyword) nextBrace = "class";
    if (kind === Kind.OpenBraceToken) {
      open.push(nextBrace);
      nextBrace = "block";
    }
    // `export` is always at the top, which brings the count back in step after a missing brace.
    if (kind === Kind.ExportKeyword) open.length = 0;

    const outermost = open.length === 0 || open.at(-1) === "class";
    const isBoundary = DECLARES.has(kind) || kind === Kind.CloseBraceToken || kind === Kind.SemicolonToken;
    if (outermost && isBoundary) unit = undefined;
    if (DROPPED.has(kind)) continue;

    while (lineEnds[line] < scanner.getTokenStart()) line++;
    if (!unit) units.push((unit = { tokens: [], lines: [] }));
    unit.tokens.push(LITERALS.has(kind) ? `"${scanner.getTokenValue()}` : letterFor(kind));
    unit.lines.push(line + 1);
  }
  return units;
}

function letterFor(kind: ts.SyntaxKind): string {
  // Words such as `type`, `of` and `number` are keywords only in some places, and may be names.
  const mayBeName = kind > Kind.LastFutureReservedWord && kind <= Kind.LastKeyword;
  return String.fromCharCode(mayBeName ? Kind.Identifier : (SAME_AS.get(kind) ?? kind));
}
