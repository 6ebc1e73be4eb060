// What really happens in a made-up class, and the downloads and rosters that each LMS would give of it.
import Papa from "papaparse";

export const LMSS = ["d2l", "canvas", "moodle", "blackboard", "plain"];

/** Liam is William on the roster. On a day with groups, Bo hands in for a team. */
const PEOPLE = [
  ["Ada", "Ng"],
  ["Bo", "Li"],
  ["William", "Doyle", "Liam"],
  ["Uma", "Shah"],
];

export function newSchool({ lms, hasGroup, hasTwoFiles }) {
  const people = PEOPLE.map(([given, family, nickname], at) => {
    const goesByName = ["d2l", "plain"].includes(lms);
    const name = `${(goesByName && nickname) || given} ${family}`;
    const senderId = { d2l: `${11 + at}`, plain: name }[lms] ?? `${301 + at}`;
    const inGroup = hasGroup && at === 1 && ["d2l", "canvas"].includes(lms);
    return { at, id: `${301 + at}`, given, family, name, senderId, inGroup, isListed: true };
  });
  /** The file in which each part is written. */
  const homes = { twice: "sums.ts", next: hasTwoFiles ? "more.ts" : "sums.ts" };
  return { lms, people, homes, names: [...new Set(Object.values(homes))], uploads: [], today: -1 };
}

/** Day 0 is 7 March 2026, the usual deadline. */
export const dateOf = (day) => `2026-03-${String(7 + day).padStart(2, "0")}`;

const minuteOf = ({ serial }) => String(serial).padStart(2, "0");
const moodleTime = (day, clock) => `${7 + day} March 2026, ${clock}`;

/** The fake grader reads the marks out of the text. A copy of a partner's work has that one's number as `work`. */
function filesOf({ serial, work = serial, kind, twice, next, names }) {
  const text = JSON.stringify({ serial: work, kind, twice, next });
  if (kind === "pdf") return { "sums.pdf": text };
  if (kind === "nothing") return { ".DS_Store": "" };
  const copies = Object.entries(kind === "two files" ? { "a/": text, "b/": `${text} ` } : { "": text });
  return Object.fromEntries(names.flatMap((name) => copies.map(([folder, copy]) => [folder + name, copy])));
}

/** Canvas and Blackboard have no folders, and in a plain download of one student two folders would be two students. */
export const canHandOut = (lms, kind) =>
  ({ nothing: ["d2l", "moodle", "plain"], "two files": ["d2l", "moodle"] })[kind]?.includes(lms) ?? true;

function prefixOf(lms, upload, fileNumber) {
  const { by, day, serial } = upload;
  switch (lms) {
    case "d2l":
      return `${by.senderId}-77 - ${by.inGroup ? "Owls - " : ""}${by.name} - Mar ${7 + day}, 2026 1${minuteOf(upload)} PM/`;
    case "canvas": {
      const name = by.inGroup ? "owls" : (by.family + by.given).toLowerCase();
      return `${name}_${day > 0 ? "LATE_" : ""}${by.senderId}_${900 + serial}${fileNumber}_`;
    }
    case "moodle":
      return `${by.name}_${by.senderId}_assignsubmission_file/`;
    case "blackboard":
      return `A1_${by.senderId}_attempt_${dateOf(day)}-13-${minuteOf(upload)}-00_`;
    case "plain":
      return `${by.name}/`;
  }
}

export const latestOf = (uploads, person) => uploads.findLast(({ by }) => by === person);

/** D2L and Blackboard hand out every upload, and the others each student's latest. */
export function downloadOf({ lms, uploads }) {
  const held = uploads.filter((each) => ["d2l", "blackboard"].includes(lms) || each === latestOf(uploads, each.by));
  const entries = held.flatMap((upload) =>
    Object.entries(filesOf(upload)).map(([name, text], at) => [prefixOf(lms, upload, at) + name, text]),
  );
  return { held, files: Object.fromEntries(entries) };
}

const ROSTERS = {
  d2l: [
    "OrgDefinedId,Last Name,First Name,A1 Points Grade <Numeric MaxPoints:12>,End-of-Line Indicator",
    ({ id, family, given, isExcused }) => [`#${id}`, family, given, isExcused ? "Exempt" : "", "#"],
  ],
  canvas: [
    "Student,ID,SIS Login ID,Section,A1 (5)",
    ({ id, family, given, isExcused }) => [`${family}, ${given}`, id, `u${id}`, "L1", isExcused ? "EX" : ""],
  ],
  moodle: [
    "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade)",
    ({ id, family, given, extension, latest }) => {
      const until = extension === undefined ? "" : ` - Extension granted until: ${moodleTime(extension, "11:59 PM")}`;
      const status = (latest ? "Submitted for grading" : "No submission") + until;
      const time = latest ? moodleTime(latest.day, `1:${minuteOf(latest)} PM`) : "-";
      return [`Participant ${id}`, `${given} ${family}`, status, "", "12.00", "Yes", time, "-"];
    },
  ],
  blackboard: [
    "Last Name,First Name,Username,Availability,A1 [Total Pts: 12 Score] |5",
    ({ id, family, given, isExcused, latest }) => [
      family,
      given,
      id,
      "Yes",
      isExcused ? "Exempt" : latest ? "Needs Grading" : "",
    ],
  ],
  plain: ["id,name", ({ id, family, given }) => [id, `${given} ${family}`]],
};

/** `listed` is what the export says of each person. */
export function rosterOf({ lms, people, uploads }) {
  const listed = people
    .filter(({ isListed }) => isListed)
    .map((person) => ({ ...person, person, latest: latestOf(uploads, person) }));
  const [header, row] = ROSTERS[lms];
  return { listed, text: `${header}\n${Papa.unparse(listed.map(row))}` };
}

/** The marks in upload/grades.csv, by the roster's id. */
export function marksIn(csv) {
  const { data, meta } = Papa.parse(csv, { header: true, skipEmptyLines: true });
  const id = meta.fields.find((name) => /^(OrgDefinedId|ID|Identifier|Username)$/i.test(name));
  const mark = meta.fields.find((name) => /^(A1|grade$)/i.test(name));
  return Object.fromEntries(data.map((row) => [/\d+$/.exec(row[id])[0], Number(row[mark])]));
}
