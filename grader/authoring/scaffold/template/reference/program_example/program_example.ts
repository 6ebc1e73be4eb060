// Name: Course Staff
// Student number: 10000000
// Description: Reads a file of quiz marks, and lists who passed.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface, type Interface } from "node:readline/promises";

// Asks at the terminal until a whole number is typed, and returns it.
async function askPassMark(terminal: Interface): Promise<number> {
  let answer = await terminal.question("Pass mark: ");
  while (!/^\d+$/.test(answer)) {
    console.log("Please type a whole number.");
    answer = await terminal.question("Pass mark: ");
  }
  return Number(answer);
}

// Returns the names in those lines whose mark is passMark or more.
function whoPassed(lines: string[], passMark: number): string[] {
  const rows = lines.map((line) => line.split(","));
  return rows.filter(([, mark]) => Number(mark) >= passMark).map(([name]) => name);
}

// Writes the names to passed.txt, one on each line.
function writeList(names: string[]): void {
  writeFileSync("passed.txt", names.map((name) => `${name}\n`).join(""));
}

// Asks for a marks file and a pass mark, and reports who passed.
async function main(): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const fileName = await terminal.question("Marks file: ");
  if (!existsSync(fileName)) {
    console.log(`Cannot open ${fileName}.`);
    process.exit(1);
  }
  const passMark = await askPassMark(terminal);
  terminal.close();

  const text = readFileSync(fileName, "utf8");
  const lines = text.split("\n").filter((line) => line !== "");
  const names = whoPassed(lines, passMark);
  writeList(names);
  console.log(`${names.length} of ${lines.length} passed.`);
}

main();
