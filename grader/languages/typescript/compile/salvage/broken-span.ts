import type { Offsets } from "./outline.ts";

/** A span that does not compile, and is to be left out. */
export interface BrokenSpan extends Offsets {
  /** Where in it the mistake is. */
  position: number;
  /** The top-level names or class members that go with it. */
  names: string[];
  message: string;
  /** What takes its place, if the rest needs something there. */
  filler?: string;
}

/** The members that use a `#name` compile only while the class declares it. */
export function withPrivateName(span: BrokenSpan): BrokenSpan {
  const name = /#.*/.exec(span.names[0] ?? "")?.[0];
  return name ? { ...span, filler: `${name}: any;` } : span;
}
