// The groups that a download or a roster shows by itself.
import { simplify } from "../../core/text/simplify.ts";
import { groupBy } from "../lists.ts";
import { isGroupName } from "../roster/group-work.ts";
import type { Match } from "../roster/match.ts";
import type { Person, Roster } from "../roster/roster.ts";
import { type Attempt, bySender } from "../store/attempts.ts";
import type { Download } from "../store/class-file.ts";
import type { Member } from "./member.ts";

export interface LmsGroups {
  /** The name of each person's group. */
  names: Map<Person, string>;
  /** Those whose group is known only by who handed in. */
  unlisted: Set<Person>;
  warnings: string[];
}

/** One sender's work under a group's name, and those who are known by it to be in that group. */
interface Shown {
  name: string;
  people: Person[];
  attempts: Attempt[];
}

/** `matches` are those that no TA has had a hand in. */
export function lmsGroups(
  roster: Roster,
  members: Member[],
  matches: Map<string, Match>,
  downloads: Download[],
): LmsGroups {
  const attempts = members.flatMap((member) => member.attempts);
  const shown = [...bySender(attempts)].flatMap(([key, attempts]): Shown | [] => {
    const { group: name, person, members = person ? [person] : [] } = matches.get(key)!;
    return name && members.length > 0 ? { name, people: members, attempts } : [];
  });
  // What looks like a group's name may be a section's, which many senders of one download have.
  const sure = [...groupBy(shown, ({ name }) => simplify(name) || name).values()]
    .filter((same) => downloads.every((each) => same.filter((one) => isIn(one, each)).length <= 1))
    .flat();

  const column = columnOfGroups(roster, sure);
  const listedName = (person: Person): string | undefined =>
    column === undefined ? person.listing.group : person.row[column];
  // Moodle puts everybody who has no group into one, whose work alone has no id.
  const leftovers = attempts.flatMap(({ sender }) =>
    sender.lms === "moodle" && sender.id === sender.name ? sender.name : [],
  );
  const names = new Map(
    roster.people.flatMap((person): [Person, string][] => {
      const name = listedName(person);
      return name && isGroupName(name) && !leftovers.some((each) => simplify(each) === simplify(name))
        ? [[person, name]]
        : [];
    }),
  );
  const warnings: string[] = [];
  const isShown = sure.some(({ name, people }) => simplify(names.get(people[0]) ?? "") === simplify(name));
  // Moodle's worksheet has the column only for group work. Any other roster may list a project's teams for an
  // assignment that each student does alone, and a guess would give one student another's mark.
  if (!isShown && names.size > 0 && !roster.worksheet) {
    names.clear();
    warnings.push(
      `${roster.table.file} has teams, but nothing was handed in under a team's name, so everybody is marked alone. ` +
        "If it is group work, give that file as --groups too.",
    );
  }
  const unlisted = new Set<Person>();
  for (const { name, people } of sure) {
    const known = people.map((person) => names.get(person)).find(Boolean);
    for (const person of people.filter((each) => !names.has(each))) {
      names.set(person, known ?? name);
      if (!person.account?.team && !person.account?.repository) unlisted.add(person);
    }
  }
  return { names, unlisted, warnings };
}

function isIn({ attempts }: Shown, download: Download): boolean {
  return attempts.some(({ key }) => download.attempts.includes(key));
}

/** D2L heads the column with the teacher's own name for the set of groups, so it is known by what is in it. */
function columnOfGroups({ table, worksheet }: Roster, shown: Shown[]): number | undefined {
  if (worksheet) return undefined;
  const fits = (at: number): number =>
    shown.filter(({ name, people }) =>
      people.every(({ row }) => simplify(name) !== "" && simplify(row[at]) === simplify(name)),
    ).length;
  return [...table.header.keys()].find((at) => fits(at) * 2 > shown.length);
}
