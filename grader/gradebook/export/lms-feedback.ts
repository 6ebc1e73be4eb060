import { digest } from "../../core/text/digest.ts";
import { textOf } from "../../core/text/read-source.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import type { Roster } from "../roster/roster.ts";
import type { Attempt } from "../store/attempts.ts";
import type { Folder } from "../store/folder.ts";
import { keepFresh, type Ledger } from "../store/ledger.ts";
import type { Published } from "./lms-grades.ts";
import { uncompressedZip } from "./uncompressed-zip.ts";

const FEEDBACK_ZIP = "upload/feedback.zip";

/**
 * Canvas gives the student their feedback under the name of their own file, so it must open as that kind of file.
 * Best first. The other LMSs keep the name, and get the page.
 */
const FORMS: (Form & { opensAs: RegExp })[] = [
  ...LANGUAGES.map(({ traits }) => ({
    opensAs: traits.code,
    ending: "txt" as const,
    margin: `${traits.lineComment} `,
  })),
  { opensAs: /\.(txt|md)$|^[^.]*$/i, ending: "txt" },
  { opensAs: /\.zip$/i, ending: "zip" },
  { opensAs: /\.html?$/i, ending: "html" },
];

interface Form {
  ending: "txt" | "zip" | "html";
  /** What starts each line of a text, to make it a comment. */
  margin?: string;
}

interface FeedbackFile {
  /** In the zip. It starts exactly as the names in the download did. */
  name: string;
  form: Form;
  /** Of the student's reports. */
  fileName: string;
}

/** `made` changes whenever a report does. Says whether there is a zip. */
export async function updateFeedback(
  folder: Folder,
  ledger: Ledger,
  published: Published[],
  roster: Roster | undefined,
  made: string,
): Promise<boolean> {
  const files = published.flatMap((each) => feedbackFile(each, roster) ?? []);
  if (files.length === 0) {
    folder.remove(FEEDBACK_ZIP);
    return false;
  }
  await keepFresh(folder, ledger, FEEDBACK_ZIP, digest([made, files]), () => {
    // If the new one cannot be written, the old one must not be uploaded in its place.
    folder.remove(FEEDBACK_ZIP);
    folder.write(FEEDBACK_ZIP, uncompressedZip(new Map(files.map((file) => [file.name, contentOf(file, folder)]))));
  });
  return true;
}

/** Undefined where the LMS could not give it to this student. */
export function feedbackFile({ student, attempt }: Published, roster: Roster | undefined): FeedbackFile | undefined {
  const { fileName, person } = student;
  const named = student.attempts.filter(({ feedbackPrefix }) => feedbackPrefix);
  // Canvas knows only the attachments of the latest attempt.
  const target = named.find(({ key, sender }) => key === attempt && sender.lms !== "canvas") ?? named.at(-1);
  if (!target) return undefined;
  const { sender, feedbackPrefix } = target;
  // These two go by the id in the name. A group's id, or a hidden one, would take the report to somebody else or nobody.
  const goesById = roster?.columns.lms === sender.lms && ["canvas", "moodle"].includes(sender.lms);
  if (goesById && sender.id !== person?.id) return undefined;
  if (sender.lms === "canvas") return forCanvas(target, fileName);
  return { name: `${feedbackPrefix}feedback.html`, form: { ending: "html" }, fileName };
}

function forCanvas({ files, feedbackPrefix }: Attempt, fileName: string): FeedbackFile | undefined {
  const attachments = files.filter(({ path, serial }) => serial !== undefined && !path.includes("/"));
  for (const { opensAs, ...form } of FORMS) {
    const serial = attachments.findLast(({ name }) => opensAs.test(name))?.serial;
    if (serial === undefined) continue;
    return { name: `${feedbackPrefix!.replace(/\d+_$/, "")}${serial}_feedback.${form.ending}`, form, fileName };
  }
  return undefined;
}

function contentOf({ form, fileName }: FeedbackFile, folder: Folder): Uint8Array {
  const report = (ending: string): Buffer => folder.bytes(`reports/${fileName}.${ending}`)!;
  if (form.ending === "txt") return Buffer.from(textOf(report("md")).replace(/^(?=.)/gm, form.margin ?? ""));
  return form.ending === "zip" ? uncompressedZip(new Map([["feedback.html", report("html")]])) : report("html");
}
