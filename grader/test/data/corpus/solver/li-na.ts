/* 李娜 Li Na  30314483
   自动扫雷程序 (automatic minesweeper player) */

export type Tile = number | "hidden" | "flag";
export type View = Tile[][];
export type Position = [number, number]; // row, column
export interface Moves {
  flag: Position[];
  reveal: Position[];
}

export function neighbours(view: View, row: number, col: number): Position[] { // 返回周围的格子
	const a: Position[] = []
	for (let i=row-1; i<row+2; i++) for (let j=col-1; j<col+2; j++) if (i in view && j in view[i] && (i-row || j-col)) a.push([i,j])
	return a
}
export function edgeTiles(view: View): Position[] { // 返回边缘的数字格
	const a: Position[] = []
	view.forEach((h,i) => h.forEach((t,j) => { if (Number.isInteger(t) && neighbours(view,i,j).some(([x,y]) => view[x][y]=='hidden')) a.push([i,j]) }))
	return a
}
export function singlePoint(view: View): Moves { // 单点规则：全是雷或全安全
	const m: Moves = {flag: [], reveal: []}
	for (const [i,j] of edgeTiles(view)) {
		const n = neighbours(view,i,j), h = n.filter(([x,y]) => view[x][y]=='hidden')
		const k = (view[i][j] as number) - n.filter(([x,y]) => view[x][y]=='flag').length
		if (k==0 || k==h.length) m[k ? 'flag' : 'reveal'].push(...h)
	}
	return m
}
export function cornerTile(view: View): Position | null { // 找未翻开的角
	for (const j of [0,view[0].length-1]) for (const i of [0,view.length-1]) if (view[i][j]=='hidden') return [i,j]
	return null
}
export function randomTile(view: View): Position { // 蓄水池抽样选一个格子
	let p: Position = [0,0], n = 0
	view.forEach((h,i) => h.forEach((t,j) => { if (t=='hidden' && Math.random() * ++n < 1) p = [i,j] }))
	return p
}
export function nextMoves(view: View): Moves { // 决定下一步
	const m = singlePoint(view)
	return m.flag.length || m.reveal.length ? m : {flag: [], reveal: [cornerTile(view) ?? randomTile(view)]}
}

// TODO: replace this line with a comment that says what safestTile does.
export function safestTile(view: View, mines: number): Position {
  return [0, 0];
}
