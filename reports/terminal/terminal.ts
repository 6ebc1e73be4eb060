// A result as text for a terminal. A student gets one thing to work on. Staff get everything that cost marks.
import type { Place } from "../../grader/core/model/place.ts";
import type { Result } from "../../grader/core/model/result.ts";
import { filesIn } from "../../grader/core/model/shown-files.ts";
import { closingOf } from "../view/closing.ts";
import type { PartState } from "../view/part.ts";
import { paint, paragraphs, prose, type Screen, type Style, widest } from "./screen.ts";
import { placeLines } from "./failure.ts";
import { partInBrief, partInFull } from "./part.ts";
import { type BrokenView, type ResultView, ruleHeading, type RuleView, view } from "../view/view.ts";
import { count } from "../wording.ts";

/** Asks for the style findings in place of a part. */
export const STYLE = "style";
const FINDINGS_IN_BRIEF = 3;

const TAGS: Record<PartState, [string, Style]> = {
  unchecked: [" -- ", "dim"],
  passed: ["PASS", "green"],
  failed: ["FAIL", "red"],
  missing: ["FAIL", "red"],
  "not-started": ["TODO", "yellow"],
  blocked: ["WAIT", "dim"],
  optional: [" -- ", "dim"],
  manual: ["HAND", "dim"],
};

export interface TerminalOptions extends Screen {
  /** The id of the one part to show in full, or `STYLE`. */
  only?: string;
  /** What the user types, before a part's name, to see that part in full. */
  command: string;
}

export function renderTerminal(result: Result, options: TerminalOptions): string {
  const shown = view(result);
  const files = filesIn(result).map(({ name }) => name);
  const title = prose(`${shown.title}${files.length > 0 ? `: ${files.join(", ")}` : ""}`, options, { style: "bold" });
  return `${paragraphs([title, ...sections(result, shown, options)]).join("\n")}\n`;
}

function sections(result: Result, shown: ResultView, options: TerminalOptions): string[][] {
  if (shown.parts.length === 0) {
    return [[...prose(shown.headline, options, { style: "red" }), ...prose(shown.problem ?? "", options)]];
  }
  const broken = shown.broken.map((piece) => brokenLines(piece, options));
  const part = shown.parts.find(({ id }) => id === options.only);
  const doubts = (result.doubts ?? []).map(({ message }) => prose(message, options, { style: "yellow" }));
  if (part) return [...broken, partInFull(part, options), ...doubts];
  const rules = shown.rules.map((rule) => ruleLines(rule, shown, options));
  if (options.only === STYLE) return rules.length > 0 ? rules : [["No style findings."]];
  if (shown.marked) return [table(shown, options), ...broken, ...forStaff(result, shown, rules, options)];
  const summary = [...table(shown, options), ...prose(shown.headline, options)];
  return [summary, ...doubts.slice(0, 1), ...forStudent(result, shown, broken, options)];
}

function forStudent(result: Result, shown: ResultView, broken: string[][], options: TerminalOptions): string[][] {
  const hint = (text: string): string[] => prose(text, options, { style: "dim" });
  if (broken.length > 1)
    return [broken[0], hint(`Fix that first. There may be ${count(broken.length - 1, "more error")}.`)];
  if (broken.length > 0) return broken;

  const next = shown.parts.find(({ id }) => id === shown.next);
  if (next) {
    const { command } = options;
    const style = shown.rules.filter((rule) => !rule.advice).length;
    const hints = [`"${command} ${next.id}" shows that part in full.`];
    if (style > 0) hints.push(`"${command} ${STYLE}" shows ${count(style, "broken style rule")}.`);
    const start = result.parts.find(({ id }) => id === next.id)!;
    const typeError = next.hints.length > 0 ? [] : typeErrorFrom(start, shown, options);
    return [partInBrief(next, options), typeError, hints.flatMap(hint)];
  }

  const weak = shown.parts.filter(({ hints }) => hints.length > 0).map((part) => partInBrief(part, options));
  const { ending, clear, notes } = closingOf(result, shown);
  return [
    ...weak,
    ...shown.rules.map((rule) => ruleLines(rule, shown, options, FINDINGS_IN_BRIEF)),
    [
      ...prose(ending, options, { style: clear ? "green" : "yellow" }),
      ...notes.flatMap((text) => prose(text, options)),
    ],
  ];
}

/** A type error is often the very cause of a failing check, so the first from `start` on does not wait its turn. */
function typeErrorFrom(start: Partial<Place>, shown: ResultView, options: TerminalOptions): string[] {
  const rule = shown.rules.find((each) => each.rule === "type-errors");
  if (!rule) return [];
  const finding =
    rule.findings.find(({ file, line }) => file === start.file && line >= (start.line ?? 0)) ?? rule.findings[0];
  return ruleLines({ ...rule, findings: [finding] }, shown, options);
}

function forStaff(result: Result, shown: ResultView, rules: string[][], options: TerminalOptions): string[][] {
  // A stub needs no more words than its row in the table, unless it is the part to start on.
  const parts = shown.parts.filter((part) => part.toFix && (part.state !== "not-started" || part.id === shown.next));
  const marks =
    result.total === null
      ? `${shown.headline}. Style ${result.style}.`
      : `Total: ${shown.headline}. Base ${result.base}, style ${result.style}.`;
  const review = result.review.flatMap((reason) => prose(reason, options, { lead: "Review: " }));
  return [
    // One cause may stop several parts.
    ...new Map(parts.map((part) => partInBrief(part, options)).map((lines) => [lines.join("\n"), lines])).values(),
    ...rules,
    [...prose(shown.bonus, options), ...review, ...prose(marks, options, { style: "bold" })],
  ];
}

function table({ parts, marked }: ResultView, screen: Screen): string[] {
  const points = parts.map((part) => (marked ? `${part.earned ?? "-"}/${part.points}  ` : ""));
  const nameWidth = widest(parts.map(({ id }) => id));
  return parts.flatMap((part, index) => {
    const [tag, style] = TAGS[part.state];
    const columns = `  ${part.id.padEnd(nameWidth)}  ${points[index].padStart(widest(points))}`;
    const [first, ...rest] = prose(part.label, screen, { lead: " ".repeat(tag.length + 2) + columns });
    return [`  ${paint(tag, style, screen)}${first.slice(tag.length + 2)}`, ...rest];
  });
}

function brokenLines(piece: BrokenView, screen: Screen): string[] {
  return [
    ...prose(`Some of your code cannot run. ${piece.message}`, screen, { style: "red" }),
    ...placeLines(piece, screen),
    ...prose(piece.notes.join(" "), screen),
  ];
}

/** A broken rule, with at most `most` of its findings. */
function ruleLines(broken: RuleView, { marked }: ResultView, options: TerminalOptions, most = Infinity): string[] {
  const { rule, cost, advice, findings } = broken;
  const charge = marked && !advice ? (cost > 0 ? `, -${cost}` : ", free here") : "";
  const heading = `${ruleHeading(broken)} (${rule}${charge})`;
  const rest = `and ${findings.length - most} more: "${options.command} ${STYLE}" shows them all.`;
  return [
    ...prose(heading, options, { style: advice ? "dim" : "yellow" }),
    ...findings.slice(0, most).flatMap(({ at, message }) => prose(message, options, { lead: `    ${at}: ` })),
    ...(findings.length > most ? prose(rest, options, { lead: "    " }) : []),
  ];
}
