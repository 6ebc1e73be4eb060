// comments/: the reusable comments. Each change is a new file, so two TAs never write to the same one.
import { type CommentEntry, commentEntrySchema, type Reusable } from "../../core/model/comment.ts";
import { digest } from "../../core/text/digest.ts";
import { compareText, groupBy, unique } from "../lists.ts";
import type { Folder } from "../store/folder.ts";
import type { Memory } from "../store/memory.ts";
import { parseJson, refuseNewer, toJson } from "../store/stored.ts";

/** A synced drive may add words of its own to a name. */
const FILE_NAME = /^([0-9a-f]{6})-([0-9a-f]{6})\b.*\.json$/i;

export interface CommentFile {
  /** The reusable comment's id, which is also that of its first entry. */
  comment: string;
  id: string;
  /** Absent if the file is gone, cannot be read, or is not as it was written. */
  entry?: CommentEntry;
}

export const nameOf = ({ comment, id }: CommentFile): string => `${comment}-${id}.json`;

/** Also, with no entry, each that an earlier run read and that has gone. */
export function readCommentFiles(folder: Folder, { students }: Memory): CommentFile[] {
  const files = new Map<string, CommentFile>();
  const remembered = [...students.values()].flatMap(({ comments = [] }) => comments);
  for (const name of new Set([...folder.list("comments"), ...remembered])) {
    const [, comment, id] = FILE_NAME.exec(name.toLowerCase()) ?? [];
    if (!id) continue;
    const data = parseJson(folder.text(`comments/${name}`));
    refuseNewer(folder.path(`comments/${name}`), data);
    const entry = commentEntrySchema.safeParse(data).data;
    const file = { comment, id, entry: entry && idOf(entry) === id ? entry : undefined };
    if (!files.get(nameOf(file))?.entry) files.set(nameOf(file), file);
  }
  return [...files.values()];
}

/** Without `comment`, it is the first version of a new one. */
export function newCommentFile(written: CommentEntry, comment?: string): CommentFile {
  const entry = commentEntrySchema.parse(written);
  return { comment: comment ?? idOf(entry), id: idOf(entry), entry };
}

export function contentsOf(files: CommentFile[]): Map<string, string> {
  return new Map(
    files.map((file) => [`comments/${nameOf(file)}`, toJson({ format: file.entry!.format, ...file.entry })]),
  );
}

function idOf({ who, when, why, text, deduct, retired, undo, after }: CommentEntry): string {
  return digest([who, when, why, text, deduct?.part, deduct?.points, retired, undo, after]).slice(0, 6);
}

/** Oldest first. */
export function reusablesIn(files: CommentFile[]): Reusable[] {
  const made = ({ history }: Reusable): string => history[0]?.entry.when ?? "";
  return [...groupBy(files, ({ comment }) => comment)]
    .map(([id, own]) => reusableOf(id, own))
    .sort((a, b) => compareText(made(a), made(b)));
}

export function reusableOf(comment: string, files: CommentFile[]): Reusable {
  const history = files
    .flatMap(({ id, entry }) => (entry ? { id, entry } : []))
    .sort((a, b) => compareText(a.entry.when + a.id, b.entry.when + b.id))
    .map((each, at) => ({ ...each, number: at + 1, stands: true }));
  // From the newest, since an undo may itself have been taken back.
  for (const { entry, stands } of history.toReversed()) {
    const target = history.find(({ id }) => id === entry.undo);
    if (target && stands) target.stands = false;
  }
  const standing = history.filter(({ stands }) => stands);
  const latest = <Key extends keyof CommentEntry>(key: Key): CommentEntry[Key] | undefined =>
    standing.findLast(({ entry }) => entry[key] !== undefined)?.entry[key];

  const costs = standing.filter(({ entry }) => entry.deduct);
  const deduct = latest("deduct")?.points ? latest("deduct") : undefined;
  const other = costs.findLastIndex(({ entry }) => !entry.deduct!.points || entry.deduct!.part !== deduct?.part);
  const named = unique([comment, ...files.map(({ id }) => id), ...history.flatMap(({ entry }) => entry.after)]).sort();
  // Once a TA has given both its words and its cost afresh, nothing rests on what came before.
  const replaced = standing.flatMap(({ entry }) => (entry.text && entry.deduct ? entry.after : []));
  const lost = named.filter((id) => !replaced.includes(id) && !history.some((each) => each.id === id));
  return {
    ...{ id: comment, text: latest("text"), deduct, retired: latest("retired") ?? false, history, named },
    costsSince: deduct && costs[other + 1].entry.when,
    problems: [
      ...lost.map((id) => lostFile({ comment, id })),
      ...rivalsOf(costs).map(
        (who) =>
          `${who} and ${costs.at(-1)!.entry.who} each set the cost of the reusable comment ${comment} without seeing ` +
          "the other's. Set it once more.",
      ),
    ],
  };
}

function lostFile(file: CommentFile): string {
  return (
    `comments/${nameOf(file)} is gone or damaged. Restore it, or give the reusable comment ${file.comment} ` +
    "its words and its cost again (dozen comments, with --comment and --deduct)."
  );
}

/** Those who set another cost than the last, in a copy of the folder that its TA did not yet have. */
function rivalsOf(costs: Reusable["history"]): string[] {
  const last = costs.at(-1)?.entry;
  const shown = ({ deduct }: CommentEntry): string => (deduct!.points ? `${deduct!.points} ${deduct!.part}` : "");
  return costs
    .filter(({ id, entry }) => entry !== last && !last!.after.includes(id) && shown(entry) !== shown(last!))
    .map(({ entry }) => entry.who);
}
