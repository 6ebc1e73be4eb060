// Students who handed in together are one line of a list, and one entry to mark.
import { printable } from "../../../../reports/wording.ts";
import type { Row } from "../../../core/model/overview.ts";

/** Equal for the members of a group, but for one who has a mark, a flag or a decision that the others lack. */
export function lineOf({ id, group, total, review, doubts }: Row): string {
  return JSON.stringify(group && !group.isApart ? [group.members[0].id, total, review, doubts] : id);
}

/** The first row of each line. */
export function oneForEachLine(rows: Row[]): Row[] {
  const seen = new Set<string>();
  return rows.filter((row) => !seen.has(lineOf(row)) && seen.add(lineOf(row)));
}

export function isPartner({ id, group }: Row, other: string): boolean {
  return other !== id && !!group?.members.some((member) => member.id === other);
}

/** The student's name, and then those of the others in their group. */
export function withPartners(row: Row): string {
  const others = row.group?.members.filter(({ id }) => id !== row.id) ?? [];
  return [row, ...others].map(({ name }) => printable(name)).join(" + ");
}
