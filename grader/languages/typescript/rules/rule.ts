import type { Node } from "ts-morph";
import type { Finding } from "../../../core/model/analysis.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { lineOf } from "../syntax/parse.ts";

/** A finding with its exact place, which tells whether it is in code that is exempt. */
export interface FindingAt extends Omit<Finding, "rule"> {
  position: number;
  /** A name that is no longer what the starter made it. Type errors in the code that uses it follow from this. */
  spoils?: string;
}

export type Rule = (analysed: AnalysedFile) => FindingAt[];

export function finding(node: Node, message: string): FindingAt {
  return { line: lineOf(node), message, position: node.getStart() };
}
