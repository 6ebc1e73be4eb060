import type { Folder } from "../folder/folder.ts";
import type { Published } from "./grades.ts";
import { storedZip } from "./stored-zip.ts";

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

export function writeFeedback(folder: Folder, files: [string, string][]): void {
  folder.pour(
    FEEDBACK_ZIP,
    storedZip(files, (report) => folder.bytes(report)!),
  );
}
