import { nextItem, type Level } from "./levels.ts";
import type { Outline, Offsets } from "./outline.ts";
import { parseSpan } from "./parse-span.ts";

/** Each error means parsing the rest again. After this many characters, the rest is split by its layout alone. */
const PATIENCE = 600_000;

/**
 * The spans to leave out so that the rest parses. The parser is trusted up to its first error, and the layout says
 * where to start it again.
 */
export function sift(outline: Outline, level: Level, { start, end }: Offsets): Offsets[] {
  let dropped: Offsets[] = [];
  const seen: Offsets[] = [];
  for (let from = start, parsed = 0; from < end;) {
    parsed += end - from;
    const run = parsed < PATIENCE ? soundRun(outline, level, { start: from, end }) : undefined;
    if (!run) {
      const item = { start: Math.min(outline.nextCode(from), end), end };
      item.end = from = nextItem(outline, level, item);
      if (parseSpan(outline.text, level, item).error) dropped.push(outline.trim(item));
      continue;
    }
    if (run.stop === undefined) break;
    for (const item of run.items) seen.push(item);
    const bad = badSpan(outline, level, { start: run.stop, end });
    bad.start = spiltFrom(outline, level, seen, bad)?.start ?? bad.start;
    dropped = [...dropped.filter((span) => span.start < bad.start), bad];
    seen.push(bad);
    from = bad.end;
  }
  return dropped;
}

/** The items before the first error, and where the text that has it starts. Nothing if the parser gave up. */
function soundRun(outline: Outline, level: Level, span: Offsets): { items: Offsets[]; stop?: number } | undefined {
  const { file, items: all, error } = parseSpan(outline.text, level, span);
  if (!file) return undefined;
  if (!error) return { items: all };
  const items = all.filter((item) => item.start < error.position);
  const last = items.at(-1);
  // What an item lacks at its end is reported at the next one, so the last is tried alone.
  if (last && (error.position < last.end || !isFinished(outline, last) || parseSpan(outline.text, level, last).error)) {
    return { items: items.slice(0, -1), stop: last.start };
  }
  return { items, stop: Math.min(outline.nextCode(last?.end ?? span.start), error.position, span.end - 1) };
}

function isFinished(outline: Outline, item: Offsets): boolean {
  return /^([;}]|.\s*(\n|$))/.test(outline.head(item.end - 1));
}

/** Stray closing brackets are left out alone. Anything else is left out up to the next item. */
function badSpan(outline: Outline, level: Level, { start, end }: Offsets): Offsets {
  const isStray = /[})\]]/.test(outline.code[start]);
  const next = isStray ? Math.min(outline.search(/[^\s;})\]]/g, start), end) : nextItem(outline, level, { start, end });
  return outline.trim({ start, end: next });
}

/** The function or class that ended early, if `bad` holds the } that was meant to end it. */
function spiltFrom(outline: Outline, level: Level, seen: Offsets[], bad: Offsets): Offsets | undefined {
  const brace = outline.surplusBrace(bad);
  if (brace === undefined) return undefined;
  const indent = outline.indentAt(outline.code.lastIndexOf("}", bad.end - 1));
  const owner = seen.findLast((item) => outline.indentAt(item.start) <= indent && takesBody(outline, level, item));
  if (!owner) return undefined;
  const spill = outline.search(/[^\s;}]/g, owner.end);
  if (spill > brace) return undefined;
  if (outline.indentAt(spill) > outline.indentAt(owner.start)) return owner;
  const head = outline.head(spill);
  if (level.withBody.test(head)) return undefined;
  const code = outline.code.slice(owner.start, owner.end);
  const isFlat = !outline.isIndented(owner) && (code.includes("\n") || !code.endsWith("}"));
  return isFlat || !outline.startsLine(spill) || /^(else|return)\b/.test(head) ? owner : undefined;
}

/** It is a function or a class, even if it lacks the { that should open its body. */
function takesBody(outline: Outline, level: Level, { start, end }: Offsets): boolean {
  return level.withBody.test(`${outline.head(start).slice(0, end - start)} {`);
}
