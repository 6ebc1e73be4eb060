import type { FailureView, Place } from "../view/failure.ts";
import { beside, code, paint, paragraphs, prose, type Screen, widest } from "./screen.ts";
import { clip, count } from "../wording.ts";

const INDENT = "    ";

/** One failing case. At most `printedLines` of what it printed are shown. */
export function failureLines(failure: FailureView, screen: Screen, printedLines: number): string[] {
  const labelWidth = widest(failure.values.map(({ label }) => label));
  const values = failure.values.flatMap(({ label, text }) =>
    code(text, screen, `${INDENT}${`${label}:`.padEnd(labelWidth + 2)}`),
  );
  const words = [
    ...prose(failure.summary, screen, { style: "bold" }),
    ...(failure.place ? placeLines(failure.place, screen) : []),
    ...(failure.calledFrom ? placeLines(failure.calledFrom, screen, "called from line") : []),
    ...values,
    ...(failure.notes.length > 0 ? prose(failure.notes.join(" "), screen) : []),
  ];
  return paragraphs([
    [...code(failure.code, screen, INDENT), ...words],
    boardLines(failure, screen),
    printedOutput(failure, screen, printedLines),
  ]);
}

export function placeLines({ line, source }: Place, screen: Screen, label: string = "line"): string[] {
  const lead = `${INDENT}${label} ${line}${source && ": "}`;
  return prose(source, screen, { lead, style: "cyan" });
}

function boardLines({ boards, key }: FailureView, screen: Screen): string[] {
  const drawn = beside(
    boards.map(({ label, text }) => [label, ...text.split("\n")]),
    screen,
    INDENT,
  );
  const entries = key.map(({ symbol, meaning }) => `${symbol} is ${meaning}`);
  const isMarked = boards.some(({ rows }) => rows.flat().some((square) => square.marked));
  if (!isMarked && entries.length === 0) return drawn;
  if (isMarked) entries.push("[ ] marks a difference");
  const highlighted = drawn.map((line) => line.replace(/\[[^\]]*\]/g, (square) => paint(square, "red", screen)));
  return [...highlighted, ...code(entries.join(", "), { ...screen, colour: false }, `${INDENT}Key: `)];
}

function printedOutput({ printed, printedCut }: FailureView, screen: Screen, most: number): string[] {
  if (printed === "" && !printedCut) return [];
  const lines = printed === "" ? [] : printed.replaceAll("\t", "  ").split("\n");
  const lead = `${INDENT}| `;
  const shown = lines
    .slice(0, most)
    .map((line) => lead + paint(clip(line, screen.width - lead.length), undefined, screen));
  const rest = printedCut
    ? "It printed more, and the rest was cut."
    : `${count(lines.length - most, "more line")} cut.`;
  const isCut = printedCut || lines.length > most;
  return ["In this case your code printed:", ...shown, ...(isCut ? [INDENT + paint(rest, "dim", screen)] : [])];
}
