import { zipSync } from "fflate";
import type { Folder } from "../store/folder.ts";
import type { Published } from "./lms-grades.ts";

export const FEEDBACK_ZIP = "upload/feedback.zip";
/** A zip keeps local time. With a fixed date, the same reports give the same bytes. */
const FIXED_DATE = new Date(2024, 0, 15, 12);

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

/** Every decision rewrites it, so it is not compressed, and is fflate's job: zip.js takes most of a second for 400. */
export function writeFeedback(folder: Folder, files: [string, string][]): void {
  const reports = Object.fromEntries(files.map(([name, report]) => [name, folder.bytes(report)!]));
  folder.write(FEEDBACK_ZIP, zipSync(reports, { level: 0, mtime: FIXED_DATE }));
}
