export type Square = [row: number, col: number];

export function isSame(one: Square, other: Square): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

export function areNeighbours(one: Square, other: Square): boolean {
  return Math.hypot(one[0] - other[0], one[1] - other[1]) === 1;
}

/** Every square of a board, row by row. */
export function squaresOf(board: unknown[][]): Square[] {
  return board.flatMap((pieces, row) => pieces.map((_, col): Square => [row, col]));
}

/** A square as the student's code numbers it. */
export function nameOf([row, col]: Square): string {
  return `row ${row}, column ${col}`;
}
