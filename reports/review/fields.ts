// Sets up the decision form's fields for one student.
import type { Row } from "../../grader/model/overview.ts";
import { count, list, printable } from "../wording.ts";
import type { Action } from "./actions.ts";
import { byId, element } from "./dom.ts";
import { byName, type Entry, progressOf } from "./lists.ts";

const MOST_NAMES = 12;

export const form = byId<HTMLFormElement>("decision");

export function field<T extends HTMLElement = HTMLInputElement>(name: string): T {
  return form.elements.namedItem(name) as unknown as T;
}

/** Shows the action's own fields, and gives the one to type in first. */
export function showFields(action: Action, { row, heading }: Entry, everyone: Row[]): HTMLElement {
  form.reset();
  let own: HTMLFieldSetElement | undefined;
  for (const fieldset of form.querySelectorAll<HTMLFieldSetElement>("fieldset[data-action]")) {
    fieldset.hidden = fieldset.disabled = fieldset.dataset.action !== action.name;
    if (!fieldset.hidden) own = fieldset;
  }
  field("why").value = action.why ?? "";
  field("comment").required = action.name === "comment";
  field("style").placeholder = String(row.style ?? "");
  if (row.charged.length > 0) field("waive").value = row.charged[0];
  for (const input of form.querySelectorAll<HTMLInputElement>("[data-part]")) {
    input.placeholder = String(row.parts.find(({ id }) => id === input.dataset.part)?.earned ?? "");
  }

  if (action.name === "is") offerPeople(row, everyone);
  if (action.name === "comment") return field("comment");
  const failing = heading.part ?? row.parts.find(({ failed }) => Object.keys(failed).length > 0)?.id;
  if (action.name === "parts" && failing) return field(`part:${failing}`);
  return (own?.elements[0] as HTMLElement | undefined) ?? field("why");
}

function offerPeople({ id, candidates = [] }: Row, everyone: Row[]): void {
  const onRoster = everyone.filter((row) => row.id !== id && !row.candidates).sort(byName);
  const group = (label: string, people: { id: string; name: string }[]): HTMLElement =>
    element("optgroup", { label }, ...people.map((person) => new Option(`${person.name} (${person.id})`, person.id)));
  const likely = candidates.length > 0 ? [group("Likely", candidates)] : [];
  field<HTMLSelectElement>("is").replaceChildren(
    new Option("Choose a person", ""),
    ...likely,
    group("Roster", onRoster),
  );
}

export function offerFiles(files: string[]): void {
  field<HTMLSelectElement>("file").replaceChildren(...files.map((path) => new Option(path, path)));
}

/** Offers the sets of students that a decision can go to, and gives them in the order of their radio buttons. */
export function offerScopes(action: Action, { row, heading }: Entry): Row[][] {
  const all = heading.kind && !action.single ? heading.rows : [row];
  const plain = all.filter((each) => progressOf(each) === "unseen");
  const scopes = [{ label: `Only ${printable(row.name)}`, rows: [row] }];
  if (plain.length > 1 && plain.length < all.length && plain.includes(row)) {
    scopes.push({ label: `The ${plain.length} who are neither done nor flagged`, rows: plain });
  }
  if (all.length > 1) scopes.push({ label: `All ${count(all.length, "student")} in this ${heading.kind}`, rows: all });

  // A group is there to be dealt with at once. But that should not, unasked, replace what a TA decided for one of its
  // students, or settle a flag that nobody has read.
  const isSafe = (rows: Row[]): boolean => action.name === "comment" || rows.every((each) => plain.includes(each));
  const preferred = heading.kind === "group" ? scopes.findLast(({ rows }) => isSafe(rows)) : undefined;
  const radios = scopes.map((scope, index) => {
    const checked = scope === (preferred ?? scopes[0]);
    const radio = element("input", { type: "radio", name: "scope", value: String(index), checked });
    return element("label", { className: "choice" }, radio, scope.label, element("small", {}, namesOf(scope.rows)));
  });
  byId("scopes").replaceChildren(...radios);
  byId("scope").hidden = scopes.length === 1;
  return scopes.map(({ rows }) => rows);
}

/** A student's name, or how many there are. */
export function whom(rows: { name: string }[]): string {
  return rows.length === 1 ? printable(rows[0].name) : count(rows.length, "student");
}

function namesOf(rows: Row[]): string {
  if (rows.length === 1) return "";
  const names = rows.slice(0, MOST_NAMES).map(({ name }) => printable(name));
  return list(rows.length > MOST_NAMES ? [...names, `${rows.length - MOST_NAMES} more`] : names);
}
