export { groupBy } from "../core/model/group-by.ts";

export function unique<T>(items: T[]): T[] {
  return [...new Set(items)];
}

/** An order that is the same on every machine, as localeCompare's is not. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** The first few items, for a message. */
export function listed(items: string[], most = 5): string {
  return items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}
