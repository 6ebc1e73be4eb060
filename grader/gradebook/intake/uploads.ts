import { baseOf, endingOf, isNamedAs } from "../../core/choose-file.ts";
import { isArchive } from "./file-names.ts";
import type { Handed } from "../store/attempts.ts";
import { groupBy, unique } from "../lists.ts";
import { findUsernames } from "./blackboard.ts";
import type { Entry } from "./entries.ts";
import { type Label, readLabel } from "./entry-names.ts";

/** What one person handed in at one time. Each file has the path that the student gave it. */
export interface Upload extends Handed {
  files: (Entry & { serial?: number })[];
}

interface Labelled {
  label: Label;
  entry: Entry;
}

/** What lies beside the students' work without being any: an LMS's index, the roster, the TA's notes. */
const PAPERWORK = /^(\..*|readme(\..*)?|index\.html?|.*(?<!\.ipynb)\.(csv|tsv|xlsx?|ods|md|json|ya?ml|log))$/i;

/** Where an answer is asked for, a student's may be a loose Markdown file. */
function isPaperwork(name: string, wanted: string[]): boolean {
  const mayBeAnswer = endingOf(name) === ".md" && wanted.some((file) => endingOf(file) === ".md");
  return PAPERWORK.test(mayBeAnswer ? name.slice(0, -".md".length) : name);
}

/** Sorts a download's entries by who handed them in and when. `wanted` has the names of the files that are asked for. */
export async function findUploads(entries: Entry[], wanted: string[], isFolder: boolean): Promise<Upload[]> {
  const labelled = findLabels(entries);
  const holders = new Set(
    [...labelled.keys()].flatMap(({ path }) => path.map((_, end) => path.slice(0, end).join("/"))),
  );
  const others = entries.filter((entry) => !labelled.has(entry) && !holders.has(entry.path.join("/")));
  const inner =
    labelled.size > 0 ? others.map((entry) => belowHolders(entry, holders)) : unwrap(others, wanted, isFolder);

  const all = [...labelled.values(), ...inner.flatMap((entry) => labelPlainly(entry, wanted))];
  const attempts = groupBy(all, ({ label: { lms, id, time, unreadTime, late } }) =>
    JSON.stringify([lms, id, time, unreadTime, late]),
  );
  const uploads = [...attempts.values()].map(toUpload);
  await findUsernames(uploads.filter(({ sender }) => sender.lms === "blackboard"));
  return uploads;
}

/** The entries that an LMS has named, at any depth, since a download may be unpacked inside other folders. */
export function findLabels(entries: Entry[]): Map<Entry, Labelled> {
  const labelled = new Map<Entry, Labelled>();
  for (const entry of entries) {
    for (const [depth, name] of entry.path.entries()) {
      const label = readLabel(name, depth < entry.path.length - 1 || !entry.pour);
      if (!label) continue;
      const path = [...(label.file ? [label.file] : []), ...entry.path.slice(depth + 1)];
      labelled.set(entry, { label, entry: { ...entry, path } });
      break;
    }
  }
  // People name files like Canvas's too, as in lab_2026_01_ada.ts. Canvas names them all so, and gives an id one name.
  const canvas = [...labelled].filter(([, { label }]) => label.lms === "canvas");
  const byId = [...groupBy(canvas, ([, { label }]) => label.id).values()];
  const oneEach = byId.every((same) => unique(same.map(([, { label }]) => label.name)).length === 1);
  const files = entries.filter(({ pour }) => pour).length;
  const isCanvas = canvas.length * 3 >= files && (byId.length > 1 || oneEach) && !reusesSerials(canvas);
  if (!isCanvas) canvas.forEach(([entry]) => labelled.delete(entry));
  return labelled;
}

/** An attachment id belongs to one file. */
function reusesSerials(canvas: [Entry, Labelled][]): boolean {
  const attached = canvas.map(([, { label }]) => label).filter(({ serial }) => serial !== undefined);
  const bySerial = groupBy(attached, ({ id, serial }) => `${id} ${serial}`);
  return [...bySerial.values()].some((same) => unique(same.map(({ name, file }) => `${name} ${file}`)).length > 1);
}

function belowHolders(entry: Entry, holders: Set<string>): Entry {
  const depth = entry.path.findLastIndex((_, end) => holders.has(entry.path.slice(0, end).join("/")));
  return { ...entry, path: entry.path.slice(depth) };
}

/** Leaves out folders that only wrap the class, as zipping a folder makes. The only student's own folder stays. */
function unwrap(entries: Entry[], wanted: string[], isFolder: boolean): Entry[] {
  const work = entries.filter(({ path, pour }) => !(pour && path.length === 1 && isPaperwork(path[0], wanted)));
  if (unique(work.map(({ path }) => path[0])).length !== 1) return entries;
  const inner = work.filter(({ path }) => path.length > 1).map((entry) => ({ ...entry, path: entry.path.slice(1) }));
  const isWanted = ({ path, pour }: Entry): boolean =>
    !!pour && wanted.some((file) => path.length <= file.split("/").length && isNamedAs(path.at(-1)!, baseOf(file)));
  if (inner.some(isWanted)) return entries;
  const deeper = unwrap(inner, wanted, isFolder);
  const code = deeper.filter(({ path }) => endingOf(path.at(-1)!) === endingOf(wanted[0]) || isArchive(path.at(-1)!));
  const students = unique(code.map(({ path }) => path[0])).length;
  return students >= (isFolder ? 2 : 1) ? deeper : entries;
}

/** In a folder that a person made, each file or folder is named after its student. */
function labelPlainly(entry: Entry, wanted: string[]): Labelled[] {
  const [top, ...path] = entry.path;
  const loose = path.length === 0 && entry.pour !== undefined;
  if (loose ? isPaperwork(top, wanted) : top.startsWith(".")) return [];
  const shared = loose && wanted.length > 1 ? afterOwner(top, wanted) : undefined;
  if (shared) {
    const id = top
      .slice(0, -shared.length)
      .replace(/[-_ .]+$/, "")
      .normalize();
    return [{ label: { lms: "plain", id, name: id }, entry: { ...entry, path: [shared] } }];
  }
  const endings = new RegExp(`(\\${endingOf(wanted[0])}|\\.ipynb)?(\\.tar)?\\.[a-z\\d]+$`, "i");
  const id = (loose ? top.replace(endings, "") : top).normalize();
  return [{ label: { lms: "plain", id, name: id }, entry: loose ? entry : { ...entry, path } }];
}

/** The wanted name that ends a name such as ada_cart.ts, by which one student's several loose files go together. */
function afterOwner(name: string, wanted: string[]): string | undefined {
  const longestFirst = wanted.map(baseOf).sort((a, b) => b.length - a.length);
  const found = longestFirst.find((base) => name.toLowerCase().endsWith(base.toLowerCase()));
  return found && /[^-_ .][-_ .]+$/.test(name.slice(0, -found.length)) ? name.slice(-found.length) : undefined;
}

function toUpload(items: Labelled[]): Upload {
  const labels = items.map(({ label }) => label);
  const { lms, id, name, time, unreadTime, late } = labels[0];
  const files = items.filter(({ entry }) => entry.pour).map(({ entry, label }) => ({ ...entry, serial: label.serial }));
  const feedbackPrefix = labels.findLast((label) => label.feedbackPrefix)?.feedbackPrefix;
  const sender = { lms, key: `${lms} ${id}`, id, name: name.normalize().trim() };
  return { sender, time, unreadTime, late, feedbackPrefix, files };
}
