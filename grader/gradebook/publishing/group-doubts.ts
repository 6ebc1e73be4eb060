// A decision is stored for each member of a group. When the group changes, some have one too many or too few.
import type { Decision, HistoryEntry } from "../../core/model/decision.ts";
import { hasEffect, lastSet, standing } from "../decisions/history.ts";
import { areTwins } from "../decisions/shared.ts";
import { groupBy, unique } from "../lists.ts";
import { type Attempt, bySender } from "../store/attempts.ts";
import type { Gathered } from "../students/gathered.ts";
import type { Member } from "../students/member.ts";

const contentOf = ({ files }: Attempt): string => String(files.map(({ hash }) => hash).sort());

export function groupDecisionDoubts({ members, clock }: Gathered): (member: Member) => string[] {
  const made = members.flatMap((owner) => standing(owner.history).map((entry) => ({ owner, entry })));
  const byOwner = groupBy(made, ({ owner }) => owner.id);
  const byWork = groupBy(made, ({ entry }) => entry.decision.via ?? "");
  const ofEachSender = bySender(members.flatMap(({ attempts }) => attempts));
  const label = ({ number, decision }: HistoryEntry): string => `Decision ${number} ("${decision.why}")`;

  return (member) => {
    const senders = unique(member.attempts.map(({ sender }) => sender.key));
    const partners = member.group?.members.map(({ id }) => id) ?? [];
    // Of two partners who handed in the same work, a decision names only one.
    const isCopied = (key: string): boolean =>
      (ofEachSender.get(key) ?? []).some((theirs) =>
        member.attempts.some((own) => contentOf(own) === contentOf(theirs)),
      );
    // One that was written by hand names no work, and is about whatever its student has.
    const isOnTheWork = ({ sender, via, about }: Decision): boolean =>
      about === undefined || senders.includes(via ?? sender ?? "") || isCopied(via ?? "");

    const others = [partners.map((id) => byOwner.get(id)), senders.map((key) => byWork.get(key))].flat(2);
    const lacking = unique(others.filter((each) => each !== undefined)).filter(({ owner, entry }) => {
      const { decision } = entry;
      if (decision.only || member.history.some((own) => areTwins(own.decision, decision))) return false;
      const rest = unreplaced(entry, owner, member);
      const isExtension = rest.due !== undefined && partners.includes(owner.id) && clock.needsTime(member);
      return isExtension || (hasEffect(rest) && isOnTheWork(decision));
    });
    const leftOver = standing(member.history).filter((entry) => {
      const { via } = entry.decision;
      return via !== undefined && !senders.includes(via) && hasEffect(unreplaced(entry, member, member));
    });
    return [
      ...lacking.map(
        ({ owner, entry }) => `${label(entry)} for ${owner.name} bears on their work too, but is not theirs.`,
      ),
      ...leftOver.map(
        (entry) => `${label(entry)} was about a group's work that is no longer theirs. It still applies.`,
      ),
    ];
  };
}

/** An entry of `owner`'s, less what a later decision for `member` has settled anew, and less a hold that has ended. */
function unreplaced({ decision, comment }: HistoryEntry, owner: Member, member: Member): Decision {
  const later = member.decisions.filter(({ when = "" }) => Date.parse(when) > Date.parse(decision.when ?? ""));
  const once = <Key extends "style" | "due">(key: Key): Decision[Key] | undefined =>
    later.some((each) => each[key] !== undefined) ? undefined : decision[key];
  const byPart = <Key extends "parts" | "manual">(key: Key): Decision[Key] | undefined =>
    Object.keys(decision[key] ?? {}).every((id) => later.some((each) => each[key]?.[id] !== undefined))
      ? undefined
      : decision[key];
  return {
    ...decision,
    ...{ comment, hold: lastSet("hold", owner.decisions) ? decision.hold : undefined },
    ...{ style: once("style"), due: once("due"), parts: byPart("parts"), manual: byPart("manual") },
  };
}
