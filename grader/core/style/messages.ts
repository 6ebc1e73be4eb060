// What findings and hints say alike in every language.
import { count, list } from "../text/words.ts";

export const MESSAGES = {
  looseCode: "This code runs as soon as the file loads. Move it into a function, or delete it.",
  break: "This assignment allows no `break` in a loop. Put the reason to stop in the loop's condition, or return.",
  continue: "This assignment allows no `continue`. Put the rest of the loop's body inside an `if`.",
  callback: "This assignment allows no function inside another, not even a callback. Use a loop or a helper.",
  nested: (name: string) =>
    `${name} is a function inside another. Move it out, and pass it what it needs as parameters.`,
  noComment: (name: string) =>
    `Write a comment above ${name} that says what it does, what it is given and what it returns.`,
  placeholder: (name: string) =>
    `The starter's placeholder is still above ${name}. Replace it with a comment of your own.`,
  mustCall: (name: string, others: string[]) => `${name} must call ${list(others)}, itself or through a helper.`,
  magicNumber: (number: string) => `What does ${number} stand for? A constant with a name would tell the reader.`,
  vagueName: (name: string) => `The name ${name} does not tell the reader what it is for. Choose one that does.`,
  writtenElsewhere: (name: string, other: string) =>
    `${other} takes the same arguments as ${name}, and nothing calls it. If it is your ${name}, move its code there.`,
  outlivesCall: (name: string, line: number) =>
    `${name} is declared outside every function, so what line ${line} does to it is still there ` +
    "at the next call. Declare it inside the function that uses it.",
};

/** Why a required function cannot be called. `subject` opens the sentence. */
export const UNUSABLE = {
  broken: (subject: string, line: number) =>
    `${subject} does not compile, so it could not be tested. See line ${line}.`,
  needsMore: (subject: string, needed: number, given: number) =>
    `${subject} needs ${count(needed, "argument")}, but it is called with ${given}. Keep the starter's parameters, and move the rest to a helper.`,
  misspelt: (subject: string, name: string, other: string, line: number) =>
    `${subject} is missing, but line ${line} has ${other}. Spell it ${name}, letter for letter.`,
  absent: (file: string) => `${file} was not handed in.`,
  misplaced: (name: string, found: string, line: number, file: string) =>
    `${name} is in ${found} (line ${line}), but the checks look for it in ${file}. Move it there.`,
  missing: (subject: string, file: string) =>
    `${subject} is missing from ${file}. Copy its stub back from the starter, and write it.`,
  renamed: (subject: string, file: string, name: string, other: string, line: number) =>
    `${subject} is missing from ${file}, but line ${line} has ${other}, which takes the same arguments. ` +
    `If that is your ${name}, rename it: the checks call it by name.`,
};
