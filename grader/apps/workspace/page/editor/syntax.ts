import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import type { Language } from "@codemirror/language";
import type { LanguageId } from "../../../../languages/language-id.ts";

/** What the editor needs of a language. */
export interface Syntax {
  language: Language;
  /** One level, for a file that shows none yet. */
  indent: string;
  /** What stands between two declarations at the top level. */
  gap: string;
  /** What its grammar calls a class, and what closes one. */
  classNode: string;
  classEnd: string;
}

export const SYNTAX: Record<LanguageId, Syntax> = {
  typescript: {
    language: javascript({ typescript: true }).language,
    ...{ indent: "  ", gap: "\n\n", classNode: "ClassDeclaration", classEnd: "}" },
  },
  python: { language: python().language, indent: "    ", gap: "\n\n\n", classNode: "ClassDefinition", classEnd: "" },
};

/** One level as this text has it, since Python refuses a mix of tabs and spaces. */
export function indentOf(text: string, { indent }: Syntax): string {
  return /^[^\s#/*].*[:{]\s*\n(\t| {2,8})\S/m.exec(text)?.[1] ?? indent;
}
