// What is typed. Every way of reading it takes from the same lines.
import type { Binary } from "../../system.ts";
import { binaryOf } from "./buffer.ts";
import { Readable } from "./readable.ts";
import { system } from "./system.ts";

/** Long enough for a short timer to fire first, and too short for one that limits the time to answer. */
const TYPING_MS = 250;

let restOfLine: Binary = "";

/** As from a terminal, at most one line. It is empty at the end of the input. */
export function readTyped(most: number = Infinity): Binary {
  if (restOfLine === "") {
    const line = system("readLine");
    if (line !== null) restOfLine = binaryOf(`${line}\n`);
  }
  const read = restOfLine.slice(0, most);
  restOfLine = restOfLine.slice(read.length);
  return read;
}

export const stdin = Object.assign(
  new Readable({ pull: () => readTyped() || undefined, delay: TYPING_MS, isTyped: true }),
  { fd: 0 },
);
