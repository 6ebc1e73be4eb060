// Takes downloads in as `grade` does, short of grading them.
import { join } from "node:path";
import { resolveClass } from "../../gradebook/students/class.ts";
import { openSource, stage } from "../../gradebook/intake/download.ts";
import { Folder } from "../../gradebook/store/folder.ts";
import { readSubmitted } from "../../gradebook/students/submission.ts";
import { readTable } from "../../gradebook/roster/read-table.ts";
import { UPLOAD_LIMITS } from "../../core/model/default-limits.ts";
import { saved, STARTER, zipOf } from "./lms.ts";
import { scratch } from "./run.ts";

export const SUITE = {
  title: "Sums",
  brief: { file: "sums.ts", starter: STARTER, earlierStarters: [], required: ["twice", "next"] },
  parts: [],
  marking: { outOf: 12 },
  limits: { ...UPLOAD_LIMITS, fileKB: 1, downloadMB: 1, zipDepth: 3 },
};

/** Each download is a path, or the files of a zip. `use` gets the class while its files are still there. */
export async function resolved(
  downloads,
  { roster, due, decisions = [], late, graceMinutes, limits, zeroMissing } = {},
  use,
) {
  const suite = { ...SUITE, marking: { ...SUITE.marking, late, graceMinutes }, limits: { ...SUITE.limits, ...limits } };
  const table = roster && readTable(saved("roster.csv", roster));
  const classFile = {
    options: { due, zeroMissing, timezone: "America/Edmonton" },
    roster: table,
    downloads: [],
    rosterTimes: {},
  };
  return Folder.use(join(scratch(), "out"), async (folder) => {
    const attempts = new Map();
    for (const given of [downloads].flat()) {
      const path = typeof given === "string" ? given : saved("download.zip", await zipOf(given));
      const [download, staged] = await stage(await openSource(path, suite, folder), suite, folder);
      classFile.downloads.push(download);
      for (const attempt of staged) attempts.set(attempt.key, attempt);
    }
    const filed = decisions.map((each, at) => ({ id: String(at), ...each }));
    return use(resolveClass({ classFile, attempts, decisions: filed, memory: { students: new Map() } }, suite));
  });
}

/** Each student by id, with their least late submission, its text, and the sentence of each doubt. */
export function intake(downloads, options) {
  const flattened = (student) => {
    const [submission] = student.submissions;
    const text = submission.refusal ? undefined : readSubmitted(submission)["sums.ts"].bytes.toString();
    const doubts = [...student.doubts, ...submission.doubts, ...student.absenceDoubts].map(({ message }) => message);
    return [student.id, { ...student, ...submission, text, doubts, notes: [...student.notes, ...submission.notes] }];
  };
  return resolved(downloads, options, ({ students }) => Object.fromEntries(students.map(flattened)));
}

/** Each id with the text that counts, or else its status. Work that is matched to nobody has "?" before its id. */
export async function counted(downloads, options) {
  const students = Object.values(await intake(downloads, options));
  return Object.fromEntries(
    students.map((each) => [(each.unmatched ? "?" : "") + each.id, each.text ?? each.refusal.status]),
  );
}
