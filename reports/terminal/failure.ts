import type { FailureView } from "../view/failure.ts";
import { around, type Panel, panelColumns } from "../view/panel.ts";
import type { QuotedLine } from "../view/place.ts";
import { beside, code, paint, paragraphs, prose, type Screen, widest } from "./screen.ts";
import { clip, count, printable } from "../wording.ts";

const INDENT = "    ";
/** A dialogue needs more lines to make sense than stray printing does. */
const LEAST_PANEL_LINES = 16;

/** One failing case. At most `printedLines` of what it printed are shown. */
export function failureLines(failure: FailureView, screen: Screen, printedLines: number): string[] {
  const labelWidth = widest(failure.values.map(({ label }) => label));
  const values = failure.values.flatMap(({ label, text }) =>
    code(text, screen, `${INDENT}${`${label}:`.padEnd(labelWidth + 2)}`, failure.lineComment),
  );
  const words = [
    ...prose(failure.summary, screen, { style: "bold" }),
    ...placeLines(failure.place, screen),
    ...failure.calledFrom.flatMap((caller) => placeLines(caller, screen, "called from ")),
    ...values,
    // The notes on a dialogue are each about something else.
    ...(failure.notes.length > 0 ? prose(failure.notes.join(failure.panels.length > 0 ? "\n" : " "), screen) : []),
  ];
  const panelLines = Math.max(printedLines, LEAST_PANEL_LINES);
  const key = failure.panelKey ? prose(failure.panelKey, screen, { lead: `${INDENT}Key: ` }) : [];
  return paragraphs([
    [
      ...(failure.code ? code(failure.code, screen, INDENT, failure.lineComment) : []),
      ...drawPanels(failure.setting, screen, panelLines),
      ...words,
    ],
    drawPanels(failure.panels.slice(0, -2), screen, panelLines),
    [...drawPanels(failure.panels.slice(-2), screen, panelLines), ...key],
    boardLines(failure, screen),
    printedOutput(failure, screen, printedLines),
  ]);
}

export function placeLines(place: QuotedLine | undefined, screen: Screen, label: string = ""): string[] {
  if (!place) return [];
  const lead = `${INDENT}${label}${place.at}${place.source && ": "}`;
  return prose(place.source, screen, { lead, style: "cyan" });
}

/** A line that is too long for the screen goes on in the next, with nothing in its margin. */
function drawPanels(panels: Panel[], screen: Screen, most: number): string[] {
  const blocks = panels.map(({ label, lines, keepsEnd }) => {
    const rows = panelColumns({ label, lines: around(lines, most, keepsEnd ? lines.length - 1 : 0) }).flatMap(
      ([margin, text]) => {
        const room = Math.max(20, screen.width - INDENT.length - margin.length);
        const pieces = text
          .replaceAll("\t", "    ")
          .match(new RegExp(`.{1,${room}}$|.{1,${room - 1}} |.{${room}}`, "gu")) ?? [""];
        return pieces.map((piece, index) => ((index === 0 ? margin : " ".repeat(margin.length)) + piece).trimEnd());
      },
    );
    return [label, ...rows];
  });
  return beside(blocks, screen, INDENT).map((line) =>
    line.replace(/«[^»]*»|> +(\d+ )?\|/g, (sign) => paint(sign, sign.startsWith(">") ? "red" : "cyan", screen)),
  );
}

function boardLines({ boards, key, lineComment }: FailureView, screen: Screen): string[] {
  const blocks = boards.map(({ label, text }) => [label, ...text.split("\n")]);
  const drawn = beside(blocks, screen, INDENT);
  const entries = key.map(({ symbol, meaning }) => `${symbol} is ${meaning}`);
  const isMarked = boards.some(({ rows }) => rows.flat().some((square) => square.marked));
  if (!isMarked && entries.length === 0) return drawn;
  if (isMarked) entries.push("[ ] marks a difference");
  const highlighted = drawn.map((line) => line.replace(/\[[^\]]*\]/g, (square) => paint(square, "red", screen)));
  return [...highlighted, ...code(entries.join(", "), { ...screen, colour: false }, `${INDENT}Key: `, lineComment)];
}

function printedOutput({ printed, printedCut }: FailureView, screen: Screen, most: number): string[] {
  if (printed === "" && !printedCut) return [];
  const lines = printed === "" ? [] : printed.replaceAll("\t", "  ").split("\n");
  const lead = `${INDENT}| `;
  const room = screen.width - lead.length;
  const shown = lines.slice(0, most).map((line) => lead + printable(clip(line, room)));
  const rest = printedCut
    ? "It printed more, and the rest was cut."
    : `${count(lines.length - most, "more line")} cut.`;
  const isCut = printedCut || lines.length > most;
  return ["In this case your code printed:", ...shown, ...(isCut ? [INDENT + paint(rest, "dim", screen)] : [])];
}
