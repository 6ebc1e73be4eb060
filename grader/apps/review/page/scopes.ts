// The form's "For whom": the sets of students that a decision can go to.
import type { Row } from "../../../core/model/overview.ts";
import { count, listFirst, printable } from "../../../../reports/wording.ts";
import { byId, element } from "../../../hosts/browser/element.ts";
import type { Action } from "./actions.ts";
import { type Entry, progressOf } from "./lists.ts";
import type { PastDecision } from "../protocol.ts";

const MOST_NAMES = 12;

export type ScopeName = "one" | "plain" | "all" | "shared" | "unchanged";

export interface Scopes {
  /** The students of each, as they were when the TA last saw them. */
  rows: { one: Row[] } & Partial<Record<ScopeName, Row[]>>;
  chosen: ScopeName;
}

export function scopesFor(action: Action, { row, heading }: Entry): Scopes {
  const one = [row];
  if (action.revises) return { rows: { one }, chosen: heading.kind ? "shared" : "one" };
  if (action.single || !heading.kind || heading.rows.length === 1) return { rows: { one }, chosen: "one" };

  const all = heading.rows;
  const plain = all.filter((each) => progressOf(each, heading) === "unseen");
  const offersPlain = plain.length > 1 && plain.length < all.length && plain.includes(row);
  const rows = { one, plain: offersPlain ? plain : undefined, all };
  if (heading.kind === "pair") return { rows, chosen: "one" };
  // A group is there to be dealt with at once. But that should not, unasked, replace what a TA decided for one of its
  // students, or settle a flag that nobody has read.
  if (action.name === "comment" || plain.length === all.length) return { rows, chosen: "all" };
  return { rows, chosen: offersPlain ? "plain" : "one" };
}

/** Everyone who was given a decision by one save, if that is more than its own student. */
export function sharing(past: PastDecision | undefined, row: Row, everyone: Row[]): Row[] | undefined {
  const others = everyone.filter(({ id }) => past?.sharedWith.some(({ student }) => student === id));
  return others.length > 0 ? [row, ...others] : undefined;
}

export function chosenRows({ rows, chosen }: Scopes): Row[] {
  return rows[chosen] ?? rows.one;
}

/** Shows a radio button for each scope, which sets `chosen`. */
export function offerScopes(scopes: Scopes, kind: string | undefined): void {
  const labels: Record<ScopeName, (rows: Row[]) => string> = {
    one: (rows) => `Only ${whom(rows)}`,
    plain: ({ length }) => `The ${length} who are neither done nor flagged`,
    all: (rows) => `All ${count(rows.length, "student")} in this ${rows.length > 2 ? "group" : kind}`,
    shared: ({ length }) => `All ${length} who were given it together`,
    unchanged: (rows) => `Only ${whom(rows)}, whom nobody else changed`,
  };
  const radios = (Object.keys(labels) as ScopeName[]).flatMap((name) => {
    const rows = scopes.rows[name];
    if (!rows?.length) return [];
    const radio = element("input", { type: "radio", name: "scope" });
    Object.assign(radio, { checked: rows === chosenRows(scopes), onchange: () => (scopes.chosen = name) });
    const names = element("small", {}, rows.length > 1 ? namesOf(rows) : "");
    return element("label", { class: "choice" }, radio, labels[name](rows), names);
  });
  const hadFocus = byId("scopes").contains(document.activeElement);
  byId("scopes").replaceChildren(...radios);
  byId("scope").hidden = radios.length <= 1;
  if (hadFocus) byId("scopes").querySelector<HTMLElement>(":checked")?.focus();
}

/** A student's name, or how many there are. */
export function whom(rows: Row[]): string {
  return rows.length === 1 ? printable(rows[0].name) : count(rows.length, "student");
}

export function namesOf(rows: Row[]): string {
  const names = rows.map(({ name }) => printable(name));
  return listFirst(MOST_NAMES, names);
}
