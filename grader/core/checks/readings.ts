// Typed lines are not output, so there is more than one fair way to write down what a program printed.
import type { Ignored, Turn } from "../model/dialogue.ts";
import { linesOf } from "./loosen.ts";

/** One line of a terminal. */
export interface TerminalRow {
  text: string;
  /** `text` without what was given as a prompt. */
  unprompted: string;
  /** The read that ended it. */
  read?: Turn;
  /** Its line end was part of a prompt. */
  inPrompt?: boolean;
  stderr?: boolean;
}

export interface Line {
  text: string;
  /** The indexes of the rows that it is made of. */
  rows: number[];
  /** It may be a prompt, or may be an answer. */
  optional?: boolean;
}

export const isRead = ({ kind }: Turn): boolean => kind === "typed" || kind === "no-input";

export function rowsOf(dialogue: Turn[]): TerminalRow[] {
  const rows: TerminalRow[] = [];
  let row: TerminalRow = { text: "", unprompted: "" };
  const end = (how: Partial<TerminalRow>): void => {
    rows.push({ ...row, ...how });
    row = { text: "", unprompted: "" };
  };
  for (const turn of dialogue) {
    if (isRead(turn)) end({ read: turn });
    else if (turn.kind === "stderr") {
      for (const text of linesOf(turn.text)) rows.push({ text, unprompted: text, stderr: true });
    } else {
      for (const [index, text] of turn.text.split(/\r?\n/).entries()) {
        if (index > 0) end({ inPrompt: turn.kind === "prompt" });
        row.text += text;
        if (turn.kind === "printed") row.unprompted += text;
      }
    }
  }
  if (row.text !== "") end({});
  return rows;
}

export const plainReading = (text: string): Line[] => linesOf(text).map((line, row) => ({ text: line, rows: [row] }));

/** What was printed, in each way that a case may have it. */
export function readingsOf(dialogue: Turn[], ignore: Ignored[]): Line[][] {
  const rows = [...rowsOf(dialogue).entries()].filter(([, row]) => !row.stderr);
  if (ignore.includes("prompts")) return [withoutPrompts(rows)];
  const asPrinted = joined(rows, (row) => Boolean(row.read));
  const asShown = joined(rows, (row) => Boolean(row.read) && row.text === "");
  if (!ignore.includes("spaces")) return [asPrinted, asShown];
  return [asPrinted, asShown, joined(rows, (row, next) => Boolean(row.read) || isBareRead(next))];
}

const isBareRead = (row?: TerminalRow): boolean => Boolean(row?.read) && row!.text === "";

function joined(rows: [number, TerminalRow][], runsOn: (row: TerminalRow, next?: TerminalRow) => boolean): Line[] {
  const lines: Line[] = [];
  let open = false;
  for (const [at, [index, row]] of rows.entries()) {
    if (!open) lines.push({ text: "", rows: [] });
    lines.at(-1)!.text += row.text;
    lines.at(-1)!.rows.push(index);
    open = runsOn(row, rows[at + 1]?.[1]);
  }
  return lines;
}

function withoutPrompts(rows: [number, TerminalRow][]): Line[] {
  const typed = new Set<string>();
  return rows.flatMap(([index, row], at): Line[] => {
    if (row.read) {
      typed.add(row.read.text.trim());
      return [];
    }
    if (row.inPrompt) return [{ text: row.text, rows: [index], optional: true }];
    const [before, next] = [rows[at - 1]?.[1], rows[at + 1]?.[1]];
    const words = row.unprompted.trim();
    // A bare number, or a typed line said back, asks for nothing: passing over those would pass a filter that keeps all.
    const mayAsk = isBareRead(next) && /\p{L}|[:?>]$/u.test(words) && !typed.has(words);
    const setsPromptOff = words === "" && Boolean(before?.read ?? next?.read);
    return [{ text: row.unprompted, rows: [index], optional: mayAsk || setsPromptOff }];
  });
}
