// Reads YAML that a TA may have typed. The library is loaded only for a class that has decisions.
import type { Document, Node } from "yaml";
import type { z } from "zod";
import { textOf, UNREADABLE } from "../../core/text/read-source.ts";
import { DozenError } from "../../core/model/errors.ts";
import { refuseConflict, refuseNewer } from "../store/stored.ts";

export const MEND = "Mend it in an editor (docs/ta.md shows the format); nothing was changed.";

interface Parsed {
  document: Document;
  /** An error that names the file, and the line at this offset. */
  faultAt(offset: number | undefined, cause: string): DozenError;
}

export async function parseYaml(path: string, bytes: Uint8Array): Promise<Parsed> {
  const { LineCounter, parseDocument, visit } = await import("yaml");
  const text = textOf(bytes);
  if (text.includes(UNREADABLE)) throw new DozenError(`${path} has letters that are not Unicode. Save it as UTF-8.`);
  refuseConflict(path, text);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const faultAt: Parsed["faultAt"] = (offset = 0, cause) =>
    new DozenError(`${path} ${cause} (line ${lineCounter.linePos(offset).line}). ${MEND}`);
  const [error] = document.errors;
  if (error) throw faultAt(error.pos[0], `is not valid YAML: ${error.message}`);
  visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      throw faultAt(alias.range?.[0], "is not valid YAML: text that starts with * needs quotation marks around it");
    },
  });
  return { document, faultAt };
}

/** Undefined for a file with nothing in it. A `comment:` or `decisions:` with nothing after it is as good as none. */
export async function readYaml<T>(path: string, bytes: Uint8Array, schema: z.ZodType<T>): Promise<T | undefined> {
  const { document, faultAt } = await parseYaml(path, bytes);
  const isBlank = (key: unknown, value: unknown): boolean => value === null && /^(comment|decisions)$/.test(`${key}`);
  const data = document.toJS({ reviver: (key, value) => (isBlank(key, value) ? undefined : value) });
  if (data === null) return undefined;
  refuseNewer(path, data);
  const checked = schema.safeParse(data);
  if (checked.success) return checked.data;

  const [issue] = checked.error.issues;
  const keys = issue.code === "unrecognized_keys" ? [...issue.path, issue.keys[0]] : issue.path;
  const nodes = keys.map((_, at) => document.getIn(keys.slice(0, at + 1), true) as Node | undefined);
  const key = issue.path.findLast((each) => typeof each === "string");
  throw faultAt(nodes.findLast(Boolean)?.range?.[0], `cannot be used${key ? ` at ${key}` : ""}: ${issue.message}`);
}
