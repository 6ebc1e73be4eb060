// The form's "For whom": the sets of students that a decision can go to.
import type { Row } from "../../../core/model/overview.ts";
import { count, listFirst, printable } from "../../../../reports/wording.ts";
import { byId, element } from "../../../hosts/browser/element.ts";
import type { Action } from "./actions.ts";
import { type Entry, progressOf } from "./lists.ts";
import { isPartner, oneForEachLine, withPartners } from "./partners.ts";
import type { PastDecision } from "../protocol.ts";

const MOST_NAMES = 12;

export type ScopeName = "one" | "plain" | "all" | "shared" | "unchanged" | `member ${string}`;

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
  return others.some(({ id }) => !isPartner(row, id)) ? [row, ...others] : undefined;
}

/** A scope for each member of the student's group, alone. An undo or an edit is only for those who have `past`. */
export function offerMembers(scopes: Scopes, action: Action, past: PastDecision | undefined, everyone: Row[]): void {
  const [row] = scopes.rows.one;
  const hasIt = (id: string): boolean => id === row.id || !!past?.sharedWith.some(({ student }) => student === id);
  const ids = action.name === "is" ? [] : (row?.group?.members.map(({ id }) => id) ?? []);
  const offered = action.revises ? ids.filter(hasIt) : ids;
  for (const id of ids) {
    const member = id === row.id ? row : everyone.find((each) => each.id === id);
    scopes.rows[`member ${id}`] = member && offered.includes(id) && offered.length > 1 ? [member] : undefined;
  }
}

/** Whether the rest of the group is to be left out. */
export function isForOneMember({ rows, chosen }: Scopes): boolean {
  return chosen.startsWith("member ") && rows[chosen] !== undefined;
}

export function chosenRows({ rows, chosen }: Scopes): Row[] {
  return rows[chosen] ?? rows.one;
}

/** Shows a radio button for each scope, which sets `chosen`. */
export function offerScopes(scopes: Scopes, kind: string | undefined): void {
  const labels: Partial<Record<ScopeName, (rows: Row[]) => string>> = {
    one: (rows) => `${rows[0].group ? "Together:" : "Only"} ${whom(rows)}`,
    plain: ({ length }) => `The ${length} who are neither done nor flagged`,
    all: (rows) => `All ${whom(rows)} in this ${rows.length > 2 ? "group" : kind}`,
    shared: ({ length }) => `All ${length} who were given it together`,
    unchanged: (rows) => `Only ${whom(rows)}, whom nobody else changed`,
  };
  for (const { id } of scopes.rows.one[0]?.group?.members ?? [])
    labels[`member ${id}`] = (rows) => `Only ${whom(rows, true)}`;
  const radios = (Object.keys(labels) as ScopeName[]).flatMap((name) => {
    const rows = scopes.rows[name];
    if (!rows?.length) return [];
    const radio = element("input", { type: "radio", name: "scope" });
    Object.assign(radio, { checked: rows === chosenRows(scopes), onchange: () => (scopes.chosen = name) });
    const names = element("small", {}, rows.length > 1 ? namesOf(rows) : "");
    return element("label", { class: "choice" }, radio, labels[name]!(rows), names);
  });
  const hadFocus = byId("scopes").contains(document.activeElement);
  byId("scopes").replaceChildren(...radios);
  byId("scope").hidden = radios.length <= 1;
  if (hadFocus) byId("scopes").querySelector<HTMLElement>(":checked")?.focus();
}

/** A student's name with their partners', or how many students there are. */
export function whom(rows: Row[], isAlone = false): string {
  if (rows.length === 1) return isAlone ? printable(rows[0].name) : withPartners(rows[0]);
  const ids = rows.flatMap(({ id, group }) => group?.members.map((member) => member.id) ?? id);
  return count(new Set(ids).size, "student");
}

export function namesOf(rows: Row[]): string {
  const names = oneForEachLine(rows).map(withPartners);
  return listFirst(MOST_NAMES, names);
}
