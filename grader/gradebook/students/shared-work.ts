// A group's members each have all that any of them handed in.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { doubtsOf } from "../../core/model/doubt.ts";
import { textOf } from "../../core/text/read-source.ts";
import { list } from "../../core/text/words.ts";
import { compareText, firstFilled, groupBy, unique } from "../lists.ts";
import type { Attempt } from "../store/attempts.ts";
import type { Download } from "../store/class-file.ts";
import { inOrder } from "./attempt-order.ts";
import type { Formed } from "./groups.ts";
import type { Group, Member } from "./member.ts";
import type { Clock } from "./timing.ts";
import { daysOf, type Offer, type Version, versionsOf } from "./versions.ts";

export function shareWork({ name, members, senders, isListed }: Formed, downloads: Download[], clock: Clock): void {
  if (members.length < 2) return;
  const handed = members.flatMap(({ id, attempts }) => attempts.map((attempt) => ({ id, attempt })));
  const group: Group = {
    name,
    members: members.map(({ id, name }) => ({ id, name })),
    holders: Object.fromEntries(handed.map(({ id, attempt }) => [attempt.sender.key, id])),
    senders: unique(senders),
    isListed,
  };
  const attempts = inOrder(
    handed.map(({ attempt }) => attempt),
    downloads,
  );
  if (attempts.every((each) => clock.timeOf(each)))
    attempts.sort((a, b) => compareText(clock.timeOf(a)!, clock.timeOf(b)!));

  // A doubt on whose work one member has is a doubt on the mark of all.
  const doubted = members.flatMap((member) =>
    member.doubts.filter(({ kind }) => kind === "identity").map(({ cause }) => ({ member, cause })),
  );
  const choices = members.flatMap((member) => member.choices.filter(({ decision }) => decision.is !== undefined));
  const extensions = members.flatMap((member) => member.extensions);
  const notes = members.flatMap((member) => member.notes);
  for (const member of members) {
    const others = doubted.filter((each) => each.member !== member);
    member.doubts.push(
      ...doubtsOf("identity", ...others.map((each) => `${each.member.name}, in their group: ${each.cause}`)),
    );
    Object.assign(member, { group, attempts, extensions, notes, choices: unique([...member.choices, ...choices]) });
  }
}

/** Who handed in other work than the version that counts, in a sentence. Each file is looked at by itself. */
export function differentWork(counted: Version[], offers: Offer[], member: Member): string | false {
  const { group } = member;
  if (!group) return false;
  const days = Math.max(0, ...counted.map(daysOf));
  // Canvas may give a group's uploads one member's id, and then another's.
  const partyOf = ({ offer: { attempt } }: Version): string =>
    handedInBy(attempt, member) ?? (attempt.sender.lms === "d2l" ? attempt.sender.id : attempt.sender.name);
  const differing = counted.flatMap((version) => {
    if (version.choice.isChosen) return [];
    const rivals = versionsOf(version.wanted, offers).filter(({ choice }) => !choice.isUntouched);
    const latest = [...groupBy(rivals, partyOf).values()].map((all) => {
      const own = firstFilled([all.filter(({ choice }) => !choice.isGuess), all]);
      return own.findLast((each) => daysOf(each) <= days) ?? own.at(-1)!;
    });
    const others = latest.filter((each) => partyOf(each) !== partyOf(version) && !isSameText(each, version));
    return others.length > 0 ? [version, ...others] : [];
  });
  if (differing.length === 0) return false;
  const paths = differing.map((each) => `${each.offer.attempt.key}/${each.choice.file.path} (${partyOf(each)})`);
  return (
    `Members of ${group.name} handed in different work: ${list(paths)}. The first was graded. ` +
    "Choose a file (f in review, or adjust --file), or confirm that one (o, or adjust --ok)."
  );
}

/** In a group: the member who handed this in, unless it came under the group's name. */
export function handedInBy({ sender }: Attempt, { group }: Member): string | undefined {
  if (!group || group.senders.includes(sender.key)) return undefined;
  const { id, name } = group.members.find((each) => each.id === group.holders[sender.key])!;
  return group.members.some((other) => other.id !== id && other.name === name) ? `${name}, ${id}` : name;
}

/** A copy that has been through a partner's editor or mail may have other line ends. */
function isSameText(one: Version, other: Version): boolean {
  const files = [one, other].map(({ choice }) => choice.file);
  if (files[0].hash !== undefined && files[0].hash === files[1].hash) return true;
  if (files.some(({ problem }) => problem)) return false;
  const [a, b] = [one, other].map(({ offer, choice }) =>
    textOf(readFileSync(join(offer.attempt.folder, choice.file.path)))
      .replace(/\r\n?/g, "\n")
      .trimEnd(),
  );
  return a === b;
}
