// Apart from place.ts, whose schemas would bring the whole of zod into a kit and slow its start.
import type { Place, Span } from "./place.ts";

export function isWithin({ file, line }: Place, span: Span): boolean {
  return file === span.file && span.from <= line && line <= span.to;
}

/** The main file first, and the others by name. */
export function byFile({ file: a = "" }: { file?: string }, { file: b = "" }: { file?: string }): number {
  return Number(a > b) - Number(a < b);
}
