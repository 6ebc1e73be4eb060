import { closeSync, openSync, writeFileSync } from "node:fs";
import type { Folder } from "../folder/folder.ts";
import type { Published } from "./grades.ts";

export const FEEDBACK_ZIP = "upload/feedback.zip";

/** Each report's name in the zip, with its path in the folder. The names start exactly as the download's did. */
export function feedbackFiles(published: Published[]): [name: string, report: string][] {
  return published.flatMap(({ student, work }) => {
    const named = student.attempts.filter(({ feedbackPrefix }) => feedbackPrefix);
    // Canvas knows only the attachments of the latest attempt.
    const counted = named.find(({ key, sender }) => key === work.attempt && sender.lms !== "canvas");
    const prefix = (counted ?? named.at(-1))?.feedbackPrefix;
    return prefix ? [[`${prefix}feedback.html`, `reports/${student.fileName}.html`]] : [];
  });
}

export async function writeFeedback(folder: Folder, files: [string, string][]): Promise<void> {
  const { Uint8ArrayReader, ZipWriter } = await import("@zip.js/zip.js");
  const draft = folder.scratchPath();
  const file = openSync(draft, "w");
  try {
    // Not compressed, since every decision rewrites it. With a fixed date, the same reports give the same bytes.
    const settings = {
      level: 0,
      lastModDate: new Date(2024, 0, 15, 12),
      extendedTimestamp: false,
      dataDescriptor: false,
    };
    const disk = new WritableStream<Uint8Array>({ write: (chunk) => writeFileSync(file, chunk) });
    const zip = new ZipWriter(disk, { ...settings, useWebWorkers: false });
    for (const [name, report] of files) await zip.add(name, new Uint8ArrayReader(folder.bytes(report)!));
    await zip.close();
  } catch (error) {
    throw Object.assign(error as Error, { path: folder.path(FEEDBACK_ZIP) });
  } finally {
    closeSync(file);
  }
  folder.move(draft, FEEDBACK_ZIP);
}
