import type { Broken } from "../../../../core/model/result.ts";
import { normalise } from "../../../../core/text/normalise.ts";
import { memberName } from "../../syntax/declarations.ts";
import { lex } from "../../syntax/lexer.ts";
import { logicalLines, nameDefinedBy, type LogicalLine } from "../../syntax/logical-lines.ts";
import type { Parser } from "../../syntax/parser.ts";
import { SourceFile } from "../../syntax/source-file.ts";
import { headOf, namesMeantBy, topLevel, untangle, type Block } from "./blocks.ts";
import { explain, moved } from "./explain.ts";
import { withoutBrokenMembers } from "./members.ts";
import { bestReading, type Reading } from "./open-strings.ts";
import { gatherSpills } from "./spills.ts";

/** Each costs a run of the compiler, and no program that a person wrote has as many. */
const MOST_STATEMENTS = 3000;

/** `owner` is the class that it is a broken member of. */
type Part = Block & { owner?: string };

/** Has CPython compile each top-level statement by itself, and sets aside those that it refuses. */
export function salvage(parser: Parser, source: string): SourceFile {
  const text = normalise(source);
  const { tokens, blocks } = bestReading(text, (unclosed) => read(parser, text, unclosed));
  const placed = blocks.flatMap(({ tree, lines: [{ start, from }] }) => (tree ? { tree, start, line: from } : []));
  return new SourceFile(text, tokens, placed, blocks.filter(({ error }) => error).map(brokenOf));
}

function read(parser: Parser, text: string, unclosed: number[]): Reading {
  const tokens = lex(text, unclosed);
  const seen = new Map<string, number>();
  const textOf = (lines: LogicalLine[]): string => text.slice(lines[0].start, lines.at(-1)!.end);
  /** A tree has one place in a file, so a statement that is repeated needs a text of its own. */
  const distinct = (code: string): string => {
    const repeats = seen.get(code) ?? 0;
    seen.set(code, repeats + 1);
    return repeats === 0 ? code : `${code}\n# ${repeats}`;
  };
  const compile = (groups: LogicalLine[][], texts = groups.map(textOf)): Block[] =>
    parser.parse(texts.map(distinct)).map(({ tree, error }, index) => {
      const lines = groups[index];
      return { lines, tree, error: error && moved(error, lines[0].from - 1) };
    });
  const byMember = (block: Block): Part[] => {
    const mended = block.error && withoutBrokenMembers(parser, text, block.lines);
    const [rest] = mended ? compile([block.lines], [mended.text]) : [];
    const owner = nameDefinedBy(headOf(block.lines));
    return mended && rest.tree ? [rest, ...mended.broken.map((member) => ({ ...member, owner }))] : [block];
  };

  const statements = topLevel(logicalLines(text, tokens));
  const allowed = amountAllowed(statements);
  const blocks = compile(statements.slice(0, allowed)).flatMap((block) => {
    const parts = block.error ? untangle(block) : [];
    return parts.length > 1 && parts.length < MOST_STATEMENTS ? compile(parts) : [block];
  });
  return {
    tokens,
    blocks: [...gatherSpills(blocks).flatMap(byMember), ...refused(statements.slice(allowed).flat())],
  };
}

/** How many of these are within the limit. Semicolons make several statements of one line. */
function amountAllowed(statements: LogicalLine[][]): number {
  let left = MOST_STATEMENTS;
  const over = statements.findIndex(
    ([{ tokens }]) => (left -= 1 + tokens.filter(({ text }) => text === ";").length) < 0,
  );
  return over < 0 ? statements.length : over;
}

function refused(lines: LogicalLine[]): Block[] {
  const message = `The file has more than ${MOST_STATEMENTS} statements outside its functions, so the rest was left out`;
  return lines.length > 0 ? [{ lines, error: { line: lines[0].from, message } }] : [];
}

function brokenOf(part: Part): Broken {
  const { lines, error, owner } = part;
  const [head, from, to] = [headOf(lines), lines[0].from, lines.at(-1)!.to];
  const own = namesMeantBy(lines);
  const methods =
    head.tokens[0].text === "class"
      ? lines.slice(lines.indexOf(head) + 1).flatMap((line) => nameDefinedBy(line) ?? [])
      : [];
  const names = owner
    ? own.map((name) => memberName(owner, name))
    : [...own, ...methods.map((name) => memberName(own[0], name))];
  return { from, to, line: Math.max(from, Math.min(error!.line, to)), names, message: explain(part) };
}
