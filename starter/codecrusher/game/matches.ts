// Gathers the squares that the student's line functions pick out into matches.
import { areNeighbours, isSame, nameOf, type Square } from "./squares.ts";
import { type Board, inLines } from "./student.ts";

const SMALLEST_MATCH = 3;

export interface Found {
  /** The squares of each line. Lines that cross are one match. */
  matches: Square[][];
  /** What to tell the student if a line function's answers do not fit together. */
  doubt?: string;
}

/** Joins the groups that `belongTogether`, directly or by way of others. */
function joined(groups: Square[][], belongTogether: (one: Square, other: Square) => boolean): Square[][] {
  let done: Square[][] = [];
  for (const group of groups) {
    const linked = done.filter((other) => other.some((one) => group.some((square) => belongTogether(one, square))));
    const earlier = linked.flat();
    const fresh = group.filter((square) => !earlier.some((one) => isSame(one, square)));
    done = [...done.filter((other) => !linked.includes(other)), [...earlier, ...fresh]];
  }
  return done;
}

function linesBy(board: Board, name: "vLineAt" | "hLineAt"): Found {
  const shared = name === "hLineAt" ? 0 : 1;
  const pieceAt = ([row, col]: Square): number => board[row][col];
  const lines = joined(
    inLines(board, name).map((square) => [square]),
    (one, other) => one[shared] === other[shared] && areNeighbours(one, other) && pieceAt(one) === pieceAt(other),
  );
  const short = lines.find((line) => line.length < SMALLEST_MATCH);
  return {
    matches: lines.filter((line) => line.length >= SMALLEST_MATCH),
    doubt: short && `Your ${name} is true at ${nameOf(short[0])}, but not for three equal pieces in a line there.`,
  };
}

export function findMatches(board: Board): Found {
  const across = linesBy(board, "hLineAt");
  const down = linesBy(board, "vLineAt");
  return { matches: joined([...across.matches, ...down.matches], isSame), doubt: across.doubt ?? down.doubt };
}
