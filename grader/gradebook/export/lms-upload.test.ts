import { existsSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { saved } from "../../test/support/lms.ts";
import { scratch } from "../../test/support/run.ts";
import { readTable } from "../roster/read-table.ts";
import { readRoster } from "../roster/roster.ts";
import { Folder } from "../store/folder.ts";
import { updateFeedback } from "./lms-feedback.ts";
import { uploadSheet } from "./lms-grades.ts";
import { uploadWarnings } from "./lms-warnings.ts";

/** Everybody on the roster has the mark `total` and these attempts. */
function publish(lines, total = 10, attempts = []) {
  const roster = readRoster(readTable(saved("roster.csv", lines.join("\n"))), undefined, "Sums", 12);
  const published = roster.people.map((person) => ({
    student: { fileName: person.id, person, attempts },
    row: { id: person.id, name: person.name, total },
  }));
  return [published, roster];
}
const warnings = (...given) => uploadWarnings(...publish(...given));
const uploaded = (lines) =>
  uploadSheet(...publish(lines), "Sums")
    .toString()
    .split("\r\n")[1];

const MOODLE =
  "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade)";
const GERMAN = "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Änderbar,Geändert (Abgabe),Geändert (Bewertung)";
const ADA = "Participant 7,Ada Ng,No submission,,12.00,Yes,-,-";
const BO = "Participant 8,Bo Li,No submission,,12.00,Yes,-,-";
const CANVAS = ["Student,ID,SIS Login ID,Section,A1 (5)", "Points Possible,,,,12", "Ada Ng,7,ang,L1,", "Bo Li,8,b,L1,"];
const D2L = ["Username,A1 Points Grade <Numeric MaxPoints:12>", "#ang,"];
const BLACKBOARD = ["Username,Availability,A1 [Total Pts: 12 Score] |5", "ang,Yes,"];
const changed = (lines, from, to) => lines.map((line) => line.replace(from, to));

test.each([[[MOODLE, ADA]], [[GERMAN, ADA.replace("Yes", "Ja")]], [CANVAS], [D2L], [BLACKBOARD]])(
  "an ordinary upload needs no warning: %s",
  (lines) => expect(warnings(lines, 12)).toEqual([]),
);

test.each([
  ["a scale", [MOODLE.replace("Maximum grade", "Scale"), ADA.replace("12.00", '"F\nA"')], /on a scale/],
  ["a scale, in translation", [GERMAN, ADA.replace("12.00", '"F\nA"')], /on a scale/],
  ["a locked grade", [MOODLE, ADA, BO.replace("Yes", "No")], /skip Bo Li \(8\), whose grade cannot/],
  [
    "the same, in a rare language",
    changed([GERMAN, ADA, BO.replace("Yes", "Ez"), ADA.replace(7, 9)], "Yes", "Bai"),
    /skip Bo Li \(8\), whose/,
  ],
  ["a mark out of range", [MOODLE, ADA.replace("12.00", "5.00")], /skip Ada Ng \(7\): it takes no mark/],
  ["a regrade", [MOODLE, ADA, BO.replace(/-$/, "8 March 2026 10:00")], /for Bo Li \(8\) already.*Allow updating/],
  [
    "a workflow",
    [MOODLE.replace("grade,", "grade,Marking workflow state,"), ADA.replace(".00,", ".00,In marking,")],
    /Released/,
  ],
  ["a missing column", changed([MOODLE, ADA], /,[^,]*$/, ""), /refuse.*"Last modified \(grade\)"/],
  ["semicolons", changed([MOODLE, ADA], /,/g, ";"), /separated by ";"/],
  ["blind marking", changed([MOODLE, ADA], /,[^,]*/, ""), /reveal identities/],
  ["anonymous grading", changed(CANVAS, /L1,$/, "L1,N/A"), /skip every mark.*anonymously/],
  ["one N/A", changed(CANVAS, /b,L1,$/, "b,L1,N/A"), /skip Bo Li \(8\), to whom/],
  ["a header that was cut", changed(CANVAS, /,(Section|L1)|,(?=,12)/, ""), /Canvas will refuse/],
  ["an item named like a total", changed(CANVAS, "A1", "Final Score"), /for a total/],
  ["no item in Canvas", changed(CANVAS, /,[^,]*$/, ""), /make a new one/],
  ["no item in D2L", ["OrgDefinedId", "#301"], /pass over "Sums Points Grade"/],
  ["no item in Blackboard", changed(BLACKBOARD, /,[^,]*$/, ""), /text column worth 0/],
  ["a cap", changed(D2L, 12, 5), /cap the marks of .*ang.* at 5/],
  ["percentages", changed(BLACKBOARD, "Score", "Percentage"), /as Percentage/],
])("warns of %s", (_, lines, warning) => expect(warnings(lines)).toEqual([expect.stringMatching(warning)]));

test.each(["- falta la cabecera", "=> gut ", "+1"])("Moodle gets the comment '%s' back as it was", (comment) => {
  expect(uploaded([`${GERMAN},Kommentar`, `${ADA},"${comment}"`]).replaceAll('"', "")).toBe(
    `${ADA.replace(",,", ",10,")},${comment}`,
  );
});

test("the upload has none of a spreadsheet's padding or marks", () => {
  const padded = (lines) => lines.map((line) => ` ${line.replaceAll(",", " , ")} `);
  for (const lines of [[`${MOODLE},Feedback comments`, `${ADA},Good`], CANVAS, D2L, BLACKBOARD]) {
    expect(uploadSheet(...publish(padded(lines)), "Sums")).toEqual(uploadSheet(...publish(lines), "Sums"));
  }
  expect(uploaded(["OrgDefinedId,A1 Points Grade", '"=""0301""",'])).toBe("0301,10,#");
});

/** What the zip holds after each of the uploads in turn, or undefined if there is none. */
function feedback(...uploads) {
  return Folder.use(join(scratch(), "out"), async (folder) => {
    folder.write("reports/7.md", "# Sums\n\n*/ ten");
    folder.write("reports/7.html", "<h1>Sums</h1>");
    const ledger = { students: [], files: {} };
    for (const upload of uploads) await updateFeedback(folder, ledger, ...upload, "");
    const path = "upload/feedback.zip";
    return existsSync(folder.path(path)) ? textsIn(folder.bytes(path)) : undefined;
  });
}
function textsIn(zip) {
  const read = ([name, bytes]) => [name, name.endsWith(".zip") ? textsIn(bytes) : Buffer.from(bytes).toString()];
  return Object.fromEntries(Object.entries(unzipSync(zip)).map(read));
}
function fromCanvas(...names) {
  const files = names.map((name, at) => ({ name, path: name, serial: 90 + at }));
  return publish(CANVAS.slice(0, 3), 10, [{ sender: { lms: "canvas", id: "7" }, feedbackPrefix: "ng_7_99_", files }]);
}

test.each([
  [["sums.ts", "notes.pdf"], { "ng_7_90_feedback.txt": "// # Sums\n\n// */ ten" }],
  [["notes.pdf", "a1.zip"], { "ng_7_91_feedback.zip": { "feedback.html": "<h1>Sums</h1>" } }],
  [["sums.ts.txt"], { "ng_7_90_feedback.txt": "# Sums\n\n*/ ten" }],
])("Canvas's feedback opens under the name of one of %s", async (names, zip) => {
  expect(await feedback(fromCanvas(...names))).toEqual(zip);
});

test("a report that cannot reach its student is not sent, and no earlier zip stays", async () => {
  const group = [{ sender: { lms: "moodle", id: "8" }, feedbackPrefix: "Owls_8_assignsubmission_file/" }];
  for (const upload of [fromCanvas("notes.pdf"), publish([MOODLE, ADA], 10, group)]) {
    expect(await feedback(fromCanvas("sums.ts"), upload)).toBeUndefined();
    expect(uploadWarnings(...upload)).toEqual([expect.stringContaining("feedback file to Ada Ng (7)")]);
  }
});
