// What the form does when someone else saved first.
import type { Row } from "../../../core/model/overview.ts";
import { printable, sentence } from "../../../../reports/wording.ts";
import { fetchPane, follow } from "./api.ts";
import { namesOf, type ScopeName, type Scopes } from "./scopes.ts";

/** What was done to more students than this would not fit in the form. */
const MOST_DETAILS = 3;

/** Brings each scope's students up to date, so that the form can be saved again for the same ones. Says what changed. */
export async function catchUp(scopes: Scopes, refused: Row[], everyone: Row[]): Promise<string> {
  const now = new Map<string, Row | undefined>();
  for (const { id } of refused) now.set(id, await follow(id, everyone));
  const latest = (rows: Row[]): Row[] => [...new Set(rows.flatMap(({ id }) => now.get(id) ?? []))];
  const isSame = ({ id, revision }: Row): boolean => now.get(id)?.id === id && now.get(id)?.revision === revision;
  // Only the students of the refused save are named below, so a change to any other must still be refused once.
  const renewed = (row: Row): Row[] => (refused.some(({ id }) => id === row.id) ? latest([row]) : [row]);

  for (const name of Object.keys(scopes.rows) as ScopeName[]) {
    if (scopes.rows[name]) scopes.rows[name] = [...new Set(scopes.rows[name].flatMap(renewed))];
  }
  if (refused.length > 1 && scopes.chosen !== "unchanged") scopes.rows.unchanged = latest(refused.filter(isSame));

  const changed = refused.filter((row) => !isSame(row));
  const details = await Promise.all(changed.slice(0, MOST_DETAILS).map((old) => describe(old, now.get(old.id))));
  return [
    `Another TA, or a new run of dozen grade, changed ${namesOf(changed) || "this work"} first.`,
    ...details.flat(),
    "What you typed is kept. Save again to add your decision, or cancel.",
  ].join("\n");
}

async function describe(old: Row, now: Row | undefined): Promise<string[]> {
  const name = printable(old.name);
  if (!now) return [`${name} is no longer in the class.`];
  if (now.id !== old.id) return [`The work of ${name} is now under ${printable(`${now.name} (${now.id})`)}.`];
  const last = (await fetchPane(now.id).catch(() => undefined))?.history.at(-1);
  return last ? [sentence(`The last decision for ${name}: ${printable(last.summary)}`)] : [];
}
