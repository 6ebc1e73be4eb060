import type { Overview } from "../core/model/overview.ts";
import type { Result } from "../core/model/result.ts";
import type { ShownFiles } from "../core/model/shown-files.ts";
import type { SimilarPair } from "../core/model/similarity.ts";
import type { Suite } from "../core/model/suite.ts";

export interface Reports {
  student(result: Result): { html: string; markdown: string };
  classPage(overview: Overview, pairs: SimilarPair[], texts: Map<string, ShownFiles>): string;
}

/** What the gradebook needs from folders that it may not import. */
export interface Services {
  /** Asked for only when something must be written. */
  reports(): Promise<Reports>;
  /** `course` and `language` are those that class.json remembers. */
  openSuite(course: string | undefined, assignment: string, language: Suite["language"]): Promise<Suite>;
  progress?(finished: number, total: number): void;
}
