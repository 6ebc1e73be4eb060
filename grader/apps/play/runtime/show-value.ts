import { currentWorker } from "./answer-calls.ts";

/** A value in the words of the student's language, for a message. It is for a module that is given to connect(). */
export function showValue(value: unknown): string {
  const { spellings } = currentWorker().outline!;
  if (Array.isArray(value)) return `${spellings.array} of length ${value.length}`;
  if (value === null || typeof value === "boolean") return spellings[`${value}`];
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}
