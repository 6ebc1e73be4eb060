// The pieces, drawn on a square of 100 by 100. Each has its own shape and word, so colour is never the only clue.

interface Look {
  word: string;
  fill: string;
  outline: string;
  /** The size of the word, and how far down its middle is. */
  size: number;
  middle?: number;
}

/** By the piece's number. The last is the special piece. */
const LOOKS: Look[] = [
  {
    word: "print",
    fill: "#ff8a80",
    size: 24,
    middle: 44,
    outline: "M24 16H76Q91 16 91 31V57Q91 72 76 72H46L24 89V72Q9 72 9 57V31Q9 16 24 16Z",
  },
  { word: "if", fill: "#ffd54f", size: 32, outline: "M50 8L92 50L50 92L8 50Z" },
  { word: "while", fill: "#6ee7a0", size: 23, outline: "M9 50A41 41 0 1 1 91 50A41 41 0 1 1 9 50Z" },
  { word: "for", fill: "#64c3ff", size: 29, outline: "M50 8L86 29V71L50 92L14 71V29Z" },
  { word: "def", fill: "#d5a6ff", size: 26, middle: 67, outline: "M50 10L92 86H8Z" },
  { word: "list", fill: "#f1f5f9", size: 26, outline: "M14 14H86V86H14Z" },
  {
    word: "all",
    fill: "#ffa726",
    size: 21,
    middle: 54,
    outline: "M50 6L64 34L95 39L72 61L78 92L50 77L22 92L28 61L5 39L36 34Z",
  },
];

export function wordFor(piece: number): string {
  return piece === LOOKS.length - 1 ? "special" : (LOOKS[piece]?.word ?? "empty");
}

/** A piece as SVG, or nothing for a gap. */
export function pictureOf(piece: number): string {
  if (!LOOKS[piece]) return "";
  const { word, fill, outline, size, middle = 50 } = LOOKS[piece];
  return `<svg class="piece ${wordFor(piece)}" viewBox="0 0 100 100" color="${fill}" aria-hidden="true">
    <path class="edge" d="${outline}" />
    <path class="face" d="${outline}" />
    <text x="50" y="${middle}" font-size="${size}">${word}</text>
  </svg>`;
}
