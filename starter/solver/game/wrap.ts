/** Breaks a paragraph between words, to fit a terminal of 80 columns. A [row, col] stays on one line. */
export function wrap(text: string): string {
  return text.replace(/(.{1,79})(?:$|(?<!\[\d+,) +)/g, "$1\n").trimEnd();
}
