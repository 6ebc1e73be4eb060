// npm start: packs each sample class as D2L would hand it out, and grades it as a TA would.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";

const OUT = process.argv[2] ?? "out";
const STARTER = readFileSync(join("starter", "minesweeper", "minesweeper.ts"), "utf8");

/** What sets a student apart from the rest, who hand in one file on time under the roster's name. */
const QUIRKS = {
  "Ada Ng": { firstTry: "Mar 5, 2026 915 AM" },
  "Bruno Costa": { file: "minesweeper (1).ts" },
  "Chloe Martin": { inD2l: "Chloé Martin", onRoster: "Chloé Martin" },
  "Dev Patel": { time: "Mar 8, 2026 1204 AM" },
  "Liam Doyle": { onRoster: "William Doyle" },
};

const CLASSES = [
  { samples: "minesweeper", ending: ".ts", out: OUT, flags: [], absent: [{ name: "Uma Shah", id: "30050001" }] },
  {
    samples: "minesweeper-python",
    ending: ".py",
    out: join(OUT, "python"),
    flags: ["--language", "python"],
    absent: [],
  },
];

function studentsIn(folder, ending) {
  return readdirSync(folder)
    .filter((file) => file.endsWith(ending))
    .sort()
    .map((file, index) => {
      const name = file.replace(
        /(\w)(\w*)-(\w)(\w*)\.\w+/,
        (_, a, b, c, d) => `${a.toUpperCase()}${b} ${c.toUpperCase()}${d}`,
      );
      const text = readFileSync(join(folder, file), "utf8");
      const id = /\d{8}/.exec(text)?.[0] ?? String(30_060_000 + index);
      return { name, text, id, file: `minesweeper${ending}`, ...QUIRKS[name] };
    });
}

async function download(students) {
  // With a fixed date, and without Node's zlib, the zip is always the same, so a second run has nothing new to take in.
  const zip = new ZipWriter(new Uint8ArrayWriter(), {
    lastModDate: new Date(2026, 2, 9),
    useCompressionStream: false,
    useWebWorkers: false,
  });
  for (const [index, student] of students.entries()) {
    const { name, text, inD2l = name, file, firstTry } = student;
    const time = student.time ?? `Mar 7, 2026 ${1 + (index % 11)}${10 + index} PM`;
    const sender = `${48200 + index}-77105 - ${inD2l}`;
    if (firstTry) await zip.add(`${sender} - ${firstTry}/${file}`, new TextReader(STARTER));
    await zip.add(`${sender} - ${time}/${file}`, new TextReader(text));
  }
  await zip.add("index.html", new TextReader("<!doctype html><title>Submissions</title>"));
  return zip.close();
}

function roster(students) {
  const item = "A1 Points Grade <Numeric MaxPoints:12 Weight:5>";
  const rows = students.map(({ id, name, onRoster = name }, index) => {
    const [given, family] = onRoster.split(" ");
    return `#${id},#${(given[0] + family).toLowerCase()},${family},${given},L0${1 + (index % 2)},,#\r\n`;
  });
  return `\uFEFFOrgDefinedId,Username,Last Name,First Name,Section,${item},End-of-Line Indicator\r\n${rows.join("")}`;
}

for (const { samples, ending, out, flags, absent } of CLASSES) {
  const students = studentsIn(join("samples", samples), ending);
  const [zipPath, rosterPath] = ["download.zip", "roster.csv"].map((name) => join(out, name));
  mkdirSync(out, { recursive: true });
  writeFileSync(zipPath, await download(students));
  writeFileSync(rosterPath, roster([...students, ...absent]));

  const deadline = ["--due", "2026-03-07T23:59", "--timezone", "America/Edmonton"];
  const args = [
    "grade",
    "minesweeper",
    zipPath,
    ...flags,
    "--roster",
    rosterPath,
    ...deadline,
    "--out",
    join(out, "a1"),
  ];
  process.stdout.write(`\nnpx dozen ${args.join(" ")}\n\n`);
  const { status } = spawnSync(process.execPath, [join("dist", "dozen.js"), ...args], { stdio: "inherit" });
  process.exitCode ||= status ?? 2;
}
