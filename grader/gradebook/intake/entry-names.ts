import type { Lms } from "../lms.ts";
import { readLmsTime } from "./lms-time.ts";

/** What an LMS says in the name of a file or folder. Names are free text, so each is read from its fixed parts. */
export interface Label {
  lms: Lms;
  /** The LMS's id for the sender. Blackboard runs it together with the assignment's name. */
  id: string;
  name: string;
  /** ISO 8601 with no offset, or else as spelt in `unreadTime`. */
  time?: string;
  unreadTime?: string;
  /** Canvas's late marker. */
  late?: boolean;
  /** Canvas's attachment id, which grows with each upload. */
  serial?: number;
  /** The student's own name for the file, where the label is not a folder. */
  file?: string;
  /** What the name of a feedback file must start with. */
  feedbackPrefix?: string;
}

export function readLabel(name: string, isFolder: boolean): Label | undefined {
  return d2l(name, isFolder) ?? moodle(name, isFolder) ?? blackboard(name) ?? canvas(name);
}

/** The dash between two fields. It may lack a space, and before an English date, both. */
const D2L_DASH = /( - |- | -|-(?=[A-Z][a-z]{2} \d\d?, \d{4} ))/;

/** `48213-77105 - Ada Ng - Mar 7, 2026 1159 PM`, then `/file` or ` - file`. */
function d2l(text: string, isFolder: boolean): Label | undefined {
  // Fields are at even places, with the dashes between them.
  const pieces = text.split(D2L_DASH);
  const id = /^(\d+)-\d+$/.exec(pieces[0])?.[1];
  if (!id) return undefined;
  const times = pieces.map((piece, index) => (index > 2 ? readTime(piece) : undefined));
  const read = times.findIndex(Boolean);
  const at = read > 0 ? read : pieces.findIndex((piece, index) => index > 2 && /\d{4}\D+\d/.test(piece));
  if (at < 0) return undefined;
  // A student's zip that was sent as it is may have the time last, with only an ending after it.
  const file = pieces.slice(at + 2).join("") || (isFolder ? undefined : text);
  const start = pieces.slice(0, at + 1).join("");
  return {
    lms: "d2l",
    id,
    name: pieces.slice(2, at - 1).join(""),
    ...(read > 0 ? { time: times[at] } : { unreadTime: pieces[at] }),
    file,
    feedbackPrefix: start + (file ? (pieces[at + 1] ?? " - ") : "/"),
  };
}

/** Two uploads in one minute, or a folder unpacked twice, get a copy's number after the time. */
function readTime(field: string): string | undefined {
  return readLmsTime(field.replace(/( ?\(\d+\))?(\.zip)?$/i, ""));
}

/** `Ada Ng_48213_assignsubmission_file`, then `/file`, `_/file` or `_file`. The default group has no id. */
function moodle(text: string, isFolder: boolean): Label | undefined {
  const found = /^((.*?)(?:_(\d+))?_assignsubmission_([a-z]+))(?:_(.*))?$/s.exec(text);
  if (!found) return undefined;
  const [, start, name, id = name, plugin, file] = found;
  const feedbackPrefix = plugin !== "file" ? undefined : file ? `${start}_` : `${text}/`;
  return { lms: "moodle", id, name, file: file || (isFolder ? undefined : plugin), feedbackPrefix };
}

export const RECEIPT = "receipt.txt";

/** `A1_ang7_attempt_2026-03-07-23-59-04`, then `_file`, or `.txt` for the receipt. "attempt" is translated. */
function blackboard(text: string): Label | undefined {
  const found = /^(.+?_.+?)_[\p{L}\p{M} ]+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/su.exec(text);
  if (!found) return undefined;
  const [, id, spelt, file = RECEIPT] = found;
  const time = readLmsTime(spelt);
  return { lms: "blackboard", id, name: "", ...(time ? { time } : { unreadTime: spelt }), file };
}

/** `ngada_LATE_48213_9917342_file`. Anonymous grading has no name, and `anon_<code>` for the id. */
function canvas(text: string): Label | undefined {
  const found =
    /^()(LATE_)?(anon_[a-z\d]+)_(?:(\d+)_(.+)|(?:text|link)\.html)$/is.exec(text) ??
    /^(.*?)_(LATE_)?(\d+)_(?:(\d+)_(.+)|(?:text|link)\.html)$/is.exec(text);
  if (!found) return undefined;
  const [, name, late, id, serial, file] = found;
  const label = { lms: "canvas", id, name, late: Boolean(late) } as const;
  if (!file) return { ...label, file: text.slice(text.lastIndexOf("_") + 1) };
  return { ...label, serial: Number(serial), file, feedbackPrefix: text.slice(0, -file.length) };
}
