import type { Node } from "ts-morph";

/** Text on one line, cut short if it is long. */
export function shorten(text: string, length: number): string {
  const line = text.replace(/\s+/g, " ");
  return line.length > length ? `${line.slice(0, length - 3)}...` : line;
}

/** Code as a message shows it. */
export function quote(code: Node | string): string {
  return `\`${shorten(typeof code === "string" ? code : code.getText(), 60)}\``;
}
