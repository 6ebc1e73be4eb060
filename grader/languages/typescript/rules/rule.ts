import type { ts } from "../syntax/compiler.ts";
import type { Submission } from "../analysed-file.ts";

/** One place where a rule is broken. */
export interface Breach {
  position: number;
  message: string;
  /** A name that is no longer what the starter made it. Type errors in the code that uses it follow from this. */
  spoils?: string;
}

export type Rule = (submission: Submission) => Breach[];

export function breach(node: ts.Node, message: string): Breach {
  return { position: node.getStart(), message };
}
