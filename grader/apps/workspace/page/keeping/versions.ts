// What is kept of a student's work. Later releases must open these records: add fields, and change none.
import { shareIn } from "../../../../core/choose-file.ts";
import type { Sources } from "../../../../core/model/place.ts";
import type { Suite } from "../../../../core/model/suite.ts";
import { handedFiles, wantedNames } from "../../../../core/model/wanted-files.ts";
import { digest } from "../../../../core/text/digest.ts";
import { languageOf } from "../../../../languages/languages.ts";
import { differingStretch } from "../differing-stretch.ts";

/** The assignment that something was kept for. */
export interface Origin {
  /** Its name and its language. */
  work: string;
  title: string;
  file: string;
  required: string[];
  /** The digests of the main file's starters. */
  starters: string[];
  suite: string;
}

export interface Stored {
  id: string;
  origin: Origin;
}

export interface Version extends Stored {
  at: number;
  /** The highest is the current work. Unlike `at`, it never goes back with the clock. */
  order: number;
  /** Only those that differ from the starter, so that one which is untouched follows a new kit's. */
  files: Sources;
  /** Those of them whose text is in no real file. */
  unsaved: string[];
  /** How it came about, if not by typing. */
  note?: string;
  handedIn?: boolean;
  /** How the checks stood, to find the last that worked. */
  standing?: string;
}

/** Thinning leaves this many of the newest alone. */
export const NEWEST_VERSIONS = 15;

export function originOf({ assignment, title, brief, version }: Suite): Origin {
  const { file, required, starter, earlierStarters } = brief;
  const starters = [starter, ...earlierStarters].map((text) => digest(text));
  return { work: `${assignment}/${languageOf(file).id}`, title, file, required, starters, suite: version };
}

/**
 * Pages on the disk may share one store, and two courses may each have an "a1". A new version of a kit may change
 * its title, its file's name or what it asks for, so any one of them may differ, if something else shows it is the same.
 */
export function isSameAssignment(a: Origin, b: Origin): boolean {
  if (a.work !== b.work) return false;
  const asksAlike = Math.max(shareIn(a.required, b.required), shareIn(b.required, a.required)) >= 0.5;
  if (asksAlike || a.starters.some((starter) => b.starters.includes(starter)))
    return a.title === b.title || a.file === b.file;
  // A program asks for no names.
  return a.title === b.title && a.file === b.file && (a.required.length === 0 || b.required.length === 0);
}

export function startersOf({ brief }: Suite): Sources {
  return Object.fromEntries(handedFiles(brief).map(({ file, starter }) => [file, starter]));
}

/** By the names that this kit uses. It may have files that this kit does not ask for. */
export function filesOf({ files, origin }: Version, { brief }: Suite): Sources {
  if (wantedNames(brief).includes(origin.file) || !Object.hasOwn(files, origin.file)) return files;
  const { [origin.file]: renamed, ...others } = files;
  return { [brief.file]: renamed, ...others };
}

/** The text of each file that this kit asks for. */
export function workIn(version: Version | undefined, suite: Suite): Sources {
  const kept = version ? filesOf(version, suite) : {};
  return Object.fromEntries(Object.entries(startersOf(suite)).map(([name, starter]) => [name, kept[name] ?? starter]));
}

/** How many characters of `before` are gone from `after`, at most. */
export function lostBetween(before: Sources, after: Sources): number {
  const changes = Object.entries(before).map(([name, text]) => differingStretch(text, after[name] ?? ""));
  return changes.reduce((sum, { from, to }) => sum + to - from, 0);
}

/**
 * Which to let go so that `most` are left, of versions with the oldest first. Those go that are close in time to the
 * next for their age, and have little that it lacks. So old work thins out, and what was replaced whole stays longest.
 */
export function surplus(versions: Version[], most: number): Version[] {
  if (versions.length <= most) return [];
  const newest = versions.at(-1)!;
  const weighed = versions.slice(0, -NEWEST_VERSIONS).map((version, index) => {
    const next = versions[index + 1];
    const gap = (next.order - (versions[index - 1] ?? version).order) / (newest.order - version.order + 1);
    return { version, worth: (version.handedIn ? 1e6 : 0) + 1000 * gap + lostBetween(version.files, next.files) };
  });
  return weighed
    .sort((a, b) => a.worth - b.worth)
    .slice(0, versions.length - most)
    .map(({ version }) => version);
}
