// In a class, a syntax error costs the one member.
import { groupBy } from "../../../../core/model/group-by.ts";
import { applyEdits } from "../../../../core/text/edits.ts";
import { nameDefinedBy, opensDefinition, type LogicalLine } from "../../syntax/logical-lines.ts";
import type { Parser } from "../../syntax/parser.ts";
import { continues, headOf, isMethod, isPushedIn, splitAt, type Block } from "./blocks.ts";
import { moved, unindented } from "./explain.ts";

/** A class's text with blanks for its broken members, and those members. Nothing, if it is no class. */
export function withoutBrokenMembers(
  parser: Parser,
  text: string,
  lines: LogicalLine[],
): { text: string; broken: Block[] } | undefined {
  const head = headOf(lines);
  const body = lines.slice(lines.indexOf(head) + 1);
  if (head.tokens[0].text !== "class" || body.length === 0) return undefined;
  const members = splitAt(body, (line, above, below) => {
    if (continues(line, above)) return false;
    if (above[0].tokens[0].text !== "class" && (isMethod(line) || isPushedIn(line, above.at(-1)!, below))) return true;
    const inside = above[above.indexOf(headOf(above)) + 1]?.indent ?? 0;
    if (!opensDefinition(above[0])) return opensDefinition(line) || line.indent <= above[0].indent;
    // A statement that has slipped out of a method is still that method's.
    const isField = line.margin === above[0].margin && line.from > above.at(-1)!.to + 1 && line.tokens[1]?.text === "=";
    return isField || (opensDefinition(line) && (line.indent <= above[0].indent || line.indent < inside));
  });
  const margins = [
    ...groupBy(
      members.map(([first]) => first).filter(({ indent }) => indent > 0),
      ({ margin }) => margin,
    ).values(),
  ];
  // That of most members, or else the narrowest.
  const margin = margins.sort((a, b) => b.length - a.length || a[0].indent - b[0].indent)[0]?.[0].margin ?? " ";
  // The line above sets the margin that every member must keep to.
  const opening = `class _:\n${margin}pass\n`;
  const parsed = parser.parse(members.map((own) => opening + text.slice(own[0].start, own.at(-1)!.end)));
  const broken = members.flatMap((own, index) => {
    const [{ error }, outside] = [parsed[index], own.find(({ indent }) => indent === 0)];
    if (outside) return { lines: own, error: unindented(outside.from, nameDefinedBy(head)!) };
    return error ? { lines: own, error: moved(error, own[0].from - 3) } : [];
  });

  const [start, end] = [lines[0].start, lines.at(-1)!.end];
  const edits = broken.map(({ lines: own }) => {
    const [from, to] = [own[0].start, own.at(-1)!.end];
    return { start: from - start, end: to - start, text: text.slice(from, to).replace(/[^\n]/g, " ") };
  });
  return broken.length < members.length ? { text: applyEdits(text.slice(start, end), edits), broken } : undefined;
}
