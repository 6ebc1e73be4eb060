/* Auteur : Théo Blanc
   Matricule : 30212239
   Logique du démineur chronométré */

// A minefield is a list of rows, so minefield[y][x] is one cell. It is true where there is a mine.
export type Minefield = boolean[][];

export type GameState = "PRE_GAME" | "READY" | "IN_PLAY" | "WON" | "LOST";

export type CellAppearance =
  | "HIDDEN"
  | "ZERO"
  | "ONE"
  | "TWO"
  | "THREE"
  | "FOUR"
  | "FIVE"
  | "SIX"
  | "SEVEN"
  | "EIGHT"
  | "MARKED"
  | "INCORRECTLY_MARKED"
  | "INCORRECTLY_CLEARED";

const CHIFFRES: CellAppearance[] = ['ZERO', 'ONE', 'TWO', 'THREE', 'FOUR', 'FIVE', 'SIX', 'SEVEN', 'EIGHT']

export function randomMinefield(width: number, height: number, mines: number): Minefield
// Fabrique un champ de mines au hasard
{
	const champ: Minefield = Array.from({ length: height }, () => Array(width).fill(false))
	while (mines)
	{
		const y = Math.floor(Math.random() * height), x = Math.floor(Math.random() * width)
		if (!champ[y][x]) mines--
		champ[y][x] = true
	}
	return champ
}

export class MSLogic
{
	fabrique: () => Minefield
	horloge: () => number
	champ: Minefield = []
	vue: CellAppearance[][] = []
	état: GameState = 'PRE_GAME'
	début = 0
	fin = 0

	constructor(makeMinefield: () => Minefield, now: () => number)
	// Garde les deux fonctions
	{
		this.fabrique = makeMinefield
		this.horloge = now
	}
	newGame(): void
	// Commence une partie
	{
		this.champ = this.fabrique()
		this.vue = this.champ.map(l => Array(l.length).fill('HIDDEN'))
		this.état = 'READY'
		this.début = this.fin = 0
	}
	getWidth(): number // Donne la largeur
	{ return this.champ[0].length }
	getHeight(): number // Donne la hauteur
	{ return this.champ.length }
	jouer(x: number, y: number, marque: boolean): void
	// Joue un coup s'il est permis
	{
		if (this.état != 'READY' && this.état != 'IN_PLAY' || this.vue[y][x] != 'HIDDEN') return
		this.fin = this.horloge()
		if (this.état == 'READY') this.début = this.fin
		let n = 0
		for (let j = -1; j < 2; j++) for (let i = -1; i < 2; i++) if (this.champ[y + j]?.[x + i]) n++
		const mine = this.champ[y][x]
		this.vue[y][x] = marque ? (mine ? 'MARKED' : 'INCORRECTLY_MARKED') : (mine ? 'INCORRECTLY_CLEARED' : CHIFFRES[n])
		this.état = mine != marque ? 'LOST' : this.vue.flat().includes('HIDDEN') ? 'IN_PLAY' : 'WON'
	}
	clearCellAt(x: number, y: number): void // Dégage la case
	{ this.jouer(x, y, false) }
	markCellAt(x: number, y: number): void // Marque la case
	{ this.jouer(x, y, true) }
	getGameState(): GameState // Donne l'état de la partie
	{ return this.état }
	getAppearanceOfCellAt(x: number, y: number): CellAppearance // Donne l'aspect de la case
	{ return this.vue[y][x] }
	getTimeElapsed(): number // Donne les secondes écoulées
	{ return Math.floor((this.fin - this.début) / 1000) }
}
