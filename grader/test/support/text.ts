// Changes and searches the text of a source file or a screen.

/** `source` with `code` put first in the body of a function or method. No line moves. */
export function startingWith(source, name, code) {
  const opening = new RegExp(`^(export function |  )${name}\\(.*?\\)(: \\w+)? \\{`, "m");
  if (!opening.test(source)) throw new Error(`There is no function called ${name}.`);
  return source.replace(opening, (line) => `${line} ${code}`);
}

export const lineWith = (source, text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;

/** Text with its line folds undone, so that a test can look for a whole sentence. */
export const unfolded = (text) => text.replace(/\s+/g, " ");
