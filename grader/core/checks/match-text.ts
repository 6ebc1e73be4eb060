// Whether a text is what a case wants: the whole of it, parts of it, or a pattern.
import type { Ignored, WantedText } from "../model/dialogue.ts";
import { keyOfLine, linesOf, loosen } from "./loosen.ts";
import type { Line } from "./readings.ts";

export interface TextMismatch {
  actual: string;
  expected: string;
  by?: "contains" | "matches";
  /** For `contains`: the text that was found last, after which `expected` should have come. */
  after?: string;
  ignore?: Ignored[];
}

/** Where a reading first parts from the whole text that is wanted. */
export interface Parting {
  /** The reading, less the optional lines that did not fit. */
  lines: Line[];
  /** An index in `lines`, or their number if they end too soon. */
  yours: number;
  /** Likewise among the wanted lines. */
  right: number;
}

/** A written file may be megabytes long. This much beyond the wanted text is kept for the report. */
const MOST_EXCESS = 20_000;

export const textOfLines = (lines: Line[]): string => linesOf(lines.map(({ text }) => text).join("\n")).join("\n");

/** Nothing if any of the readings is right. */
export function matchText(readings: Line[][], wanted: WantedText, ignore: Ignored[]): TextMismatch | undefined {
  const mismatch = (lines: Line[], expected: string, more?: Partial<TextMismatch>): TextMismatch => ({
    actual: textOfLines(lines).slice(0, expected.length + MOST_EXCESS),
    expected,
    ...more,
    ...(ignore.length > 0 && { ignore }),
  });
  if (typeof wanted === "string") {
    const parting = partingOf(readings, wanted, ignore);
    return parting && mismatch(parting.lines, linesOf(wanted).join("\n"));
  }
  const texts = readings.map(textOfLines);
  const surely = readings[0].filter(({ optional }) => !optional);
  if ("matches" in wanted) {
    const fits = [...new Set([...texts, textOfLines(surely)])].some((text) => matches(text, wanted.matches, ignore));
    return fits ? undefined : mismatch(readings[0], wanted.matches, { by: "matches" });
  }
  const { contains } = wanted;
  const found = Math.max(...[...new Set([...texts, textOfLines(surely)])].map((text) => held(text, contains, ignore)));
  if (found === contains.length) return undefined;
  return mismatch(readings[0], contains[found], { by: "contains", ...(found > 0 && { after: contains[found - 1] }) });
}

/** Of the reading that stays right for longest. Nothing if one is right to the end. */
export function partingOf(readings: Line[][], wanted: string, ignore: Ignored[]): Parting | undefined {
  const right = linesOf(wanted);
  const partings = readings.map((lines) => follow(lines, right, ignore));
  if (partings.includes(undefined)) return undefined;
  const alike = ({ lines, yours, right: at }: Parting): number =>
    sharedStart(lines[yours]?.text ?? "", right[at] ?? "");
  return (partings as Parting[]).sort((one, other) => other.right - one.right || alike(other) - alike(one))[0];
}

export function sharedStart(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

function follow(lines: Line[], right: string[], ignore: Ignored[]): Parting | undefined {
  const due = right.map((line, at) => ({ at, key: keyOfLine(line, ignore) })).filter(({ key }) => key !== undefined);
  while (due.at(-1)?.key === "") due.pop();
  // An optional line may be taken or left, so several numbers of wanted lines may have been met.
  let met = [0];
  let furthest = 0;
  /** The line that first met each wanted line. */
  const meeting: number[] = [];
  let stop = lines.length;
  for (const [index, { text, optional }] of lines.entries()) {
    const key = keyOfLine(text, ignore);
    if (key === undefined) continue;
    const onward = met
      .filter((count) => key === (due[count]?.key ?? ""))
      .map((count) => Math.min(count + 1, due.length));
    if (!optional && onward.length === 0) {
      stop = index;
      break;
    }
    met = [...new Set(optional ? [...met, ...onward] : onward)];
    furthest = Math.max(...met);
    if (furthest > meeting.length) meeting.push(index);
  }
  if (stop === lines.length && furthest === due.length) return undefined;
  // Where a wanted line is still due, a line that was passed over after the last right one is likely its wrong version.
  const lastRight = meeting.at(-1) ?? -1;
  const isSuspect = ({ optional, text }: Line, index: number): boolean =>
    index > lastRight && index < stop && Boolean(optional) && sharedStart(text, right[due[furthest]?.at] ?? "") > 1;
  const suspect = lines.findIndex(isSuspect);
  const from = suspect < 0 ? stop : suspect;
  const used = new Set([...meeting, from]);
  const keeps = ({ optional }: Line, index: number): boolean =>
    !optional || used.has(index) || (suspect >= 0 && index > from);
  const kept = lines.filter(keeps);
  return {
    lines: kept,
    yours: from < lines.length ? kept.indexOf(lines[from]) : kept.length,
    right: due[furthest]?.at ?? right.length,
  };
}

/** How many of the wanted texts it holds, one after another. */
function held(text: string, wanted: string[], ignore: Ignored[]): number {
  const loose = linesOf(text).flatMap((line) => loosen(line, ignore) ?? []);
  const whole = loose.join("\n");
  let from = 0;
  for (const [index, each] of wanted.entries()) {
    const pattern = patternToHold(each, ignore);
    pattern.lastIndex = from;
    if (!pattern.test(whole)) return index;
    from = pattern.lastIndex;
  }
  return wanted.length;
}

/** "5" is not in "15", "-5" or "5.5", though it is in "5.0". "valid" is not in "invalid", but "egg" is in "eggs". */
function patternToHold(wanted: string, ignore: Ignored[]): RegExp {
  const text = linesOf(wanted)
    .flatMap((line) => keyOfLine(line, ignore) ?? [])
    .join("\n");
  const characters = [...text].map((character, at, all) => {
    const mayHaveSpace = ignore.includes("spaces") && at > 0 && !/^[\d.]{2}$/.test(all[at - 1] + character);
    return (mayHaveSpace ? " ?" : "") + character.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&");
  });
  let [before, after] = ["", ""];
  if (/^\p{LC}/u.test(text)) before = String.raw`(?<!\p{LC})`;
  if (/^\p{Sc}?\d/u.test(text)) before = String.raw`(?<!\d|(?<![.\p{L}])\.|(?<![\d-])-\p{Sc}?)`;
  if (/\d$/.test(text)) after = /\.\d+$/.test(text) ? String.raw`(?!0*[1-9])` : String.raw`(?!\d|\.0*[1-9])`;
  return new RegExp(before + characters.join("") + after, "gu");
}

/** A pattern that backtracks without end is stopped by the watchdog, as a student's code would be. */
function matches(text: string, source: string, ignore: Ignored[]): boolean {
  const pattern = patternOf(source, ignore);
  const texts = ignore.includes("spaces")
    ? [
        text,
        linesOf(text)
          .flatMap((line) => loosen(line, ["spaces"]) ?? [])
          .join("\n"),
      ]
    : [text];
  const lastLineEnd = /\n|\\n/.test(source) ? "\n" : "";
  return texts.some((each) => pattern.test(each) || (lastLineEnd !== "" && pattern.test(each + lastLineEnd)));
}

/** Throws a SyntaxError if it is no regular expression. It may begin with flags as Python writes them: `(?is)`. */
export function patternOf(source: string, ignore: Ignored[] = []): RegExp {
  const [opening = "", flags = ""] = /^\(\?([ims]+)\)/.exec(source) ?? [];
  return new RegExp(
    source.slice(opening.length),
    [...new Set(`m${flags}${ignore.includes("case") ? "i" : ""}`)].join(""),
  );
}
