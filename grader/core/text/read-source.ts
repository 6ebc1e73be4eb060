import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Sources } from "../model/place.ts";
import type { FileTraits } from "../ports.ts";

export interface SubmittedFile {
  name: string;
  bytes: Uint8Array;
}

/** What was handed in, by the name that it was asked for under. A `problem` says why a file could not be had. */
export type SubmittedFiles = Record<string, SubmittedFile | { name: string; problem: string }>;

/** Texts as they would be in saved files. */
export function asSaved(files: Sources): Record<string, SubmittedFile> {
  const saved = Object.entries(files).map(([name, text]) => [name, { name, bytes: new TextEncoder().encode(text) }]);
  return Object.fromEntries(saved);
}

/** What a byte that is not UTF-8 is read as. */
export const UNREADABLE = "\ufffd";

/** No text has a NUL in it, and little has many other control characters. */
// eslint-disable-next-line no-control-regex
const CONTROLS = /[\0-\x08\x0e-\x19]/g;
const MOST_CONTROLS = 0.01;

/** Enough for the lines in which a file may name its encoding. */
const OPENING_BYTES = 1000;

/** A file's text, or why it cannot be graded. */
export function readSource(
  { name, bytes }: SubmittedFile,
  fileKB: number,
  traits: Pick<FileTraits, "encodingOf">,
): { text: string } | { problem: string } {
  if (bytes.length > fileKB * 1024) {
    return { problem: `${name} is larger than the limit of ${fileKB} KB. Remove what does not belong in it.` };
  }
  const text = textOf(bytes, traits.encodingOf?.(textOf(bytes.subarray(0, OPENING_BYTES))));
  if (text.trim() === "") return { problem: `${name} is empty. Check that it was saved before it was handed in.` };
  if (/^(%PDF-|\{\\rtf)/.test(text) || (text.match(CONTROLS)?.length ?? 0) > text.length * MOST_CONTROLS) {
    return { problem: `${name} is not plain text: it is a binary file or a document. Save it from a code editor.` };
  }
  return { text };
}

/** Bytes as text with plain line ends: in this encoding, unless a byte order mark says another. */
export function textOf(bytes: Uint8Array, encoding = "utf-8"): string {
  return legacyHookDecode(bytes, encoding).replace(/\r\n?/g, "\n");
}
