// Name: YOUR NAME HERE
// Student number: YOUR STUDENT NUMBER HERE
// Description: TODO describe this file

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline/promises";

// TODO: replace this line with a comment that says what main does.
async function main(): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const fileName = await terminal.question("Marks file: ");
  terminal.close();
}

main();
