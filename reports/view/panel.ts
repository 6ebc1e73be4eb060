// A text that is shown line by line: a dialogue, a file, or a test's code.
import { linesOf } from "../../grader/core/checks/loosen.ts";
import type { TerminalRow } from "../../grader/core/checks/readings.ts";
import type { Failure } from "../../grader/core/model/result.ts";
import { clip, printable } from "../wording.ts";

const MOST_LINES = 60;
const LONGEST_LINE = 240;
/** Of a line that is too long to show, this much is kept ahead of its difference. */
const LEAD_IN = 40;

export interface PanelLine {
  /** Its number, in code. Otherwise empty. */
  number: string;
  /** The text up to the first difference, and from there on. */
  same: string;
  differs: string;
  /** What was typed at its end, which may be nothing but Enter. */
  typed: string;
  isTyped: boolean;
  /** Dozen's own words on it. */
  aside: string;
  marked: boolean;
}

export interface Panel {
  label: string;
  lines: PanelLine[];
  /** With no marked line, its end matters most. */
  keepsEnd?: boolean;
}

/** Where two texts first differ. A `line` past the last says that one is missing. */
export interface Mark {
  line: number;
  column: number;
}

const BLANK: PanelLine = { number: "", same: "", differs: "", typed: "", isTyped: false, aside: "", marked: false };
const GAP: PanelLine = { ...BLANK, aside: "..." };

export function textPanel(label: string, text: string, mark?: Mark): Panel {
  const lines = linesOf(text).map((line, index) => panelLine(line, index === mark?.line ? mark.column : undefined));
  return { label: printable(label), lines: around(closed(lines, mark), MOST_LINES) };
}

/** With no mark it keeps its end, which is where a program stopped. */
export function dialoguePanel(label: string, rows: TerminalRow[], isCut: boolean, mark?: Mark): Panel {
  const lines = rows.map(({ text, read, stderr }, index): PanelLine => {
    const aside = stderr ? "(standard error)" : read?.kind === "no-input" ? "(no input left)" : "";
    const typed = read?.kind === "typed" && { typed: printable(clip(read.text, LONGEST_LINE)), isTyped: true };
    return { ...panelLine(text, index === mark?.line ? mark.column : undefined), ...typed, aside };
  });
  if (isCut) lines.push({ ...BLANK, aside: "(it printed more, which was cut)", marked: mark?.line === lines.length });
  return { label, lines: around(closed(lines, mark), MOST_LINES, lines.length - 1), keepsEnd: true };
}

export function testPanel({ file, from, code, line }: NonNullable<Failure["test"]>): Panel {
  const texts = linesOf(code);
  const indent = Math.min(...texts.filter(Boolean).map((text) => text.search(/\S/)));
  const lines = texts.map((text, index) => ({
    ...panelLine(text.slice(indent)),
    number: String(from + index),
    marked: from + index === line,
  }));
  const isElsewhere = line !== undefined && !lines.some(({ marked }) => marked);
  return { label: printable(isElsewhere ? `${file}, which failed at its line ${line}` : file), lines };
}

/** At most about `most` lines, around the marked one, or else the one at `focus`. */
export function around(lines: PanelLine[], most: number, focus: number = 0): PanelLine[] {
  if (lines.length <= most + 2) return lines;
  const marked = lines.findIndex((line) => line.marked);
  const wanted = (marked < 0 ? focus : marked) - Math.floor((most * 2) / 3);
  const from = Math.max(0, Math.min(wanted, lines.length - most));
  return [...(from > 0 ? [GAP] : []), ...lines.slice(from, from + most), ...(from + most < lines.length ? [GAP] : [])];
}

/** Each line as plain text, in two columns: its mark and number, and what it holds. */
export function panelColumns({ lines }: Panel): [string, string][] {
  const width = Math.max(...lines.map(({ number }) => number.length));
  return lines.map(({ marked, number, same, differs, typed, isTyped, aside }) => {
    const text = `${same}${differs}${isTyped ? `«${typed}»` : ""}`;
    const margin = `${marked ? ">" : " "} ${width > 0 ? `${number.padStart(width)} ` : ""}| `;
    return [margin, text && aside ? `${text.trimEnd()}  ${aside}` : text + aside];
  });
}

export function panelText(panel: Panel): string {
  return panelColumns(panel)
    .map((columns) => columns.join("").trimEnd())
    .join("\n");
}

/** What the signs in the plain text of these panels mean. Empty if they have none. */
export function panelKey(panels: Panel[]): string {
  const lines = panels.flatMap((panel) => panel.lines);
  const signs = [
    lines.some(({ isTyped }) => isTyped) && "« » marks what was typed",
    lines.some(({ marked }) => marked) && "> marks the first difference",
  ];
  return signs.filter(Boolean).join(", ");
}

function panelLine(text: string, column?: number): PanelLine {
  if (column === undefined) return { ...BLANK, same: printable(clip(text, LONGEST_LINE)) };
  const start = text.length > LONGEST_LINE && column > LEAD_IN ? column - LEAD_IN : 0;
  const same = printable(`${start > 0 ? "..." : ""}${text.slice(start, column)}`);
  return { ...BLANK, same, differs: printable(clip(text.slice(column), LONGEST_LINE)), marked: true };
}

function closed(lines: PanelLine[], mark?: Mark): PanelLine[] {
  const isPastEnd = mark !== undefined && mark.line >= lines.length;
  if (lines.length > 0 && !isPastEnd) return lines;
  return [...lines, { ...BLANK, aside: lines.length > 0 ? "(nothing more)" : "(nothing)", marked: isPastEnd }];
}
