/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", đ: "d", ð: "d", ł: "l", ı: "i", þ: "th" };

/** The words of a text, less case, Latin accents and punctuation, so that two spellings can be compared. */
export function simpleWords(text: string): string[] {
  const lower = text.normalize("NFKD").toLowerCase();
  const plain = lower.replace(/[\u0300-\u036f'’ʼ`]/gu, "").replace(/[ßæœøđðłıþ]/g, (letter) => PLAIN[letter]);
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** The same, run together: "Last Name" and "last_name" are both "lastname". */
export function simplify(text: string): string {
  return simpleWords(text).join("");
}
