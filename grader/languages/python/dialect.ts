// Files that are named .py, and are not Python 3.
import type { Dialect } from "../../core/model/analysis.ts";
import type { AnalysedFile } from "./analysed-file.ts";
import type { Token } from "./syntax/lexer.ts";
import { moduleVariables } from "./syntax/scopes.ts";
import type { SourceFile } from "./syntax/source-file.ts";

const NOTEBOOK = /^\s*\{\s*"(cells|metadata|nbformat\w*)"\s*:/;

/** A line that only this language would have. */
const LANGUAGES = {
  Java: /^[ \t]*((public|private|static|final) +)+(class +\w+|[\w<>[\], ]{1,80} \w+ *\([^)\n]{0,200}\))[^\n{:]{0,80}\s*\{/m,
  "TypeScript or JavaScript":
    /^[ \t]*(export +)?(default +)?(function +\w+ *\(|(const|let|var) +\w+[^\n]{0,200}=>|class +\w+[ \w]{0,80}\{)/m,
};

const GONE_BUILT_INS = ["xrange", "raw_input", "unicode", "basestring", "unichr"];

export function dialectOf(analysed: AnalysedFile): Dialect | undefined {
  const { file, declarations } = analysed;
  if (NOTEBOOK.test(file.text) && file.text.includes('"cell_type"'))
    return { kind: "notebook", name: "Jupyter", line: 1 };
  const hasWork = declarations.some(
    ({ name, fn }) => fn && !analysed.isStub(name) && !analysed.starter.provided.has(name),
  );
  // One slip into another language's ways, among functions that are Python's, is only a syntax error.
  const mayBeOther = file.broken.length > 0 && !hasWork && !hasBrokenDef(file);
  for (const [name, pattern] of mayBeOther ? Object.entries(LANGUAGES) : []) {
    const at = file.text.search(pattern);
    if (at >= 0 && file.text.includes("}", at))
      return { kind: "language", name, line: file.text.slice(0, at).split("\n").length };
  }
  const line = firstLineOfPython2(file);
  return line ? { kind: "version", name: "Python 2", line } : undefined;
}

function hasBrokenDef({ tokens, broken }: SourceFile): boolean {
  const starts = new Set(broken.map(({ from }) => from));
  return tokens.some(({ text, line, first }) => first && text === "def" && starts.has(line));
}

/** It takes two signs, and more of them than of Python 3: anyone may write one `print "x"`. */
function firstLineOfPython2(file: SourceFile): number | undefined {
  const variables = moduleVariables(file);
  const gone = GONE_BUILT_INS.flatMap((name) => variables.get(name) ?? []).filter(
    ({ bindings }) => bindings.length === 0,
  );
  if (file.broken.length === 0 && gone.length === 0) return undefined;
  const { tokens } = file;
  const signs = tokens.filter(
    (token, at) =>
      isPython2(token, tokens[at + 1]) ||
      (GONE_BUILT_INS.includes(token.text) &&
        tokens[at + 1]?.text === "(" &&
        !variables.get(token.text)?.bindings.length),
  );
  const modern = tokens.filter(
    ({ kind, text }, at) =>
      (text === "print" && tokens[at + 1]?.text === "(") || (kind === "string" && /^r?f/i.test(text)),
  );
  const saysSo = /^#!.*python2/.test(file.text);
  return signs.length >= (saysSo ? 1 : Math.max(2, modern.length + 1)) ? signs[0].line : undefined;
}

function isPython2({ text }: Token, next: Token | undefined): boolean {
  if (text === "<>" || text === "has_key" || text === "iteritems") return true;
  const takesValue = next && !next.first && (["name", "string", "number"].includes(next.kind) || next.text === ">>");
  return (
    (text === "print" || text === "exec") &&
    Boolean(takesValue) &&
    !["if", "else", "for", "in", "is", "or", "and"].includes(next!.text)
  );
}
