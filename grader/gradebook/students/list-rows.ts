// Whom the rows of the files of groups, extensions and times are about.
import { simplify } from "../../core/text/simplify.ts";
import { groupBy, listed, unique } from "../lists.ts";
import { Directory } from "../roster/directory.ts";
import { bareId, type Person } from "../roster/roster.ts";
import { type ListKind, type ListRow, placeOf, type RowProblem, type StudentList } from "../store/student-list.ts";
import type { Member } from "./member.ts";

export interface FoundRows {
  found: { row: ListRow; member: Member }[];
  problems: RowProblem[];
}

/** Finds the members of a class as a file names them. Without a roster, those are the senders. */
export class RowFinder {
  readonly #members: Map<Person, Member>;
  readonly #directory: Directory;
  readonly #byAlias: Map<string, Member[]>;

  constructor(members: Member[]) {
    const known = members.filter(({ unmatched }) => !unmatched);
    this.#members = new Map(known.map((member) => [member.person ?? asPerson(member), member]));
    this.#directory = new Directory([...this.#members.keys()]);
    const aliases = known.flatMap((member) => {
      const folders = member.attempts.flatMap(({ sender }) => (sender.lms === "plain" ? sender.id : []));
      const names = [...folders, member.person?.account?.login ?? []].flat();
      return unique(names.map((name) => name.toLowerCase())).map((alias) => ({ alias, member }));
    });
    const byAlias = [...groupBy(aliases, ({ alias }) => alias)];
    this.#byAlias = new Map(byAlias.map(([alias, same]) => [alias, same.map(({ member }) => member)]));
  }

  /** Everybody whom a row could mean. */
  whom({ student, meant, login, repository }: ListRow): Member[] {
    const earlier = meant && this.#among(this.#directory.withId(meant.id));
    const byAccount = [repository, login].map((alias) => this.#byAlias.get(alias?.toLowerCase() ?? "") ?? []);
    const sure = [earlier ?? [], ...byAccount].find(({ length }) => length === 1);
    if (sure) return sure;
    const names = student.filter((name) => name !== login || student.length === 1);
    const fits = [...names, meant?.name ?? []].flat().map((name) => this.#named(name));
    // A row whose id is one student's and whose name is another's has a slip in one of them.
    const single = unique(fits.filter(({ length }) => length === 1).flat());
    return single.length > 0 ? single : unique(fits.flat());
  }

  /** A row that names nobody, or several people, is a problem. */
  rowsOf(kind: ListKind, list: StudentList | undefined): FoundRows {
    const rows = (list?.rows ?? []).filter(({ value }) => value !== "").map((row) => ({ row, whom: this.whom(row) }));
    const problems = rows
      .filter(({ whom }) => whom.length !== 1)
      .map(({ row, whom }) => ({ kind, message: `${placeOf(list!, row)}: ${this.#why(row, whom)}`, isFatal: true }));
    return { found: rows.flatMap(({ row, whom }) => (whom.length === 1 ? [{ row, member: whom[0] }] : [])), problems };
  }

  /** The list, with whom each row means now. */
  pinned(list: StudentList): StudentList {
    const rows = list.rows.map((row) => {
      const [member, another] = this.whom(row);
      if (!member?.person || another) return row;
      const isOwnName = this.#named(member.name).length === 1;
      return { ...row, meant: { id: member.id, name: isOwnName ? member.name : undefined } };
    });
    return { ...list, rows };
  }

  #named(text: string): Member[] {
    const found = this.#among(this.#directory.withKeyOrName(text));
    return found.length > 0 ? found : (this.#byAlias.get(bareId(text).toLowerCase()) ?? []);
  }

  #why({ student: [name], repository }: ListRow, whom: Member[]): string {
    const label = (member: Member): string => `${member.name} (${member.id})`;
    if (whom.length > 0) return `it could mean ${listed(whom.map(label))}. Give just one's id.`;
    const near = this.#among(this.#directory.near(name ?? ""));
    const hint = near.length > 0 ? `The nearest: ${listed(near.map(label), 3)}.` : "Give an id, a username or a name.";
    return `"${name ?? repository}" is nobody in this class. ${hint}`;
  }

  #among(people: Person[]): Member[] {
    return people.map((person) => this.#members.get(person)!);
  }
}

function asPerson({ id, name }: Member): Person {
  return { id, name, familyFirst: "", section: "", keys: [id], row: [], listing: {} };
}

/** A problem for each student who has two rows that differ. `what` follows their name. */
export function clashes(
  kind: ListKind,
  list: StudentList | undefined,
  found: FoundRows["found"],
  what: string,
): RowProblem[] {
  const spelling = ({ value }: ListRow): string => (kind === "groups" ? groupKey(value) : value);
  return [...groupBy(found, ({ member }) => member.id).values()].flatMap(([{ row, member }, ...others]) => {
    const other = others.find((each) => spelling(each.row) !== spelling(row))?.row;
    const message = `${member.name} ${what}: "${other?.value}" here, and "${row.value}" in row ${row.row}. Keep one.`;
    return other ? [{ kind, message: `${placeOf(list!, other)}: ${message}`, isFatal: true }] : [];
  });
}

/** "Owls" is "owls.", but "C" is not "C++". */
export function groupKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+|\.$/g, "");
}

/** Whether a download's name for a group, which may have lost its punctuation, could be this name. */
export function isGroupCalled(name: string, written: string): boolean {
  return groupKey(name) === groupKey(written) || (simplify(name) !== "" && simplify(name) === simplify(written));
}
