import { printable } from "../wording.ts";

/** What could begin emphasis, code, a link, a tag, an entity, a formula or a table cell. */
const INLINE_MARKUP = /[\\`*_[\]|~$]|!(?=\[)|:(?=\/\/)|(?<=www)\.|(?<=\w)@/gi;
/** What could begin a heading, a list or a rule. */
const BLOCK_MARKUP = /^[#+=-]|(?<=^\d+)[.)](?=\s|$)/;
const ENTITIES: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };

/** Any text as one line of Markdown that shows just that text. */
export function markdownText(text: string): string {
  const lines = printable(text).split("\n");
  return lines.map((line) => escapeLine(line.trim())).join("<br>");
}

function escapeLine(line: string): string {
  const escaped = line.replace(INLINE_MARKUP, "\\$&").replace(BLOCK_MARKUP, "\\$&");
  return escaped.replace(/[<>&]/g, (character) => ENTITIES[character]);
}

/** A code block whose fence is longer than any run of backticks inside it. */
export function fenced(text: string, language: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}
