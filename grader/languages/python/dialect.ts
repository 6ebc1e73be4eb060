// Files that are named .py, and are not Python 3.
import type { Analysis } from "../../core/model/analysis.ts";
import type { AnalysedFile } from "./analysed-file.ts";
import type { Token } from "./syntax/lexer.ts";
import { moduleVariables } from "./syntax/scopes.ts";
import type { SourceFile } from "./syntax/source-file.ts";

/** A line that only this language would have. */
const LANGUAGES = {
  Java: /^[ \t]*((public|private|static|final) +)+(class +\w+|[\w<>[\], ]{1,80} \w+ *\([^)\n]{0,200}\))[^\n{:]{0,80}\s*\{/m,
  "TypeScript or JavaScript":
    /^[ \t]*(export +)?(default +)?(function +\w+ *\(|(const|let|var) +\w+[^\n]{0,200}=>|class +\w+[ \w]{0,80}\{)/m,
};

const GONE_BUILT_INS = ["xrange", "raw_input", "unicode", "basestring", "unichr"];

export function dialectOf(analysed: AnalysedFile): Analysis["dialect"] {
  const { file, declarations } = analysed;
  const hasWork = declarations.some(
    ({ name, fn }) => fn && !analysed.isStub(name) && !analysed.starter.provided.has(name),
  );
  // One slip into another language's ways, among functions that are Python's, is only a syntax error.
  const mayBeOther = file.broken.length > 0 && !hasWork && !hasBrokenDef(file);
  for (const [name, pattern] of mayBeOther ? Object.entries(LANGUAGES) : []) {
    const at = file.text.search(pattern);
    if (at >= 0 && file.text.includes("}", at)) return { name, line: file.text.slice(0, at).split("\n").length };
  }
  const line = firstLineOfPython2(file);
  return line ? { name: "Python 2", line } : undefined;
}

function hasBrokenDef({ tokens, broken }: SourceFile): boolean {
  const starts = new Set(broken.map(({ from }) => from));
  return tokens.some(({ text, line, first }) => first && text === "def" && starts.has(line));
}

/** It takes two signs, and more of them than of Python 3: anyone may write one `print "x"`. */
function firstLineOfPython2(file: SourceFile): number | undefined {
  const variables = moduleVariables(file);
  const gone = GONE_BUILT_INS.filter((name) => !variables.get(name)?.bindings.length);
  const { tokens, broken } = file;
  // A file that compiles and has type hints was written for Python 3, whatever it calls.
  if (broken.length === 0 && (!gone.some((name) => variables.has(name)) || tokens.some(({ text }) => text === "->")))
    return undefined;
  const isCall = (at: number, ...names: string[]): boolean =>
    names.includes(tokens[at].text) && tokens[at + 1]?.text === "(";
  const signs = tokens.filter(
    (token, at) =>
      isOldSyntax(token, tokens[at + 1]) ||
      (token.text === "raise" && tokens[at + 2]?.text === ",") ||
      (isCall(at, ...gone) && tokens[at - 1]?.text !== "."),
  );
  const modern = tokens.filter(
    ({ kind, text }, at) => isCall(at, "print") || (kind === "string" && /^r?f/i.test(text)),
  );
  const saysSo = /^#!.*python2/.test(file.text);
  return signs.length >= (saysSo ? 1 : Math.max(2, modern.length + 1)) ? signs[0].line : undefined;
}

function isOldSyntax({ text }: Token, next: Token | undefined): boolean {
  if (text !== "print" || !next || next.first) return text === "<>";
  const isValue = ["name", "string", "number"].includes(next.kind) || next.text === ">>";
  return isValue && !["if", "else", "for", "in", "is", "or", "and"].includes(next.text);
}
