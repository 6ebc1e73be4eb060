import type { z } from "zod";
import { DozenError } from "../../core/model/errors.ts";

export const FORMAT = 1;

const RESTORE = "Restore it from git or a backup; nothing was changed.";

export function refuseNewer(path: string, data: unknown): void {
  const format = (data as { format?: unknown } | null)?.format;
  if (typeof format === "number" && format > FORMAT) {
    throw new DozenError(`${path} is in format ${format}, from a newer Dozen than this one. Update Dozen to open it.`);
  }
}

export function refuseConflict(path: string, text: string): void {
  const line = text.split("\n").findIndex((each) => /^(<{7}|>{7})( |\r?$)/.test(each)) + 1;
  if (line > 0) {
    const mend = "Keep what both sides added, and delete the lines with <<<<<<<, ======= and >>>>>>>.";
    throw new DozenError(`${path}:${line} holds a merge conflict. ${mend}`);
  }
}

/** Checks data that was read back from the grading folder. */
export function parseStored<T>(path: string, text: string, schema: z.ZodType<T>): T {
  const data = parseJson(text);
  if (data === undefined) {
    refuseConflict(path, text);
    throw new DozenError(`${path} is damaged: it is not JSON. ${RESTORE}`);
  }
  refuseNewer(path, data);
  const checked = schema.safeParse(data);
  if (checked.success) return checked.data;
  const [{ path: keys, message }] = checked.error.issues;
  const where = keys.map((key) => (typeof key === "number" ? `number ${key + 1}` : String(key))).join(", ");
  throw new DozenError(`${path} cannot be used${where && ` (at ${where})`}: ${message}. ${RESTORE}`);
}

/** For what can be made again: anything wrong with it only means that it is not there. */
export function parseCached<T>(text: string | undefined, schema: z.ZodType<T>): T | undefined {
  const data = parseJson(text);
  // Not the schema's copy, whose keys may be in another order than those of a result that was just made.
  return schema.safeParse(data).success ? (data as T) : undefined;
}

export function parseJson(text = ""): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function toJson(data: unknown): string {
  return `${JSON.stringify(data, null, 2)}\n`;
}
