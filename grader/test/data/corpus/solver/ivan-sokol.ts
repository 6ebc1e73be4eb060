// Name: Ivan Sokol
// Student number: 30301137
// Description: Solver. I loosened Position because the tuples kept giving errors.

export type Tile = number | "hidden" | "flag";
export type View = Tile[][];
export type Position = number[]; // row, column
export interface Moves {
  flag: Position[];
  reveal: Position[];
}

// Adjacent cells inside the board.
export function neighbours(view: View, row: number, col: number): Position[]
{
    return [row - 1, row, row + 1]
        .flatMap(r => [col - 1, col, col + 1].map(c => [r, c]))
        .filter(p => view[p[0]]?.[p[1]] != null && String(p) != String([row, col]));
}

// Open cells on the frontier.
export function edgeTiles(view: View): Position[]
{
    return view.flatMap((l, r) => l.map((_, c) => [r, c]))
        .filter(([r, c]) => !isNaN(Number(view[r][c])) && neighbours(view, r, c).some(([a, b]) => view[a][b] == "hidden"));
}

// Deduces moves from single numbers.
export function singlePoint(view: View): Moves
{
    // Tests the kind of a cell.
    function is(p: Position, kind: Tile) { return view[p[0]][p[1]] === kind; }

    const result: Moves = { flag: [], reveal: [] };
    for (const e of edgeTiles(view))
    {
        const ns = neighbours(view, e[0], e[1]);
        const hidden = ns.filter(p => is(p, "hidden"));
        const flags = ns.filter(p => is(p, "flag")).length;
        if (is(e, flags)) result.reveal.push(...hidden);
        if (is(e, flags + hidden.length)) result.flag.push(...hidden);
    }
    return result;
}

// Hidden corner or null.
export function cornerTile(view: View): Position | null
{
    const R = view.length - 1, C = view[0].length - 1;
    return [[0, 0], [R, C], [R, 0], [0, C]].filter(([r, c]) => view[r][c] == "hidden").pop() ?? null;
}

// Uniformly random hidden cell.
export function randomTile(view: View): Position
{
    const ps = view.flatMap((l, r) => l.flatMap((t, c) => t == "hidden" ? [[r, c]] : []));
    return ps[Math.floor(ps.length * Math.random())];
}

// Deduction, else corner, else random.
export function nextMoves(view: View): Moves
{
    const { flag, reveal } = singlePoint(view);
    if (flag.length == 0 && reveal.length == 0) return { flag, reveal: [cornerTile(view) || randomTile(view)] };
    return { flag, reveal };
}
