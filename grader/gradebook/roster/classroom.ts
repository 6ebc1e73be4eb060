// GitHub Classroom names a repository <assignment>-<login> or <assignment>-<team>, and all three may hold hyphens.
import { simplify } from "../../core/text/simplify.ts";
import { firstFilled, groupBy, unique } from "../lists.ts";
import type { Sender } from "../store/attempts.ts";
import { type ListKind, placeOf, type RowProblem, type StudentLists } from "../store/student-list.ts";
import { Directory } from "./directory.ts";
import type { Account, Person } from "./roster.ts";

/** Gives people the accounts that Classroom's roster and its grades file have for them, and says whose it could not. */
export function linkAccounts(people: Person[], lists: StudentLists): RowProblem[] {
  const kinds = (["classroom", "times"] as ListKind[]).filter((kind) => lists[kind]?.rows.some(({ login }) => login));
  const directory = new Directory(kinds.length > 0 ? people : []);
  return kinds.flatMap((kind) =>
    lists[kind]!.rows.flatMap((row) => {
      const { student, login, team, repository } = row;
      if (!login) return [];
      // A login that happens to be somebody's username says nothing about whose it is.
      const names = student.filter((name) => name !== login);
      const known = people.filter(({ account }) => account?.login.toLowerCase() === login.toLowerCase());
      const found = firstFilled([known, ...names.map((name) => directory.withKeyOrName(name))]);
      if (found.length === 1) {
        const { account } = found[0];
        found[0].account = { login, team: team ?? account?.team, repository: repository ?? account?.repository };
        return [];
      }
      const cause = found.length > 0 ? "could be several people" : "is nobody";
      const message = `${placeOf(lists[kind]!, row)}: "${student[0]}" ${cause} on the roster, so ${login}'s work is not matched.`;
      return kind === "classroom" ? [{ kind, message, isFatal: false }] : [];
    }),
  );
}

/** Whose a repository is. With no owners, `name` is a login or a team that the roster lacks. */
export interface Repository {
  /** What follows the assignment's name. */
  name: string;
  owners: Person[];
  team?: string;
}

/** Those of the senders that are repositories, by key. */
export function findRepositories(senders: Sender[], people: Person[]): Map<string, Repository> {
  const linked = people.filter(({ account }) => account);
  const folders = new Map(senders.filter(({ lms }) => lms === "plain").map(({ key, id }) => [key, id.toLowerCase()]));
  if (linked.length === 0) return new Map();
  const index = (field: keyof Account, spell: (text: string) => string): Map<string, Person[]> => {
    const having = linked.filter(({ account }) => account![field]);
    return groupBy(having, ({ account }) => spell(account![field]!) || account![field]!);
  };
  const lower = (text: string): string => text.toLowerCase();
  const [logins, repositories, teams] = [index("login", lower), index("repository", lower), index("team", simplify)];
  const owned = (name: string): Repository | undefined => {
    const [own, members] = [logins.get(name), teams.get(simplify(name))];
    // A team may be named after one of its members. Named after anybody else, it could be either's.
    const isTeam = members && (own ?? []).every((person) => members.includes(person));
    if (isTeam) return { name, owners: members, team: members[0].account!.team };
    return own && { name, owners: unique([...own, ...(members ?? [])]) };
  };
  const start = assignmentIn([...folders.values()], (name) => owned(name) !== undefined);

  const read = (folder: string): Repository | undefined => {
    const name = start && folder.startsWith(start) ? folder.slice(start.length) : undefined;
    const owners = repositories.get(folder);
    if (owners)
      return { name: folder, owners, team: owners.length > 1 ? (owners[0].account!.team ?? folder) : undefined };
    // Classroom Assistant names each folder after the login alone.
    return name === undefined ? owned(folder) : (owned(name) ?? { name, owners: [] });
  };
  const found = [...folders].map(([key, folder]) => [key, read(folder)] as const);
  return new Map(found.flatMap(([key, repository]) => (repository ? [[key, repository]] : [])));
}

/** The start of most names, with its hyphen, after which most of them have an owner. In a tie the logins are longer. */
export function assignmentIn(folders: string[], hasOwner: (name: string) => boolean): string | undefined {
  const unexplained = folders.filter((folder) => !hasOwner(folder));
  const starts = unexplained.flatMap((folder) =>
    [...folder.matchAll(/-/g)].flatMap(({ index }) =>
      hasOwner(folder.slice(index + 1)) ? folder.slice(0, index + 1) : [],
    ),
  );
  const hyphened = unexplained.filter((folder) => folder.includes("-"));
  return [...groupBy(starts, (start) => start).values()]
    .sort((a, b) => b.length - a.length || a[0].length - b[0].length)
    .map(([start]) => start)
    .find((start) => hyphened.filter((folder) => folder.startsWith(start)).length * 2 > hyphened.length);
}
