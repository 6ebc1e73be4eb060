// Name: Ana Ruiz
// Student number: 30110001
// Description: My minesweeper bot. It flags mines and guesses when stuck.

export type Tile = number | "hidden" | "flag";
export type View = Tile[][];
export type Position = [number, number]; // row, column
export interface Moves {
  flag: Position[];
  reveal: Position[];
}

// gives the positions around row, col in the view
export function neighbours(view: View, row: number, col: number): Position[] {
    let out: Position[] = []
    let up = row > 0, down = row < view.length - 1, left = col > 0, right = col < view[0].length - 1
    if (up) out.push([row-1, col])
    if (down) out.push([row+1, col])
    if (left) out.push([row, col-1])
    if (right) out.push([row, col+1])
    if (up && left) out.push([row-1, col-1])
    if (up && right) out.push([row-1, col+1])
    if (down && left) out.push([row+1, col-1])
    if (down && right) out.push([row+1, col+1])
    return out
}

// gives numbers next to a hidden tile
export function edgeTiles(view: View): Position[] {
    let out: Position[] = []
    for (let i = 0; i < view.length; i++)
        for (let j = 0; j < view[i].length; j++)
            if (view[i][j] != "hidden" && view[i][j] != "flag")
                for (let n of neighbours(view, i, j))
                    if (view[n[0]][n[1]] == "hidden") out.push([i, j])
    return out
}

// the two rules
export function singlePoint(view: View): Moves {
    let flag: Position[] = [], reveal: Position[] = []
    for (let e of edgeTiles(view)) {
        let h: Position[] = [], f = 0
        for (let n of neighbours(view, e[0], e[1])) {
            if (view[n[0]][n[1]] == "hidden") h.push(n)
            if (view[n[0]][n[1]] == "flag") f++
        }
        console.log(e, h, f)
        if (view[e[0]][e[1]] == h.length + f) flag = flag.concat(h)
        if (view[e[0]][e[1]] == f) reveal = reveal.concat(h)
    }
    return {reveal, flag}
}

// a hidden corner or null
export function cornerTile(view: View): Position | null {
    let r = view.length - 1, c = view[0].length - 1
    if (view[r][c] == "hidden") return [r, c]
    if (view[r][0] == "hidden") return [r, 0]
    if (view[0][c] == "hidden") return [0, c]
    if (view[0][0] == "hidden") return [0, 0]
    return null
}

// a random hidden tile, tries again if it misses
export function randomTile(view: View): Position {
    let r = Math.round(Math.random() * (view.length - 1))
    let c = Math.round(Math.random() * (view[0].length - 1))
    return view[r][c] == "hidden" ? [r, c] : randomTile(view)
}

// picks what to do next
export function nextMoves(view: View): Moves {
    let m = singlePoint(view)
    if (m.flag.length || m.reveal.length) return m
    if (cornerTile(view)) m.reveal.push(cornerTile(view)!)
    else m.reveal.push(randomTile(view))
    return m
}

// TODO: replace this line with a comment that says what safestTile does.
export function safestTile(view: View, mines: number): Position {
  return [0, 0];
}
