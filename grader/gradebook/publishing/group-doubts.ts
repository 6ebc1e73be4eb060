// A decision is stored for each member of a group. When the group changes, some have one too many or too few.
import type { Decision, HistoryEntry } from "../../core/model/decision.ts";
import { hasEffect, standing } from "../decisions/history.ts";
import { areTwins } from "../decisions/shared.ts";
import { groupBy, unique } from "../lists.ts";
import type { Gathered } from "../students/gathered.ts";
import type { Member } from "../students/member.ts";

export function groupDecisionDoubts({ members, clock }: Gathered): (member: Member) => string[] {
  const made = members.flatMap((owner) => {
    const entries = standing(owner.history);
    const lastHold = entries.findLast(({ decision }) => decision.hold !== undefined);
    // A hold that has ended is nothing that the others need.
    const current = entries.map((entry) =>
      lastHold?.decision.hold ? entry : { ...entry, decision: { ...entry.decision, hold: undefined } },
    );
    return current.map((entry) => ({ owner, entry }));
  });
  const byOwner = groupBy(made, ({ owner }) => owner.id);
  const byWork = groupBy(made, ({ entry }) => entry.decision.via ?? "");
  const label = ({ number, decision }: HistoryEntry): string => `Decision ${number} ("${decision.why}")`;

  return (member) => {
    const senders = unique(member.attempts.map(({ sender }) => sender.key));
    const mates = member.group?.members.filter(({ id }) => id !== member.id) ?? [];
    const isShort = (): boolean =>
      member.attempts.length === 0 || member.attempts.some((each) => clock.timing(each, member).days > 0);
    // One that was written by hand names no work, and is about whatever its student has.
    const isOnTheWork = ({ sender, via, about }: Decision): boolean =>
      about === undefined || senders.includes(via ?? sender ?? "");

    const others = [
      ...mates.flatMap(({ id }) => byOwner.get(id) ?? []),
      ...senders.flatMap((key) => byWork.get(key) ?? []),
    ];
    const lacking = unique(others).filter(({ owner, entry }) => {
      const { decision } = entry;
      if (owner === member || decision.only || member.history.some((own) => areTwins(own.decision, decision)))
        return false;
      const isExtension = decision.due !== undefined && mates.some(({ id }) => id === owner.id) && isShort();
      return isExtension || (hasEffect({ ...entry.decision, comment: entry.comment }) && isOnTheWork(decision));
    });
    const leftOver = (byOwner.get(member.id) ?? []).filter(({ entry }) => {
      const { via } = entry.decision;
      return via !== undefined && !senders.includes(via) && hasEffect({ ...entry.decision, comment: entry.comment });
    });
    return [
      ...lacking.map(
        ({ owner, entry }) => `${label(entry)} for ${owner.name} bears on their work too, but is not theirs.`,
      ),
      ...leftOver.map(
        ({ entry }) => `${label(entry)} was about a group's work that is no longer theirs. It still applies.`,
      ),
    ];
  };
}
