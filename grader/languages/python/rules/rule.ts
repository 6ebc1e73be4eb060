import type { AnalysedFile } from "../analysed-file.ts";
import type { Node } from "../syntax/nodes.ts";

/** A finding with its node, which tells whether it is in code that is exempt. Without one, it is about the whole file. */
export interface FindingAt {
  node?: Node;
  message: string;
}

export type Rule = (analysed: AnalysedFile) => FindingAt[];
