import { simpleWords } from "./simplify.ts";
import type { Sender } from "../store/attempts.ts";
import { groupBy, listed, unique } from "../lists.ts";
import { type Directory, type NameOrder, shareWord } from "./directory.ts";
import type { Person, Roster } from "./roster.ts";

/** Whose work it is, or else why that is not known and whose it may be. */
export type Match = ({ person: Person; note?: string } | { person?: undefined; why: string; candidates: Person[] }) & {
  /** Set when it was handed in under a group's name, or may have been. */
  group?: string;
};

interface Fit {
  people: Person[];
  /** Found by a name, where others are found by an id. */
  byName?: boolean;
  note?: string;
}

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
  const fits = [...groupBy(uploads, ({ key }) => key).values()].map((same) => {
    const sender = same.at(-1)!;
    const said = settled.get(sender.key);
    const fit = said
      ? { people: directory.withKey(said) }
      : merge(same.map((each) => find(each, roster, directory, order)));
    return { sender, said, ...fit };
  });
  const claims = groupBy(
    fits.filter(({ people }) => people.length === 1),
    ({ sender, people }) => `${sender.lms} ${people[0].id}`,
  );

  const matchOf = ({ sender, said, people, byName, note }: (typeof fits)[number]): Match => {
    if (people.length > 1) return { why: `It could be from ${listed(people.map(label))}.`, candidates: people };
    if (people.length === 0) {
      const candidates = unique([...directory.withName(sender.name, order), ...directory.near(sender.name)]);
      const hint = candidates.length > 0 ? ` The nearest: ${listed(candidates.map(label), 3)}.` : "";
      const cause = said ? `A TA gave it to ${said}, who is not on the roster.` : "It matches nobody on the roster.";
      return { why: cause + hint, candidates };
    }
    // An LMS gives a person one id, so of two senders who fit one person, at least one is somebody else.
    const rivals = claims.get(`${sender.lms} ${people[0].id}`)!.filter((other) => other.sender !== sender);
    const rival = rivals.find((other) => byName || (!other.byName && !other.said && sender.lms !== "plain"));
    if (said || !rival) return { person: people[0], note };
    return {
      why: `It and the work of ${rival.sender.id} both seem to be from ${label(people[0])}.`,
      candidates: people,
    };
  };
  return new Map(fits.map((fit) => [fit.sender.key, matchOf(fit)]));
}

function label({ id, name }: Person): string {
  return name ? `${name} (${id})` : id;
}

function merge(fits: Fit[]): Fit {
  const found = fits.filter(({ people }) => people.length > 0);
  const people = unique(found.flatMap((fit) => fit.people));
  return { people, byName: found.every(({ byName }) => byName), note: found.find(({ note }) => note)?.note };
}

function find(sender: Sender, roster: Roster, directory: Directory, order: NameOrder): Fit {
  const { lms, id, name, usernames = [] } = sender;
  const byName = { people: directory.withName(name, order), byName: true };
  const isOwnRoster = roster.columns.lms === lms;
  switch (lms) {
    case "d2l":
      return byName.people.length > 0 ? byName : (byKeyInName(name, directory) ?? bySubmitter(name, directory, order));
    case "canvas":
      return isOwnRoster ? { people: directory.withId(id) } : (agreeing(directory.withId(id), byName) ?? byName);
    case "moodle":
      // Group work carries the group's id, which may be some participant's too.
      if (isOwnRoster) return { people: directory.withId(id).filter((person) => mayBe(name, person)) };
      return agreeing(directory.withId(id), byName) ?? byName;
    case "blackboard":
      return { people: unique(usernames.flatMap((username) => directory.withKey(username))) };
    case "plain": {
      const people = directory.withKey(id);
      if (people.length > 0) return { people };
      return byName.people.length > 0 ? byName : (byKeyInName(name, directory) ?? byName);
    }
  }
}

/** On a roster from elsewhere, an equal id may be chance. It counts when the name fits too. */
function agreeing(withId: Person[], byName: Fit): Fit | undefined {
  const people = withId.filter((person) => byName.people.includes(person));
  return people.length > 0 ? { people } : undefined;
}

/** Blind marking has the word "Participant" for a name, as the worksheet's id does. */
function mayBe(name: string, person: Person): boolean {
  return person.name === "" || shareWord(name, `${person.name} ${person.keys[1]}`);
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
  const note = `It was handed in as "${name}". If that is a group, only the member who handed it in has its mark.`;
  return { people: unique(people), byName: true, note };
}
