// 姓名：张伟
// 学号：30187264
// 描述：扫雷游戏的规则

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// 生成棋盘并随机布雷
export function createBoard(rows: number, cols: number, mines: number): Board {
	let qp: Board = [];
	for(let i=0;i<rows;i++) qp[i]=new Array(cols).fill("C ");
	let cnt=0;
	while(cnt<mines){
		let x=Math.random()*rows|0,y=Math.random()*cols|0;
		if(qp[x][y]!="C*"){qp[x][y]="C*";cnt++;}
	}
	return qp;
}

// 判断是否有雷
export function isMine(board: Board, row: number, col: number): boolean {
	return board[row][col][1]=="*";
}

// 统计周围雷数
export function numMines(board: Board, row: number, col: number): number {
	let res=0;
	for(let x=row-1;x<=row+1;x++)
		for(let y=col-1;y<=col+1;y++){
			if(x<0||y<0||x>=board.length||y>=board[0].length||(x==row&&y==col)) continue;
			if(isMine(board,x,y)) res++;
		}
	return res;
}

// 是否已翻开
export function isVisible(board: Board, row: number, col: number): boolean {
	return board[row][col][0]=="V";
}

// 判断胜利
export function hasWon(board: Board): boolean {
	for(let h of board) for(let s of h) if(s[0]=="?"||s=="C "||s=="M ") return false;
	return true;
}

// 翻开格子，广度优先扩散
export function reveal(board: Board, row: number, col: number): void {
	let q=[[row,col]],head=0;
	board[row][col]="V ";
	while(head<q.length){
		let [a,b]=q[head++];
		if(numMines(board,a,b)) continue;
		for(let x=a-1;x<=a+1;x++)
			for(let y=b-1;y<=b+1;y++)
				if(board[x]?.[y]&&!isVisible(board,x,y)){board[x][y]="V ";q.push([x,y]);}
	}
}
