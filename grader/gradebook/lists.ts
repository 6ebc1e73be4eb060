export { groupBy } from "../core/model/group-by.ts";

export function unique<T>(items: T[]): T[] {
  return [...new Set(items)];
}

/** The first list that has anything in it, as when the strictest of several searches wins. */
export function firstFilled<T>(lists: T[][]): T[] {
  return lists.find(({ length }) => length > 0) ?? [];
}

/** An order that is the same on every machine, as localeCompare's is not. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** The first few items, for a message. */
export function listed(items: string[], most = 5): string {
  return items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}
