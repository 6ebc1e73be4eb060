/** Puts `text` in the place of the characters from `start` up to `end`. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** The edits must not overlap. Those at one place are made in the order given. */
export function applyEdits(source: string, edits: Edit[]): string {
  let result = "";
  let done = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    result += source.slice(done, start) + text;
    done = end;
  }
  return result + source.slice(done);
}

export function insertion(position: number, text: string): Edit {
  return { start: position, end: position, text };
}

/** Like any edit, but all that follows stays on its line. */
export function inPlace(source: string, start: number, end: number, text = ""): Edit {
  const lost = countLineEnds(source.slice(start, end)) - countLineEnds(text);
  return { start, end, text: text + "\n".repeat(Math.max(lost, 0)) };
}

function countLineEnds(text: string): number {
  return text.split("\n").length - 1;
}
