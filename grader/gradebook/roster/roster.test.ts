import { expect, test } from "vitest";
import { saved } from "../../test/support/lms.ts";
import { readTable } from "./read-table.ts";
import { readRoster } from "./roster.ts";

const read = (content, item) => readRoster(readTable(saved("roster.csv", content)), item, "Sums", 12);
const people = (content) => read(content).people.map(({ id, name }) => `${id} ${name}`);

const ITEM = "A1 Points Grade <Numeric MaxPoints:12 Weight:5>";
const ROWS = [
  ["OrgDefinedId", "Username", "Last Name", "First Name", ITEM, "End-of-Line Indicator"],
  ["#0301", "#zng", "Ng", "Zoë", "", "#"],
  ["#0302", "#bli", "Li", "Bo", "", "#"],
];
const csv = (rows = ROWS, delimiter = ",", end = "\n") => rows.map((row) => row.join(delimiter) + end).join("");

test.each([
  ["as exported", `\uFEFF${csv(ROWS, ",", "\r\n")}`],
  ["with semicolons and a decimal comma", csv(ROWS, ";").replace("Zoë;", "Zoë;9,5")],
  ["with a sep= line", `sep=;\r\n${csv(ROWS, ";", "\r\n")}`],
  ["as Excel's Unicode text", Buffer.from(`\uFEFF${csv(ROWS, "\t", "\r\n")}`, "utf16le")],
  ["with the line ends of an old Mac", csv(ROWS, ",", "\r")],
  ["under a title", `Grades; winter, 2026\n\n${csv()}`],
  ["with empty rows and columns", `,,\n${csv(ROWS, ",", ",,\n,,,,,,,\n")}`],
  [
    "with headings in another case",
    csv().replace("OrgDefinedId", " Org Defined ID ").replace("Last Name", "LAST_NAME"),
  ],
  ["with its columns moved", csv(ROWS.map((row) => row.toReversed()))],
  ["with accents apart", csv().normalize("NFD")],
  ["above a line of totals", `${csv()}Total,,,,17,\n`],
  ["pasted in twice", csv() + csv()],
  ["with ids kept as text", csv().replace("#0301", '"=""0301"""').replace("#0302", "'0302")],
])("a roster %s", (_, content) => {
  expect(people(content)).toEqual(["0301 Zoë Ng", "0302 Bo Li"]);
  expect(read(content)).toMatchObject({ columns: { lms: "d2l" }, item: { heading: ITEM, max: 12 }, warnings: [] });
});

test.each([
  ["that is not Unicode", Buffer.from(csv(), "latin1"), /line 2 .* Save it as UTF-8/],
  ["with no id column", "Last Name,First Name\nNg,Ada\n", /has no id column \(it starts with Last Name, First Name\)/],
  ["that is empty", "", /has no id column \(it is empty\)/],
  ["with no students", csv(ROWS.slice(0, 1)), /lists no students/],
  ["that is a workbook", "PK\x03\x04\0\0", /Save it as "CSV UTF-8"/],
  ["whose ids became 3.0E+7", csv().replace("#0301", "3.0E+7"), /the id 3.0E\+7: a spreadsheet/],
  ["with one id for two people", csv().replace("#0302", "#0301"), /gives the id 0301 to Zoë Ng and Bo Li/],
  ["with an open quotation mark", csv().replace("Ng", '"Ng'), /stray quotation mark in row 2/],
  ["with a comma outside quotation marks", csv().replace("Ng", "Ng, Jr"), /more cells than headings in row 2/],
])("refuses a roster %s", (_, content, message) => expect(() => read(content)).toThrow(message));

test("--item is needed only to choose between several", () => {
  const two = "Username,A1 Points Grade,A10 Points Grade <Numeric MaxPoints:100>,Labs Subtotal Numerator\n#zng,,,\n";
  expect(() => read(two)).toThrow('several grade items. Choose one with --item: "A1", "A10"');
  expect(() => read(two, "A2")).toThrow('no grade item named "A2"');
  expect(read(two, "a1")).toMatchObject({ item: { column: 1 }, warnings: [] });
  expect(read(two, "A10").warnings).toEqual([expect.stringContaining("out of 100")]);
});

test("Canvas's rows that are no students are passed over", () => {
  const canvas = `Student;ID;SIS User ID;Section;A1 (5521);Current Score
;;;;Manual Posting;
    Points Possible;;;;12,00;(read only)
Ng, Ada;48213;30012345;L01;;
Student, Test;99;;L01;;`;
  expect(people(canvas)).toEqual(["48213 Ada Ng"]);
  expect(read(canvas).item).toEqual({ name: "A1", heading: "A1 (5521)", column: 4, max: 12 });
});

test("Blackboard's totals are not grade items", () => {
  const header =
    "Last Name\tFirst Name\tUsername\tTotal [Total Pts: up to 12 Score] |1\tA1 [Total Pts: 12 Score] |664617";
  expect(read(`${header}\nNg\tAda\tang7\t\tNeeds Grading\n`).item).toMatchObject({ column: 4, max: 12 });
});

test.each([
  "ID;Vollständiger Name;E-Mail-Adresse;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung)",
  "Identifiant;Nom complet;Adresse de courriel;Statut;Note;Note maximale;La note peut être modifiée;Dernière modification (travail remis);Dernière modification (note)",
  "Tunniste;Koko nimi;Sähköpostiosoite;Tila;Arvosana;Maksimiarvosana;Voi muuttaa;Viimeksi muokattu (palautus);Viimeksi muokattu (arviointi)",
])("Moodle's worksheet in translation: %s", (header) => {
  const roster = read(`${header}\nTeilnehmer/in48213;Ada Ng;a@example.edu;x;9,00;12,00;Ja;7. März 2026, 23:59;-\n`);
  expect(roster).toMatchObject({
    item: { column: 4, max: 12 },
    people: [{ id: "48213", listing: { submitted: { spelt: "7. März 2026, 23:59", time: "2026-03-07T23:59:00" } } }],
  });
});
