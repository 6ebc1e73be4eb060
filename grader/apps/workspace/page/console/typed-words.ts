// Arguments and lines of input, as the text of a field.

/** Spaces part the words, except within quotes. A quote that is never closed is an ordinary sign. */
export function argumentsIn(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

export function asArguments(words: string[]): string {
  const quoted = (word: string): string => `"${word.replaceAll('"', `"'"'"`)}"`;
  return words.map((word) => (/^[^\s"']+$/.test(word) ? word : quoted(word))).join(" ");
}

/** A line end at the very end starts no further line. */
export function linesIn(text: string): string[] {
  return text === "" ? [] : text.replace(/\n$/, "").split("\n");
}

export function asLines(lines: string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}
