import type { Decision, HistoryEntry } from "../../core/model/decision.ts";
import type { Doubt } from "../../core/model/doubt.ts";
import type { Filed } from "../decisions/decision-files.ts";
import type { Person } from "../roster/roster.ts";
import type { Attempt } from "../store/attempts.ts";

/** One row of the class, with all that is theirs: a person on the roster, or a sender who is matched to nobody. */
export interface Member {
  id: string;
  name: string;
  fileName: string;
  person?: Person;
  /** Where there is a roster and the sender was not found on it. */
  unmatched?: { why: string; candidates: Person[] };
  /** The name of the group whose work they handed in, or may have. */
  group?: string;
  /** Oldest first, as are the history and the decisions. */
  attempts: Attempt[];
  history: HistoryEntry[];
  /** Those that stand. */
  decisions: Decision[];
  /** Those that bear on which work is theirs and counts, also any that took work from them. */
  choices: Filed[];
  /** What is worth a look, and casts no doubt. */
  notes: string[];
  doubts: Doubt[];
}

export interface Members {
  /** In order of id. */
  members: Member[];
  /** The decisions that stand under an id that the class does not have. */
  strays: Filed[];
  /** Those that were taken back, by id. */
  undone: Map<string, Decision>;
}
