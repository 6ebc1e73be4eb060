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
  unmatched?: {
    why: string;
    candidates: Person[];
    /** Those who are known to be in the group whose work it is. */
    members?: Person[];
    /** A TA gave it to somebody whom the roster lacks. */
    isGiven?: boolean;
  };
  /** The name of the group whose work they handed in, or may have. */
  handedAs?: string;
  group?: Group;
  /** The name of a group in --groups that has nobody else. */
  aloneIn?: string;
  /** The rows of --extensions and the roster's own deadlines, for them or for anybody in their group. */
  extensions: Extension[];
  /** Oldest first, as are the history and the decisions. In a group, these are the attempts of all its members. */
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

/** Two or more members, whom one piece of work marks. */
export interface Group {
  name: string;
  members: { id: string; name: string }[];
  /** The id of the member under whom each sender's work is filed, by the sender's key. */
  holders: Record<string, string>;
  /** The keys of the senders that stand for the whole group, as in an LMS's group assignment. */
  senders: string[];
  /** A file or the roster lists it. Otherwise it is known only by who handed in, and may have more members. */
  isListed: boolean;
}

export interface Extension {
  /** ISO 8601. */
  due: string;
  /** The file and the row, if it is from --extensions. */
  place?: string;
}

export function newMember(id: string, person?: Person): Member {
  const lists = { attempts: [], history: [], decisions: [], choices: [], notes: [], doubts: [] };
  // A roster's time has no seconds, so it takes in all of its minute.
  const due = person?.listing.due?.time?.replace(/:00$/, "");
  return { id, name: person?.name || id, fileName: "", person, extensions: due ? [{ due }] : [], ...lists };
}

/** Less those that they have only through their group. */
export function ownAttempts({ id, attempts, group }: Pick<Member, "id" | "attempts" | "group">): Attempt[] {
  return group ? attempts.filter(({ sender }) => group.holders[sender.key] === id) : attempts;
}

export interface Members {
  /** In order of id. */
  members: Member[];
  /** The decisions that stand under an id that the class does not have. */
  strays: Filed[];
  /** Those that were taken back, by id. */
  undone: Map<string, Decision>;
}
