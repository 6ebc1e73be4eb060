/** A drawn board's squares, or what is wrong with the drawing and on which of its lines, counting from 0. */
export function readBoard(
  drawing: string,
  legend: Record<string, unknown>,
): { board: unknown[][] } | { row: number; message: string } {
  const board: unknown[][] = [];
  const known = Object.keys(legend).join(" ");
  for (const [row, line] of drawing.split("\n").entries()) {
    if (line.trim() === "") continue;
    // Symbols of one character may be drawn with no space between them.
    const symbols = line
      .trim()
      .split(/\s+/)
      .flatMap((word) => (Object.hasOwn(legend, word) || !isTight(legend) ? [word] : [...word]));
    const unknown = symbols.find((symbol) => !Object.hasOwn(legend, symbol));
    if (unknown) return { row, message: `The legend has no symbol "${unknown}". Add it there, or use one of ${known}` };
    if (board.length > 0 && symbols.length !== board[0].length) {
      const widths = `This row has ${symbols.length} squares and the board's first has ${board[0].length}.`;
      return { row, message: `${widths} Make every row the same length.` };
    }
    board.push(symbols.map((symbol) => structuredClone(legend[symbol])));
  }
  return { board };
}

function isTight(legend: Record<string, unknown>): boolean {
  return Object.keys(legend).every((symbol) => [...symbol].length === 1);
}
