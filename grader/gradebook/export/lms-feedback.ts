import type { Decision } from "../../core/model/decision.ts";
import { digest } from "../../core/text/digest.ts";
import { textOf } from "../../core/text/read-source.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import { hasEffect } from "../decisions/history.ts";
import { safeName } from "../intake/file-names.ts";
import { firstFilled } from "../lists.ts";
import type { Roster } from "../roster/roster.ts";
import type { Attempt } from "../store/attempts.ts";
import type { Folder } from "../store/folder.ts";
import { keepFresh, type Ledger } from "../store/ledger.ts";
import { ownAttempts } from "../students/member.ts";
import type { Published } from "./lms-grades.ts";
import { uncompressedZip } from "./uncompressed-zip.ts";

const FEEDBACK_ZIP = "upload/feedback.zip";

/**
 * Canvas gives the student their feedback under the name of their own file, so it must open as that kind of file.
 * Best first. The other LMSs keep the name, and get the page.
 */
const FORMS: (Form & { opensAs: RegExp })[] = [
  ...LANGUAGES.map(({ traits, notation }) => ({
    opensAs: traits.code,
    ending: "txt" as const,
    margin: `${notation.lineComment} `,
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

/** `made` is a hash that changes whenever a report does. Says whether there is a zip. */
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
  const { fileName, person, group } = student;
  const isGroups = ({ sender }: Attempt): boolean => !!group?.senders.includes(sender.key);
  const all = student.attempts.filter(({ feedbackPrefix }) => feedbackPrefix);
  const own = ownAttempts({ ...student, attempts: all }).filter((each) => !isGroups(each));
  const named = firstFilled([all.filter(isGroups), own, all]);
  // Canvas knows only the attachments of the latest attempt.
  const target = named.find(({ key, sender }) => key === attempt && sender.lms !== "canvas") ?? named.at(-1);
  if (!target) return undefined;
  const { sender, feedbackPrefix } = target;
  // These two go by the id in the name. A group's id, or a hidden one, would take the report to somebody else or nobody.
  const goesById = roster?.columns.lms === sender.lms && ["canvas", "moodle"].includes(sender.lms);
  if (!own.includes(target)) return throughGroup(student, target, goesById);
  if (goesById && sender.id !== person?.id) return undefined;
  if (sender.lms === "canvas") return forCanvas(target, fileName);
  return { name: `${feedbackPrefix}feedback.html`, form: { ending: "html" }, fileName };
}

/** For a member who has no upload of their own. */
function throughGroup(student: Published["student"], target: Attempt, goesById: boolean): FeedbackFile | undefined {
  const { id, fileName, group, history } = student;
  const { sender } = target;
  const isGroups = group!.senders.includes(sender.key);
  const page = (name: string): FeedbackFile => ({ name, form: { ending: "html" }, fileName });
  if (sender.lms === "moodle" && goesById && !isGroups) {
    const name = safeName(student.person!.name.replaceAll("_", " ") || "Participant");
    return page(`${name}_${id}_assignsubmission_file/feedback.html`);
  }
  // From here on the others get it too, so it must hold nothing that was for this student alone.
  if (history.some(({ stands, decision }) => stands && isPersonal(decision))) return undefined;
  if (sender.lms !== "canvas") return page(`${target.feedbackPrefix}feedback-${fileName}.html`);
  // In a group assignment, each member's submission has the group's attachments.
  const feedbackPrefix = target.feedbackPrefix!.replace(/\d+(_\d+_)$/, (_, serial) => id + serial);
  return isGroups && goesById ? forCanvas({ ...target, feedbackPrefix }, fileName) : undefined;
}

function isPersonal({ only, ...decision }: Decision): boolean {
  return !!only && (hasEffect({ ...decision, hold: undefined }) || decision.due !== undefined);
}

/** Whether a member's report goes only to whoever handed the work in, since the LMS has no upload of theirs. */
export function goesToPartner(published: Published, roster: Roster | undefined): boolean {
  const { student } = published;
  const isOthers = ({ sender }: Attempt): boolean =>
    sender.lms === "d2l" && !student.group!.senders.includes(sender.key);
  return (
    !!student.group &&
    ownAttempts(student).length === 0 &&
    student.attempts.every(isOthers) &&
    !!feedbackFile(published, roster)
  );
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
