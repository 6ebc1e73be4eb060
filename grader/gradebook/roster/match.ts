import { simpleWords, simplify } from "../../core/text/simplify.ts";
import type { Sender } from "../store/attempts.ts";
import { groupBy, listed, unique } from "../lists.ts";
import { findRepositories, type Repository } from "./classroom.ts";
import { type Directory, type NameOrder, shareWord } from "./directory.ts";
import { d2lGroup, isCanvasName, isMoodleName } from "./group-work.ts";
import type { Person, Roster } from "./roster.ts";

/** Whose work it is, or else why that is not known and whose it may be. */
export type Match = ({ person: Person; note?: string } | { person?: undefined; why: string; candidates: Person[] }) & {
  /** Set when it was handed in under a group's name, or may have been. */
  group?: string;
  /** For work that is no one person's: those who are known to be in that group. */
  members?: Person[];
};

interface Fit {
  people: Person[];
  /** Found by a name, where others are found by an id. */
  byName?: boolean;
  /** The group whose work it is, or may be. */
  group?: string;
  members?: Person[];
  /** Why it is nobody's, and whose it may be, where more can be said than that nobody fits. */
  unmatched?: { why: string; candidates: Person[] };
}

const ANONYMOUS =
  "Canvas hides whose it is, and takes no marks from a file, while grading is anonymous. Turn anonymous grading off " +
  "or post the grades, then download and export again, and grade into a new folder (--out).";

/**
 * Matches each sender to the roster, by key. `uploads` has a sender for each attempt, since a name can change between
 * them, and `settled` has what TAs said with --is. Nothing is decided between two people, not even by elimination.
 */
export function matchSenders(
  uploads: Sender[],
  roster: Roster,
  directory: Directory,
  settled: Map<string, string>,
): Map<string, Match> {
  const order = directory.orderOf(uploads.map(({ name }) => name));
  const groups = groupBy(roster.people, ({ listing }) => simplify(listing.group ?? ""));
  const moodle = new Map(uploads.filter(({ lms }) => lms === "moodle").map(({ id, name }) => [id, name]));
  const search = { roster, directory, order, groups, moodle };
  const repositories = findRepositories(uploads, roster.people);
  const fits = [...groupBy(uploads, ({ key }) => key).values()].map((same) => {
    const sender = same.at(-1)!;
    const said = settled.get(sender.key);
    const repository = repositories.get(sender.key);
    const found = repository ? byRepository(repository, directory) : merge(same.map((each) => find(each, search)));
    const fit: Fit = said ? { people: directory.withKey(said), group: found.group } : found;
    return { sender, said, ...fit };
  });
  const claims = groupBy(
    fits.filter(({ people }) => people.length === 1),
    ({ sender, people }) => `${sender.lms} ${people[0].id}`,
  );

  const matchOf = ({ sender, said, people, byName, group, unmatched }: (typeof fits)[number]): Match => {
    if (people.length > 1) return { why: `It could be from ${listed(people.map(label))}.`, candidates: people };
    if (people.length === 0) {
      if (unmatched) return unmatched;
      const candidates = unique([...directory.withName(sender.name, order), ...directory.near(sender.name)]);
      const hint = candidates.length > 0 ? ` The nearest: ${listed(candidates.map(label), 3)}.` : "";
      const cause = said ? `A TA gave it to ${said}, who is not on the roster.` : "It matches nobody on the roster.";
      return { why: cause + hint, candidates };
    }
    // An LMS gives a person one id, so of two senders who fit one person, at least one is somebody else.
    const rivals = claims.get(`${sender.lms} ${people[0].id}`)!.filter((other) => other.sender !== sender);
    const rival = rivals.find((other) => byName || (!other.byName && !other.said && sender.lms !== "plain"));
    if (said || !rival) return { person: people[0], note: group && !said ? groupNote(group) : undefined };
    return {
      why: `It and the work of ${rival.sender.id} both seem to be from ${label(people[0])}.`,
      candidates: people,
    };
  };
  return new Map(fits.map((fit) => [fit.sender.key, { ...matchOf(fit), group: fit.group, members: fit.members }]));
}

function groupNote(group: string): string {
  return `It was handed in as "${group}". If that is a group, give its members with --groups, so that each has the mark.`;
}

function label({ id, name }: Person): string {
  return name ? `${name} (${id})` : id;
}

function merge(fits: Fit[]): Fit {
  const found = fits.filter(({ people }) => people.length > 0);
  const people = unique(found.flatMap((fit) => fit.people));
  const { group } = (found.length > 0 ? found : fits).find((fit) => fit.group) ?? {};
  // In D2L, any member may hand in for the group.
  const areMembers = people.length > 1 && found.every((fit) => fit.group && fit.people.length === 1);
  const { unmatched, members = areMembers ? people : undefined } = fits.at(-1)!;
  return { people, byName: found.every(({ byName }) => byName), group, members, unmatched };
}

interface Search {
  roster: Roster;
  directory: Directory;
  order: NameOrder;
  /** The members of each group, by its name as `simplify` leaves it. */
  groups: Map<string, Person[]>;
  /** The names on all the work from Moodle, by id. */
  moodle: Map<string, string>;
}

function find(sender: Sender, search: Search): Fit {
  const { roster, directory, order } = search;
  const { lms, id, name, usernames = [] } = sender;
  const byName = { people: directory.withName(name, order), byName: true };
  const isOwnRoster = roster.columns.lms === lms;
  switch (lms) {
    case "d2l": {
      if (byName.people.length > 0) return byName;
      const fit = byKeyInName(name, directory) ?? bySubmitter(name, directory, order);
      return { ...fit, group: d2lGroup(sender, fit.people) };
    }
    case "canvas": {
      if (id.startsWith("anon_")) return { people: [], unmatched: { why: ANONYMOUS, candidates: [] } };
      if (!isOwnRoster) return agreeing(directory.withId(id), byName) ?? byName;
      // A group's work has the group's name and one member's id.
      const people = directory.withId(id);
      return { people, group: people.every((person) => isCanvasName(name, person)) ? undefined : name || id };
    }
    case "moodle": {
      const members = search.groups.get(simplify(name))?.filter(({ listing }) => listing.group) ?? [];
      // The work of those who have no group bears no id.
      const known = id === name ? undefined : members;
      if (members.length > 0)
        return { ...groupWork(members[0].listing.group!, members, "It is the work of the group"), members: known };
      return isOwnRoster ? byParticipant(sender, search) : (agreeing(directory.withId(id), byName) ?? byName);
    }
    case "blackboard":
      return { people: unique(usernames.flatMap((username) => directory.withKey(username))) };
    case "plain": {
      const people = directory.withKey(id);
      if (people.length > 0) return { people };
      return byName.people.length > 0 ? byName : (byKeyInName(name, directory) ?? byName);
    }
  }
}

function byRepository({ name, owners, team }: Repository, directory: Directory): Fit {
  if (team) return { ...groupWork(team, owners, "It is the work of the team"), members: owners };
  if (owners.length > 0) return { people: owners };
  // Classroom numbers a second repository of one student's.
  const candidates = unique([...directory.withKey(name.replace(/-\d$/, "")), ...directory.near(name)]);
  const why = `Nobody on the roster has the GitHub login or the team "${name}".`;
  return { people: [], unmatched: { why, candidates } };
}

/** On a roster from elsewhere, an equal id may be chance. It counts when the name fits too. */
function agreeing(withId: Person[], byName: Fit): Fit | undefined {
  const people = withId.filter((person) => byName.people.includes(person));
  return people.length > 0 ? { people } : undefined;
}

function byParticipant({ id, name }: Sender, { roster, directory, moodle }: Search): Fit {
  // No two groups have one name, so a name that several ids share is blind marking's word for everybody.
  const isBlind = (person: Person): boolean =>
    person.name === "" && [...moodle].some(([otherId, otherName]) => otherName === name && otherId !== id);
  const withId = directory.withId(id);
  const people = withId.filter((person) => isMoodleName(name, person) || isBlind(person));
  if (people.length > 0 || directory.withName(name, "given-first").length > 0) return { people };
  const lacksWork = (person: Person): boolean => person.id === id || !moodle.has(person.id);
  const waiting = roster.people.filter((person) => person.listing.submitted && lacksWork(person));
  const candidates = unique([...directory.near(name), ...waiting, ...withId]);
  if (waiting.length + withId.length === 0) return { people };
  return groupWork(name, candidates, "It matches nobody on the roster, and may be the work of a group called");
}

function groupWork(group: string, candidates: Person[], start: string): Fit {
  const why = `${start} "${group}" (${listed(candidates.map(label))}). Give its members with --groups.`;
  return { people: [], group, unmatched: { why, candidates } };
}

/** `ang7 Ada Ng`, or `30012345_lab1`. A first name that happens to be somebody's username is not one. */
function byKeyInName(name: string, directory: Directory): Fit | undefined {
  const words = unique([...name.split(/[\s()]+/), ...name.split(/[\s()_-]+/)]).filter(Boolean);
  const people = words.flatMap((word) =>
    directory.withKey(word).filter((person) => {
      const rest = name.replace(word, "");
      const looksLikeKey = /\d/.test(word) ? word.length > 2 : person.keys.includes(word) && /^\p{Ll}/u.test(word);
      const own = simpleWords(person.name);
      const agrees = own.length > 0 && own.every((each) => simpleWords(rest).includes(each));
      return agrees || (looksLikeKey && (own.length === 0 || /\d{5}/.test(word) || shareWord(rest, person.name)));
    }),
  );
  return people.length > 0 ? { people: unique(people) } : undefined;
}

/** D2L names group work `<group> - <submitter>`. */
function bySubmitter(name: string, directory: Directory, order: NameOrder): Fit {
  const fields = name.split(" - ");
  const people = fields.slice(1).flatMap((_, at) => directory.withName(fields.slice(at + 1).join(" - "), order));
  return { people: unique(people), byName: true };
}
