/** The errors that beginners' code throws most, as the sandbox and V8 word them, each with what it usually means. */
const MEANINGS: [RegExp, string][] = [
  [
    /cannot (read|set) propert(y|ies) .*of (undefined|null)/i,
    "The code looked inside something that is not there. Often an index is below 0 or past the end of an array, or a row was never made.",
  ],
  [
    /is not defined/,
    "That name is not declared where it is used. Check its spelling, and the braces around its let or const.",
  ],
  [/not initialized|before initialization/, "A variable is used above the line that declares it."],
  [
    /is read-only|assignment to constant/i,
    "The code assigns to something that cannot change, such as a const or one character of a string. If you meant to compare, write === and not =.",
  ],
  [
    /not a function/,
    "The code calls something that is not a function. Check the spelling of the name before the brackets.",
  ],
  [/not iterable|Symbol\.iterator/, "The code loops over, or unpacks, something that is not an array."],
  [/invalid array length/i, "An array's length must be a whole number, 0 or more."],
  [
    /not an object/,
    "The code stores into a string or a number as if it were an array. A string cannot be changed in place. If you meant to compare, write === and not =.",
  ],
];

export function explainError(error: string): string | undefined {
  if (!/^(Type|Reference|Range)Error/.test(error)) return undefined;
  return MEANINGS.find(([pattern]) => pattern.test(error))?.[1];
}
