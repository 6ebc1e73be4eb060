// Lays what TAs said with --is over the matches that the roster gives by itself.
import { type Doubt, doubtsOf } from "../../core/model/doubt.ts";
import type { Filed } from "../decisions/decision-files.ts";
import { listed, unique } from "../lists.ts";
import type { Directory } from "../roster/directory.ts";
import { type Match, matchSenders } from "../roster/match.ts";
import type { Person, Roster } from "../roster/roster.ts";
import type { Sender } from "../store/attempts.ts";
import type { Member } from "./member.ts";

export interface Identities {
  /** By the sender's key. */
  matches: Map<string, Match>;
  /** The same, without what TAs said. */
  unaided: Map<string, Match>;
  /** The key of the sender whom each `is` is about, by the decision's id. */
  senderOf: Map<string, string>;
  /** The senders whom a TA gave to somebody, by key, each with the people whom the roster suggests. */
  given: Map<string, { sender: Sender; suggested: Match; to: string }>;
}

/** `decisions` are those that stand, oldest first. */
export function identify(senders: Sender[], decisions: Filed[], roster: Roster, directory: Directory): Identities {
  const unaided = matchSenders(senders, roster, directory, new Map());
  const senderOf: Identities["senderOf"] = new Map();
  const given: Identities["given"] = new Map();
  for (const { id, student, decision } of decisions) {
    if (decision.is === undefined) continue;
    const sender = decision.sender
      ? senders.find(({ key }) => key === decision.sender)
      : (senders.findLast(({ key }) => (given.get(key)?.to ?? unaided.get(key)!.person?.id) === student) ??
        senders.find((each) => each.id === student));
    if (!sender) continue;
    senderOf.set(id, sender.key);
    given.set(sender.key, { sender, suggested: unaided.get(sender.key)!, to: decision.is });
  }
  if (given.size === 0) return { matches: unaided, unaided, senderOf, given };

  const matches = matchSenders(senders, roster, directory, new Map([...given].map(([key, { to }]) => [key, to])));
  // Being given somebody else's work does not part a person from their own.
  for (const [key, match] of unaided) if (match.person && !given.has(key)) matches.set(key, match);
  return { matches, unaided, senderOf, given };
}

/** Where a TA's word and the roster's disagree about this member. */
export function identityDoubts(
  { person, attempts, history }: Member,
  { matches, senderOf, given }: Identities,
): Doubt[] {
  const senders = [...new Map(attempts.map(({ sender }) => [sender.key, sender])).values()];
  const ownerOf = ({ key }: Sender): Person | undefined => matches.get(key)!.person;
  const moved = [...given.values()].filter(({ sender, suggested }) => suggested.person !== ownerOf(sender));
  const isContested = senders.length > 1 && moved.some(({ sender }) => senders.some(({ key }) => key === sender.key));
  const takenAway = moved.filter(({ sender, suggested }) => {
    if (suggested.person) return suggested.person === person;
    // Namesakes are told apart by choosing one. To choose none of them may be a slip.
    const isPassedOver = !suggested.candidates.includes(ownerOf(sender)!) && attempts.length === 0;
    return isPassedOver && suggested.candidates.includes(person!);
  });
  const unplaced = history.filter((entry) => entry.stands && entry.decision.is && !senderOf.has(entry.id));
  return [
    ...doubtsOf(
      "identity",
      isContested && `A TA gave them work, but they have other work too: ${listed(unique(senders.map(nameOf)))}.`,
      ...takenAway.map(
        ({ sender, to }) =>
          `The work of ${nameOf(sender)} seems theirs, but a TA gave it to ${ownerOf(sender)?.name || to}.`,
      ),
    ),
    ...doubtsOf(
      "unapplied",
      ...unplaced.map(
        ({ number, decision }) =>
          `Decision ${number} gives work to ${decision.is}, but there is no such work. Undo it.`,
      ),
    ),
  ];
}

function nameOf({ id, name }: Sender): string {
  return name && name !== id ? `${name} (${id})` : id;
}
