// The handout for a page that has no folder beside it, and no network.
import { posix } from "node:path";
import MarkdownIt from "markdown-it";
import { textOf } from "../../core/text/read-source.ts";
import type { Files } from "../kit/zip.ts";
import { typeOf } from "../play/file-types.ts";

const markdown = new MarkdownIt({ html: true });
const { escapeHtml, unescapeAll } = markdown.utils;

/** Code is escaped by then, so whatever this finds is a real tag. */
const TAG = /<(img|a)\b((?:"[^"]*"|'[^']*'|[^'">])*)>/gi;
const ELSEWHERE = /^([a-z][a-z\d+.-]*:|\/\/)/i;

export interface Handout {
  html: string;
  /** The addresses of the pictures that are not in it. */
  leftOut: string[];
}

/** With the starter's files that it shows or links to inside it. It is the instructor's own, so any HTML in it is meant. */
export function handoutIn(starter: Files): Handout | undefined {
  const [text, page] = [starter.get("HANDOUT.md"), starter.get("HANDOUT.html")];
  if (!text && !page) return undefined;
  const source = text ? markdown.render(textOf(text)) : bodyOf(textOf(page!));
  const leftOut: string[] = [];
  const html = source.replace(TAG, (tag, name: string, attributes: string) => {
    const isPicture = name.toLowerCase() === "img";
    const { value: address, others } = take(isPicture ? "src" : "href", attributes);
    if (!address || /^(#|data:)/i.test(address)) return tag;
    const file = fileAt(address, starter);
    // Following a link in this tab would close the workspace.
    const away = ELSEWHERE.test(address) && `href="${escapeHtml(address)}" target="_blank" rel="noreferrer"`;
    if (!isPicture)
      return `<a ${file ? `href="${file.data}" download="${escapeHtml(file.name)}"` : away || ""}${others}>`;
    if (file) return `<img src="${file.data}"${others}>`;
    leftOut.push(address);
    const caption = escapeHtml(`[Picture: ${take("alt", attributes).value || address}]`);
    return away ? `<a ${away}>${caption}</a>` : caption;
  });
  return { html, leftOut };
}

/** Its own styles would change the whole workspace. */
function bodyOf(page: string): string {
  return page.replace(/<(head|script|style)\b[^]*?<\/\1>|<\/?(!doctype|html|body)\b[^>]*>/gi, "");
}

function take(attribute: string, attributes: string): { value: string; others: string } {
  const pattern = new RegExp(`\\s${attribute}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|(\\S+))`, "i");
  const [, ...written] = pattern.exec(attributes) ?? [];
  return { value: written.join("").replace(/&#?\w+;/g, unescapeAll), others: attributes.replace(pattern, "") };
}

/** Letter case does not matter on most instructors' own computers. */
function fileAt(address: string, starter: Files): { name: string; data: string } | undefined {
  const typed = markdown.normalizeLinkText(address.replace(/[?#].*/, ""));
  const wanted = posix.normalize(typed.replaceAll("\\", "/")).normalize().toLowerCase();
  const path = [...starter.keys()].find((each) => each.normalize().toLowerCase() === wanted);
  if (!path) return undefined;
  const [type] = typeOf(wanted).split(";");
  return { name: posix.basename(path), data: `data:${type};base64,${starter.get(path)!.toString("base64")}` };
}
