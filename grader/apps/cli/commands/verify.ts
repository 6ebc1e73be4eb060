import { setTimeout } from "node:timers/promises";
import { renderVerification } from "../../../../reports/terminal/verification.ts";
import { digest } from "../../../core/text/digest.ts";
import { DozenError } from "../../../core/model/errors.ts";
import type { LanguageId } from "../../../languages/language-id.ts";
import { languageNamed } from "../../../languages/languages.ts";
import type { Verification } from "../../../core/model/verification.ts";
import { AssignmentFiles, assignmentsIn } from "../../../authoring/fixtures/files.ts";
import { verify } from "../../../authoring/verify/verify.ts";
import { findCourse } from "../course.ts";
import { ProgressBar } from "../progress.ts";
import { CLEAR_SCREEN, screenOf } from "../screen.ts";

interface Flags {
  course?: string;
  json?: boolean;
  watch?: boolean;
  language?: LanguageId;
}

const POLL_MS = 300;

export async function verifyCourse(only: string | undefined, flags: Flags): Promise<void> {
  const course = findCourse(flags.course);
  const read = (): AssignmentFiles[] => chosen(course, only, flags.language);
  if (flags.watch) return watch(read, flags);
  process.exitCode = (await verifyAll(read(), flags)) ? 0 : 1;
}

function chosen(course: string, only?: string, language?: LanguageId): AssignmentFiles[] {
  const all = (only ? [only] : assignmentsIn(course)).map((name) => AssignmentFiles.read(course, name));
  const found = all.filter(({ languages }) => only || !language || languages.some(({ id }) => id === language));
  if (found.length > 0) return found;
  const [which, flag] = language ? [` in ${languageNamed(language).title}`, ` --language ${language}`] : ["", ""];
  throw new DozenError(`${course} has no assignment${which}. Start one with: dozen new <name>${flag}`);
}

/** Says whether all are sound. */
async function verifyAll(all: AssignmentFiles[], { json, watch, language }: Flags): Promise<boolean> {
  const assignments: Verification[] = [];
  for (const files of all) {
    const bar = new ProgressBar();
    const found = await verify(files, (task, done, total) => bar.show(`${files.name}: ${task}`, done, total), language);
    bar.clear();
    assignments.push(found);
    if (!json) console.log(renderVerification(found, screenOf(process.stdout)));
  }
  const sound = assignments.every((each) => each.sound);
  // A watcher's reader gets one result a line.
  if (json) console.log(JSON.stringify({ format: 1, sound, assignments }, null, watch ? 0 : 2));
  return sound;
}

/** The files are few and small, so it reads them again and again, which works on every drive. */
async function watch(read: () => AssignmentFiles[], flags: Flags): Promise<never> {
  const seen = new Map<string, string>();
  let [all, complaint] = [read(), ""];
  for (;;) {
    const changed = all.filter(({ name, all }) => seen.get(name) !== seen.set(name, digest(all)).get(name));
    try {
      if (changed.length > 0) {
        if (!flags.json && process.stdout.isTTY) process.stdout.write(CLEAR_SCREEN);
        await verifyAll(changed, flags);
        if (!flags.json) console.log("Save a file to verify again. Ctrl+C stops.");
      }
      await setTimeout(POLL_MS);
      [all, complaint] = [read(), ""];
    } catch (error) {
      // In the middle of a save, a file may be gone.
      const { message } = error as Error;
      if (message !== complaint) console.error(message);
      complaint = message;
    }
  }
}
