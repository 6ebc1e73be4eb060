import { expect, test } from "vitest";
import { counted, intake } from "../../test/support/intake.ts";
import { d2lFolder, d2lRoster } from "../../test/support/lms.ts";

/** Who gets each upload. An upload's text is its number, from 1, and so is its sender's id in D2L. */
async function owners(uploads, roster, decisions) {
  const files = Object.fromEntries(uploads.map((path, at) => [path, String(at + 1)]));
  const all = Object.entries(await counted(files, { roster, decisions }));
  return uploads.map((_, at) => all.find(([, text]) => text === String(at + 1))?.[0]);
}
const fromD2l = (names) => names.map((name, at) => `${d2lFolder(at + 1, name)}/sums.ts`);
const rosterOf = (names) => d2lRoster(names.map((name, at) => [301 + at, ...name.split("/")]));

test.each([
  { why: "accents and case", roster: ["Zoë/Ørsted"], senders: ["ZOE ORSTED"], ids: ["301"] },
  {
    why: "punctuation that a file name lost",
    roster: ['Ana "Annie"/O\'Neil-Day'],
    senders: ["Ana Annie ONeil Day"],
    ids: ["301"],
  },
  {
    why: "a name with a dash in it",
    roster: ["Ana - Maria/Ruiz", "Maria/Ruiz"],
    senders: ["Ana - Maria Ruiz"],
    ids: ["301"],
  },
  { why: "another script", roster: ["明/李", "华/李"], senders: ["华 李"], ids: ["302"] },
  { why: "the family name first", roster: ["Ada/Ng"], senders: ["Ng, Ada"], ids: ["301"] },
  {
    why: "names that mirror each other",
    roster: ["Li/Wang", "Wang/Li"],
    senders: ["Wang Li", "Li Wang"],
    ids: ["302", "301"],
  },
  {
    why: "the same, in a download with family names first",
    roster: ["Li/Wang", "Wang/Li", "Ada/Ng"],
    senders: ["Wang Li", "Ng Ada"],
    ids: ["301", "303"],
  },
  { why: "namesakes told apart by username", roster: ["Sam/Lee", "Sam/Lee"], senders: ["u302 Sam Lee"], ids: ["302"] },
  { why: "a username, with no names on the roster", roster: ["/", "/"], senders: ["u302 Sam Lee"], ids: ["302"] },
  { why: "a group's submitter", roster: ["Ada/Ng"], senders: ["Team 4 - Ada Ng"], ids: ["301"] },
  { why: "not namesakes", roster: ["Sam/Lee", "Sam/Lee"], senders: ["Sam Lee"], ids: ["?1"] },
  { why: "not two senders for one person", roster: ["Sam/Lee"], senders: ["Sam Lee", "Sam Lee"], ids: ["?1", "?2"] },
  {
    why: "not a name that is only close",
    roster: ["Ann/Ali", "Samuel/Lee"],
    senders: ["Anna Li", "Sam Lee"],
    ids: ["?1", "?2"],
  },
])("D2L matches by name: $why", async ({ roster, senders, ids }) => {
  expect(await owners(fromD2l(senders), rosterOf(roster))).toEqual(ids);
});

test("a first name is not taken for somebody else's username", async () => {
  const roster = "Username,Last Name,First Name,A1 Points Grade\n#ada,Lovelace,Ada,\n";
  expect(await owners(fromD2l(["Ada Ng"]), roster)).toEqual(["?1"]);
});

test("settling one namesake does not settle the other", async () => {
  const decisions = [{ student: "1", decision: { is: "302" } }];
  expect(await owners(fromD2l(["Sam Lee", "Sam Lee"]), rosterOf(["Sam/Lee", "Sam/Lee"]), decisions)).toEqual([
    "302",
    "?2",
  ]);
});

test("a name may change between uploads", async () => {
  const files = {
    [`${d2lFolder(1, "Ada Ng")}/sums.ts`]: "a",
    [`${d2lFolder(1, "Ada Roy", "Mar 7, 2026 200 PM")}/sums.ts`]: "b",
  };
  expect(await counted(files, { roster: rosterOf(["Ada/Ng"]) })).toEqual({ 301: "b" });
});

test("the LMS's own id is not taken for an equal one on the roster", async () => {
  const students = await intake({ [`${d2lFolder(301, "Bo Ng")}/sums.ts`]: "a" }, { roster: rosterOf(["Ada/Ng"]) });
  expect(students).toMatchObject({
    301: { attempts: [], doubts: ["The work of d2l-301 may be theirs."] },
    "d2l-301": { text: "a" },
  });
});

test("unmatched work may belong to anybody who would get 0", async () => {
  const files = Object.fromEntries(fromD2l(["Ada Ng", "u302 Bo Li"]).map((path) => [path, "a"]));
  const students = await intake(files, { roster: rosterOf(["/", "/"]), zeroMissing: true });
  expect(students).toMatchObject({ 301: { doubts: ["The work of 1 may be theirs."] }, 302: { doubts: [], text: "a" } });
});

test("Canvas matches by id alone", async () => {
  const roster = 'Student,ID,SIS User ID,Section,A1 (5)\n"Lee, Sam",7,8,L1,\n"Lee, Sam",9,10,L1,\n';
  expect(await owners(["leesam_9_1_sums.ts", "leesam_8_2_sums.ts"], roster)).toEqual(["9", "?8"]);
});

test("Moodle matches a participant, blind or not, but not a group with the same number", async () => {
  const roster = "Identifier,Full name,Grade\nParticipant 7,Ada Ng,\nParticipant 8,Bo Li,\nParticipant 9,Cy Roy,\n";
  const uploads = ["Ada Ng_7", "Participant_8", "Team A_9"].map((start) => `${start}_assignsubmission_file/sums.ts`);
  expect(await owners(uploads, roster)).toEqual(["7", "8", "?moodle-9"]);
});

test("Blackboard's usernames may hold _, and may have lost leading zeros", async () => {
  const roster = "Username,A_1 [Total Pts: 12] |5\nsmith,\nj_smith,\n42,\n";
  const uploads = ["j_smith", "smith", "0042"].map((name) => `A_1_${name}_attempt_2026-03-07-23-59-04_sums.ts`);
  expect(await owners(uploads, roster)).toEqual(["j_smith", "smith", "42"]);
  expect(await owners(uploads.slice(0, 1), roster)).toEqual(["?blackboard-smith"]);
  const receipt = { "A_1_j_smith_attempt_2026-03-07-23-59-04.txt": "Name: Jo Smith (j_smith)\r\nAssignment: A_1\r\n" };
  expect(await counted({ [uploads[0]]: "a", ...receipt }, { roster })).toMatchObject({ j_smith: "a" });
});

test("a plain folder is matched by id, username or name", async () => {
  const roster =
    "id,name,username\n30012345,Ada Ng,ang7\n30012346,Bo Li,bli\n30012347,Cy Roy,croy\n30012348,Di Wu,dwu\n";
  const uploads = ["30012345_sums.ts", "BLI.ts", "Roy_Cy/sums.ts", "30012348.ts", "eve.ts"];
  expect(await owners(uploads, roster)).toEqual(["30012345", "30012346", "30012347", "30012348", "?eve"]);
});
