import type { BoardToDraw } from "./board.ts";
import type { Panel } from "./panel.ts";

export const LONGEST_ERROR = 300;

/** What went wrong in one case, in words and pictures. */
export interface Explanation {
  summary: string;
  notes?: (string | undefined)[];
  values?: { label: string; text: string }[];
  boards?: BoardToDraw[];
  panels?: Panel[];
}
