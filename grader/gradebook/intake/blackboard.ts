import { groupBy } from "../lists.ts";
import { type Entry, peek } from "./entries.ts";
import { RECEIPT } from "./entry-names.ts";
import type { Sender } from "../store/attempts.ts";

/**
 * Blackboard joins the assignment's name to the username with "_", and either may hold more of them.
 * A receipt settles where the username starts. Without one, it starts within what all the names begin with.
 */
export async function findUsernames(uploads: { sender: Sender; files: Entry[] }[]): Promise<void> {
  const byStem = groupBy(uploads, ({ sender }) => sender.id);
  const stems = [...byStem.keys()];
  const shared = [...(stems[0] ?? "").matchAll(/_/g)]
    .map(({ index }) => stems[0].slice(0, index + 1))
    .filter((start) => stems.every((stem) => stem.startsWith(start)));

  for (const [stem, attempts] of byStem) {
    const receipt = attempts.flatMap(({ files }) => files).find(({ path }) => path[0] === RECEIPT);
    const [, name = "", stated] =
      /^[^:\n]{0,50}: ?(.{0,200}) \((.{1,200})\)\s*$/m.exec(receipt ? await peek(receipt) : "") ?? [];
    const trusted = stated !== undefined && stem.endsWith(`_${stated}`);
    const cuts = shared.length > 0 ? shared.map(({ length }) => length) : [stem.indexOf("_") + 1];
    const usernames = trusted ? [stated] : cuts.map((cut) => stem.slice(cut));
    for (const { sender } of attempts) {
      Object.assign(sender, { id: usernames.at(-1), usernames, name: trusted ? name.trim().normalize() : "" });
    }
  }
}
