import { compareText } from "../lists.ts";
import { type Attempt, bySender } from "../store/attempts.ts";
import type { Download } from "../store/class-file.ts";

/** By the LMS's time or serial number, else by which download came later. A damaged copy gives way to a whole one. */
export function inOrder(attempts: Attempt[], downloads: Download[]): Attempt[] {
  const arrival = new Map(downloads.flatMap(({ attempts: keys }, index) => keys.map((key) => [key, index])));
  // One that class.json does not list came after the copy of class.json that is here.
  const arrived = ({ key }: Attempt): number => arrival.get(key) ?? downloads.length;
  // Of a lost attempt the number is not known, and it may be the newest.
  const serial = ({ files, damage }: Attempt): number =>
    damage && files.length === 0 ? Number.MAX_SAFE_INTEGER : Math.max(0, ...files.map((file) => file.serial ?? 0));
  const isUnpacked = (attempt: Attempt): number =>
    Number(!(attempt.time || serial(attempt)) || attempt.files.every(({ problem }) => !problem));
  const ofEachSender = [...bySender(attempts).values()].map((own) =>
    own.sort(
      (a, b) =>
        compareText(a.time ?? "", b.time ?? "") ||
        serial(a) - serial(b) ||
        isUnpacked(a) - isUnpacked(b) ||
        arrived(a) - arrived(b) ||
        compareText(a.key, b.key),
    ),
  );
  const last = (own: Attempt[]): number => Math.max(...own.map(arrived));
  return ofEachSender.sort((a, b) => last(a) - last(b) || compareText(a[0].sender.key, b[0].sender.key)).flat();
}
