import type { Node } from "ts-morph";
import { quote as quoteText } from "../../../core/text/words.ts";

/** Code as a message shows it. */
export function quote(code: Node | string): string {
  return quoteText(typeof code === "string" ? code : code.getText());
}
